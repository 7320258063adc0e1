/** Classic, CSV and TSV decks as people type and save them. */
import { describe, expect, test } from "vitest";
import { shareOf } from "../../src/twenty/rules/formats/cells.ts";
import { formatClassic, parseClassic } from "../../src/twenty/rules/formats/classic.ts";
import { deckFromRows, rowsOfDeck } from "../../src/twenty/rules/formats/table.ts";
import { PETS, read } from "./formats-samples.ts";

const CLASSIC = "3\n2\nDoes it fly?\nDoes it have fur?\nbat y y\ncrow y n\npolar bear n y\n";
const CSV = "name,Does it fly?,Is it big?\nbat,y,0.25\ncafé cat,n,\n";
const SEMICOLONS = "Tier;Does it fly?;Is it big?\nbat;WAHR;0,25\ncafé cat;FALSCH;\n";

describe("the classic format", () => {
  test.each([
    ["clean", CLASSIC],
    ["both counts on one line", CLASSIC.replace("3\n", "3 ")],
    ["CRLF and padding", CLASSIC.replaceAll("\n", " \r\n").replaceAll(" ", " \t ")],
    ["CR and blank lines", CLASSIC.replaceAll("\n", "\r\r")],
    ["a BOM and Ctrl-Z", `\ufeff${CLASSIC}\x1a`],
  ])("prints back: %s", (_, text) => {
    const { deck, warnings } = parseClassic(text, "a.txt");
    expect(warnings).toEqual([]);
    expect(formatClassic(deck)).toEqual({ text: CLASSIC, warnings: [] });
  });

  test.each([
    [CLASSIC.replace("3", "5"), /line 1: this says 5 items.*ends at line 7, after 3 items/],
    [CLASSIC.replace("3", "2"), /line 7: line 1 says 2 items/],
    [CLASSIC.replace("bear n y", "bear n"), /line 7: after "bear" this row has 1 answer\./],
    [CLASSIC.replace("bat y y", "y y"), /line 5: .*needs a name/],
    [CLASSIC.replace("crow", "BAT"), /line 5 and line 6: both have the name/],
    [CLASSIC.replace("have fur", "fly"), /line 3 and line 4: both have the question/],
    [CLASSIC.replace("3", "three"), /line 1: "three" is not the number of items/],
    ["0\n1\nQ\n", /no items/],
    ["100001 1", /100,000 items/],
    ["1 2001", /2,000 questions/],
    ["25001 2000", /50,000,000 cells/],
    ["\n", /empty/],
  ])("refuses %j", async (text, message) => {
    await expect(read(text, "a.txt")).rejects.toThrow(message);
  });

  test("warns when an answer too many joins the name", () => {
    expect(parseClassic(CLASSIC.replace("bat y y", "bat y y n"), "a.txt").warnings).toEqual([
      expect.stringContaining('line 5: the name was read as "bat y"'),
    ]);
  });

  test("reads other spellings, and says that they will print differently", () => {
    const { deck, warnings } = parseClassic(CLASSIC.replace("y n", "Yes N"), "a.txt");
    expect(formatClassic(deck).text).toBe(CLASSIC);
    expect(warnings).toEqual([expect.stringContaining("line 6")]);
  });
});

describe("tables", () => {
  test.each<[string, string | Uint8Array, string?]>([
    ["clean", CSV],
    ["semicolons, decimal commas and German", SEMICOLONS],
    ["a sep= line", `sep=;\r\n${SEMICOLONS}`],
    ["titles and empty rows", `My pets, 2025;;\n;;\n${SEMICOLONS.replaceAll("\n", "\n;;\n\n")}`],
    ["a margin and trailing separators", CSV.replace(/^.+$/gm, ",$&,,")],
    ["an empty corner", CSV.replace("name", "")],
    ["an empty column", CSV.replace(/^[^,\n]+/gm, "$&,")],
    ["names in the last column", CSV.replace(/^([^,\n]+),(.*)$/gm, "$2,$1")],
    ["quoted line breaks", CSV.replace("Does it fly?", '"Does it\r\nfly?"')],
    ["everything quoted and spaced", CSV.replace(/[^,\n]+/g, ' "$&" ')],
    ["a BOM and mixed line ends", `\ufeff${CSV.replace("\n", "\r").replace("\n", "\r\n")}`],
    ["percentages and capitals", CSV.replace("y,0.25", " Yes ,25 %").replace("name", "NAME")],
    ["Unicode text", Buffer.from(`\ufeff${CSV.replaceAll(",", "\t")}`, "utf16le"), "pets.txt"],
    ["the wrong extension", CSV, "pets.xlsx"],
  ])("gives the same deck with %s", async (_, content, name) => {
    expect(await read(content, name)).toEqual({ rows: PETS, warnings: [] });
  });

  test.each([
    [CSV.replace(",y,", ",ys,"), 'pets.csv, row 2 (bat), "Does it fly?": "ys" is not an answer.'],
    ["pet,A,B\nbat,ys,ys\ncat,y,n", 'row 2 (bat), "A": "ys"'],
    [CSV.replace("0.25", "25"), '"25" is not an answer'],
    [CSV.replace("0.25", "01-Apr"), "into a date"],
    [CSV.replace("0.25", "0,25"), 'row 2 (bat), column D: "25" has no question'],
    [`${CSV}\n Bat ,n,n`, "row 2 and row 5: both have the name"],
    [CSV.replace("Is it big", "does it fly"), "column B and column C: both have the question"],
    ["name,weight,Weight,Q\nbat,1,2,y", "column B and column C"],
    [CSV.replace("bat", ""), "row 2: the name is missing"],
    [CSV.replace("bat", '"bat'), "row 2: a quotation mark"],
    ['name,Q\n"bat,y\ncat,n\n"dog",y', "row 2: a quotation mark"],
    ["bat,y,n\ncat,n,y", "no row of questions"],
    ["bat\ncat", "no row of questions"],
    ["name,Q\n", "no items"],
    ['name,weight,Q\nbat,"1,200",y', "could be two numbers"],
    ["name;weight;Q\nbat;1.200;y", "could be two numbers"],
    ["name\tweight\tQ\nbat\t1.200\ty", "could be two numbers"],
    ["name,weight,Q\nbat,0,y", "is not a weight"],
    ["<html><table>", "a web page"],
  ])("refuses %j", async (text, message) => {
    await expect(read(text)).rejects.toThrow(message);
  });

  test.each([
    [`Class,4B\n${CSV}`, "row 1: skipped as a title"],
    [`${CSV}Made by Sam,,`, "row 4 (Made by Sam): this item has no answers"],
    [`${CSV}dog,n`, "row 4 (dog): this row is shorter"],
    [`${CSV}#NAME?,n,n`, "A formula failed"],
    ["name,Q,Notes\nbat,y,ask Sam", 'column C: "Notes" was skipped'],
  ])("warns of %j", async (text, message) => {
    expect((await read(text)).warnings).toEqual([expect.stringContaining(message)]);
  });

  test("reads aliases and weights wherever they stand", async () => {
    const { rows } = await read('pet;Q;Weight;ALIASES\n"Big" cat;1;2,5;puss | kitty|\ndog;0;;');
    expect(rows).toEqual([
      ["name", "aliases", "weight", "Q"],
      ['"Big" cat', "puss|kitty", "2.5", "y"],
      ["dog", "", "1", "n"],
    ]);
  });

  test("keeps a row whose only text is a separator", async () => {
    expect((await read('name,Q\n"",""\n",",')).rows).toEqual([
      ["name", "Q"],
      [",", ""],
    ]);
  });

  test("an editor's rows have no guards", () => {
    const rows = [
      ["name", "=Q"],
      ["'=1+1", "0.1"],
    ];
    expect(rowsOfDeck(deckFromRows(rows, "Editor").deck)).toEqual(rows);
  });

  test("shares are clean decimals", () => {
    expect([...Float32Array.of(0.1, 0.333, 1, Number.NaN)].map(shareOf)).toEqual([
      0.1,
      0.333,
      1,
      null,
    ]);
  });

  test("counts rows on through a large file", async () => {
    const rows = Array.from({ length: 5000 }, (_, i) => `œ${i}${" ".repeat(1000)},y\r\n`);
    await expect(read(`name,Q\r\n${rows.join("")}last,ys`)).rejects.toThrow("row 5002 (last)");
  });

  test("mends quotation marks in a large file as in a small one", async () => {
    const rows = Array.from({ length: 9 }, (_, i) => `a${i},y,${"z".repeat(1e6)}\n`);
    const { rows: got } = await read(`name,Q,notes\n${rows.join("")}"Big" Ben,n,\n "a, b" ,n,`);
    expect(got.slice(-2).map(([name]) => name)).toEqual(['"Big" Ben', "a, b"]);
  });

  test.each([
    [100_001, 1, "100,000 items"],
    [1, 2001, "2,000 questions"],
    [25_001, 2000, "50,000,000 cells"],
  ])("refuses %i items with %i questions", async (items, questions, message) => {
    const header = Array.from({ length: questions }, (_, i) => `,Q${i}`).join("");
    await expect(read(`name${header}\n${"a,y\n".repeat(items)}`)).rejects.toThrow(message);
  });

  test("lines inside a cell are not counted as items", async () => {
    const note = `"say ""hi""\n${"more\n".repeat(100_001)}"`;
    expect((await read(`name,Q,notes\nbat,n,${note}`)).rows).toHaveLength(2);
  });

  test("refuses an enormous line, and an enormous file", async () => {
    await expect(read(",".repeat(5e6))).rejects.toThrow("4,000,000 characters");
    await expect(read(new Uint8Array(2 ** 28 + 1))).rejects.toThrow("256 MiB");
  });
});
