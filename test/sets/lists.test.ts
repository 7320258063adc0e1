import { expect, test } from "vitest";
import { readList } from "../../src/sets/rules/read.ts";
import { sourceOfText } from "../../src/sets/rules/source.ts";

/** A file's name and text, its entries with the starts of their clues, and a doubt to be named. */
const CASES = [
  [
    "prose-after-a-table.md",
    "# Kitchen\n\n| Spanish | English |\n|---|---|\n| cuchara | spoon |\n| horno | oven |\n| vaso | glass |\n\nLearn these by Friday.\n",
    ["cuchara=spoon", "horno=oven", "vaso=glass"],
  ],
  [
    "anki.txt",
    "#separator:tab\n#html:true\n#guid column:1\n#tags column:4\nq7Lp+x2Ab\tventana\t<b>window</b>\thouse\nZk4!mR9wt\tpuerta\tdoor&nbsp;(of a room)\thouse\n",
    ["ventana=window", "puerta=door"],
  ],
  [
    "four-headings.csv",
    "expression,reading,meaning,tags\n山,やま,mountain,N5\n川,かわ,river,N5\n空,そら,sky,N5\n",
    ["山=mountain", "川=river", "空=sky"],
  ],
  [
    "an-example-column.csv",
    "Spanish,English,Example\nel perro,the dog,El perro come.\nel gato,the cat,El gato duerme.\n",
    ["el perro=the dog", "el gato=the cat"],
  ],
  [
    "headings-in-spanish.csv",
    "Español,Inglés\nmesa,table\nsilla,chair\n",
    ["mesa=table", "silla=chair"],
  ],
  [
    "two-clue-headings.csv",
    "Category,Description\nfruit,sweet\ntool,useful\n",
    ["fruit=sweet", "tool=useful"],
  ],
  [
    "words.json",
    '[\n  {"word": "lantern", "hint": "a light to carry"},\n  {"word": "meadow", "hint": "a grassy field"}\n]\n',
    ["lantern=a light", "meadow=a grassy"],
    "JSON",
  ],
  [
    "further-columns.txt",
    "der Garten;garden;die Gärten;Der Garten ist sehr groß.\ndie Lampe;lamp;die Lampen;Die Lampe ist ganz neu.\n",
    ["der Garten=garden", "die Lampe=lamp"],
  ],
  [
    "a-long-third-column.txt",
    `glacier\tslow river of ice\t${"A long note on its history. ".repeat(22)}\ndune\thill of sand\tShort.\n`,
    ["glacier=slow river", "dune=hill of sand"],
  ],
  [
    "notes-in-brackets.txt",
    "borrow (v) - take for a while\nshelf [ʃɛlf] - a board for books\n",
    ["borrow=take for a while", "shelf=a board"],
  ],
  [
    "clues-of-two-lines.txt",
    "volcano\t- a mountain\n- it can erupt\n\ndesert\t- a dry place\n- few plants grow\n",
    ["volcano=a mountain", "desert=a dry place"],
    "it can erupt",
  ],
  [
    "a-comma-in-every-phrase.txt",
    "Hola, ¿qué tal? - Hi, how are you?\nSí, por favor - Yes, please\nNo, gracias - No, thanks\n",
    ["Hola, ¿qué tal?=Hi, how", "Sí, por favor=Yes, please", "No, gracias=No, thanks"],
  ],
  [
    "colons-in-titles.txt",
    "Spider-Man - a hero\nStar Wars: A New Hope - a film\nMission: Impossible - a film\n",
    ["Spider-Man=a hero", "Star Wars: A New Hope=a film", "Mission: Impossible=a film"],
  ],
  ["arrows.txt", "otter -> swims well\nheron -> a bird\n", ["otter=swims well", "heron=a bird"]],
  ["counting.txt", "1 - uno\n2 - dos\n3 - tres\n", ["uno=1", "dos=2", "tres=3"]],
  [
    "numbers-that-belong.txt",
    "2 fast\n3 blind mice\n4 seasons\n",
    ["2 fast", "3 blind mice", "4 seasons"],
  ],
  [
    "a-first-entry-like-a-title.txt",
    "Estoy en séptimo - I am in year 7\nel libro - book\nla mesa - table\n",
    ["Estoy en séptimo=I am in year 7", "el libro=book", "la mesa=table"],
  ],
  [
    "a-first-entry-like-headings.txt",
    "español - Spanish\nmatemáticas - maths\nhistoria - history\n",
    ["español=Spanish", "matemáticas=maths", "historia=history"],
    "español",
  ],
  [
    "front-and-back-first.txt",
    "front - back\nup - down\nhot - cold\n",
    ["front=back", "up=down", "hot=cold"],
    "front",
  ],
  [
    "front-and-back-second.txt",
    "hot\tcold\nfront\tback\nbig\tsmall\n",
    ["hot=cold", "front=back", "big=small"],
  ],
  [
    "question-and-answer-second.csv",
    "big,large\nquestion,answer\nsmall,tiny\n",
    ["big=large", "question=answer", "small=tiny"],
  ],
  [
    "word-in-the-third-row.csv",
    "perro,dog\ngato,cat\npalabra,word\ncasa,house\n",
    ["perro=dog", "gato=cat", "palabra=word", "casa=house"],
  ],
];

/** The same kinds, with other words, languages, separators and orders. */
const OTHERS = [
  [
    "a.md",
    "## Küche\nDeutsch | Englisch\n--- | ---\nTopf | pot\nHerd | stove\nGlas | glass\n\nBis Montag!\n\nViel Glück",
    ["Topf=pot", "Herd=stove", "Glas=glass"],
  ],
  [
    "a.txt",
    '#separator:Semicolon\n#html:true\n#notetype column:1\n#deck column:2\nBasic;Fr;clé;<i>key</i>\nBasic;Fr;mur;"a&nbsp;wall"\n',
    ["clé=key", "mur=a wall"],
  ],
  [
    "a.tsv",
    "Tags\tMeaning\tWord\tReading\nN5\tsea\t海\tうみ\nN5\train\t雨\tあめ\n",
    ["海=sea", "雨=rain"],
  ],
  [
    "a.csv",
    "Example;French;English\nIl pleut.;la pluie;the rain\nIl neige.;la neige;the snow\n",
    ["la pluie=the rain", "la neige=the snow"],
  ],
  ["a.txt", "Italiano = Inglese\ntavolo = table\nsedia = chair\n", ["tavolo=table", "sedia=chair"]],
  ["a.txt", "Definition\tTopic\nsweet\tfruit\nuseful\ttool\n", ["fruit=sweet", "tool=useful"]],
  ["a.txt", '{\n  "lantern": "a light"\n}\n', [], "JSON"],
  [
    "a.txt",
    "il cane | dog | i cani | Il cane, felice, corre.\nla casa | house | le case | È qui.\n",
    ["il cane=dog", "la casa=house"],
  ],
  [
    "a.csv",
    `dune,hill of sand,Short.\nfjord,deep inlet,"${"Long, too long. ".repeat(60)}"\n`,
    ["dune=hill of sand", "fjord=deep inlet"],
  ],
  ["a.txt", "lend /lɛnd/: give for a while\nTisch (m.): table\n", ["lend=give", "Tisch=table"]],
  [
    "a.txt",
    "delta - a river's mouth\nit is flat\ncliff - a rock face\nit is steep\n",
    ["delta=a river", "cliff=a rock"],
    "it is flat",
  ],
  [
    "a.txt",
    "Oui, merci\tYes, thanks\nNon, jamais\tNo, never\n",
    ["Oui, merci=Yes, thanks", "Non, jamais=No, never"],
  ],
  [
    "a.txt",
    "No, grazie = No, thanks\nSì, certo = Yes, sure\n",
    ["No, grazie=No, thanks", "Sì, certo=Yes, sure"],
  ],
  [
    "a.txt",
    "Alien: Earth | a series\nTron: Legacy | a film\nBen-Hur | a film\n",
    ["Alien: Earth=a series", "Tron: Legacy=a film", "Ben-Hur=a film"],
  ],
  [
    "a.txt",
    "Fuchs => fox\nIgel→hedgehog\nEule --> owl\n",
    ["Fuchs=fox", "Igel=hedgehog", "Eule=owl"],
  ],
  ["a.csv", "10;dix\n20;vingt\n30;trente\n", ["dix=10", "vingt=20", "trente=30"]],
  ["a.txt", "1 direction\n2 towers\n3 musketeers\n", ["1 direction", "2 towers", "3 musketeers"]],
  [
    "a.txt",
    "Woche 2\tweek 2\nder Tag\tday\ndas Jahr\tyear\n",
    ["Woche 2=week 2", "der Tag=day", "das Jahr=year"],
  ],
  [
    "a.txt",
    "anglais: English\ndessin: art\nchimie: chemistry\n",
    ["anglais=English", "dessin=art", "chimie=chemistry"],
    "anglais",
  ],
  ["a.csv", "question,answer\nday,night\n", ["question=answer", "day=night"], "question"],
  ["a.txt", "day = night\nFront = Back\nin = out\n", ["day=night", "Front=Back", "in=out"]],
  ["a.txt", "tiny|small\nterm|word\nclue|hint\n", ["tiny=small", "term=word", "clue=hint"]],
  ["a.csv", "chien;dog\nmot;word\nindice;clue\n", ["chien=dog", "mot=word", "indice=clue"]],
];

const FORMS = {
  "as written": (text) => text,
  "with CRLF": (text) => text.replaceAll("\n", "\r\n"),
  "with blank lines around it": (text) => `\n\n${text}\n\n`,
  "with no last line end": (text) => text.trimEnd(),
};

for (const [form, write] of Object.entries(FORMS)) {
  test.each(
    [...CASES, ...OTHERS].map(([name, text, entries, doubt]) => ({ name, text, entries, doubt })),
  )(`case %#, $name, ${form}`, ({ name, text, entries, doubt }) => {
    const read = (chosen) => readList(sourceOfText(write(text), name), chosen);
    if (doubt === "JSON") return expect(read).toThrow(doubt);
    let list = read();
    if (doubt) {
      // The reading is named, and the changes that the remarks offer put it right.
      const named = list.remarks.find((remark) => remark.text.includes(doubt));
      const toggled = list.remarks.flatMap(({ change }) => change?.toggled ?? []);
      list = read(named.change.toggled ? { toggled } : named.change);
    }
    const pairs = entries.map((entry) => entry.split("="));
    expect(list.entries.map(({ text }) => text)).toEqual(pairs.map(([text]) => text));
    for (const [i, [, clue]] of pairs.entries())
      expect(list.entries[i].clue?.slice(0, clue?.length)).toBe(clue);
  });
}

test("greetings keep their commas, and the comma is offered", () => {
  const greetings = ["Hello, how are you?", "Good morning, teacher", "Yes, please"];
  const { entries, remarks } = readList(sourceOfText(greetings.join("\n"), "a.txt"));
  expect(entries).toEqual(greetings.map((text) => ({ text })));
  expect(remarks.map(({ change }) => change)).toContainEqual({ separator: "comma" });
});
