import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { start } from "../../src/app/library/play.ts";
import {
  alphabetIn,
  LANGUAGES,
  readLanguage,
  suggestLanguage,
} from "../../src/hangman/rules/language.ts";
import { parseWordListIn, readPhrase } from "../../src/hangman/rules/phrase.ts";
import { languageOf } from "../../src/sets/modes/intake.ts";
import { readList } from "../../src/sets/rules/read.ts";
import { sourceOfText } from "../../src/sets/rules/source.ts";

const begin = (text, language) =>
  start("set", { seed: "s", set: { title: "t", language, misses: 99, entries: [{ text }] } });
const after = (round, ...guesses) =>
  guesses.reduce((round, text) => {
    const next = round.play({ type: "guess", text });
    expect(next.message).toBeUndefined();
    return next.value;
  }, round);

test.each([
  ["ice cream", "en", [], "___ _____"],
  ["yo-yo", "en", ["O"], "_o-_o"],
  ["don't", "en", [], "___'_"],
  ["iPhone 15", "en", ["p", "i"], "iP____ 15"],
  ["a_b", "en", ["a"], "a‗_"],
  ["mère", "fr", ["e"], "_è_e"],
  ["mère", "fr", ["e\u0301"], "_è_e"],
  ["camión", "es", ["o"], "____ó_"],
  ["niño", "es", ["n"], "n___"],
  ["niño", "es", ["Ñ"], "__ñ_"],
  ["niño", "en", ["n"], "n_ñ_"],
  ["Bär", "de", ["a"], "_ä_"],
  ["bär", "sv", ["a"], "___"],
  ["Işık", "tr", ["i"], "____"],
  ["Işık", "tr", ["I"], "I_ı_"],
  ["İzmir", "tr", ["i"], "İ__i_"],
  ["מים", "he", ["מ"], "מ_ם"],
  ["σοφός", "el", ["ς"], "σ___ς"],
  ["किताब", "hi", ["क"], "कि__"],
  ["¡Qué rico! 🍓", "es", ["ｅ"], "¡__é ____! 🍓"],
])("%s in %s, after %j, shows %s", (text, language, guesses, pattern) => {
  expect(after(begin(text, language), ...guesses).view.pattern).toBe(pattern);
});

test.each([
  ["γάτα", "el", "ΓΑΤΑ"],
  ["Işık", "tr", "ışık"],
  ["Straße", "de", "STRASSE"],
  ["sœur", "fr", "soeur"],
  ["ice cream", "en", " Ice  Cream "],
  ["don't", "en", "dont"],
  ["iPhone 15", "en", "iphone 15"],
  ["熊猫", "zh", "熊猫"],
])("%s in %s is won by %s", (text, language, typed) => {
  const { view } = after(begin(text, language), typed);
  expect(view).toMatchObject({ status: "won", word: text, pattern: text, missesLeft: 99 });
});

test("what is no new letter costs nothing", () => {
  const round = after(begin("mère 1", "fr"), "e", "z");
  for (const text of ["é", "Z", "1", "-", "m?", "", "me", "с"])
    expect(round.play({ type: "guess", text }).ok, text).toBe(false);
});

test("the keys are the language's whole alphabet, in its order", () => {
  const keys = (text, language) => begin(text, language).view.keys.join("");
  expect(keys("camión", "es")).toBe("abcdefghijklmnñopqrstuvwxyz");
  expect(keys("mère", "fr")).toBe("abcdefghijklmnopqrstuvwxyz");
  expect(keys("katt", "sv")).toBe("abcdefghijklmnopqrstuvwxyzåäö");
  expect(keys("kedi", "tr")).toHaveLength(29);
  expect(keys("מים", "he")).toHaveLength(22);
  expect(keys("γάτα", "en")).toHaveLength(24);
  // These two keys would be the answer.
  expect(keys("熊猫", "zh")).toBe("");
  expect([begin("מים", "he").view.rightToLeft, begin("cat", "he").view.rightToLeft]).toEqual([
    true,
    false,
  ]);
});

test("any phrase in any language is solved by its keys, and ends as it was written", () => {
  const characters = [..."aAzİıIñÑßéèøœσςΣάйёЁמםشةकिだ -'_1!\u0301🍓"];
  const text = fc
    .array(fc.constantFrom(...characters), { maxLength: 12 })
    .map((all) => all.join(""));
  fc.assert(
    fc.property(text, fc.constantFrom(...LANGUAGES), (typed, language) => {
      const phrase = readPhrase(typed);
      fc.pre(phrase.ok);
      let round = begin(phrase.value, language);
      for (const key of alphabetIn(language, phrase.value).keysFor(phrase.value))
        round = round.play({ type: "guess", text: key }).value ?? round;
      fc.pre(round.view.missesLeft > 0);
      expect(round.view).toMatchObject({
        status: "won",
        pattern: phrase.value.replaceAll("_", "‗"),
      });
    }),
    { numRuns: 150 },
  );
});

test("a word list in a language keeps its case rules, and shows an accent once it is certain", () => {
  const play = (words, language, ...guesses) => {
    const lists = { own: parseWordListIn(language, Buffer.from(words), "own") };
    return after(
      start("hangman", { seed: "s", list: "own", length: 4, misses: 5 }, { lists }),
      ...guesses,
    ).view;
  };
  expect(play("IŞIK", "tr", "ışık")).toMatchObject({ status: "won", word: "ışık" });
  expect(play("mère père", "fr", "e").pattern).toBe("_è_e");
  expect(play("mère fête", "fr", "e").pattern).toBe("_e_e");
  expect(play("mère fête", "fr", "e", "m").pattern).toBe("_ê_e");
});

test("language tags are read as people and systems write them", () => {
  expect(["ES", "pt_br", "de_DE.UTF-8"].map((tag) => readLanguage(tag).value)).toEqual([
    "es",
    "pt-BR",
    "de-DE",
  ]);
  for (const tag of ["", "spanish", "e", "es-", "<b>"])
    expect(readLanguage(tag).ok, tag).toBe(false);
});

test("the suggested language is the player's, unless the script says otherwise", () => {
  expect(suggestLanguage("gato", ["es-MX", "en"])).toBe("es");
  expect(suggestLanguage("кіт", ["en-GB", "uk"])).toBe("uk");
  expect(suggestLanguage("γάτα", ["en-GB"])).toBe("el");
  expect(suggestLanguage("cat", ["ja", "C"])).toBe("en");
});

test("in Korean, a Latin letter and a part of a syllable cost nothing", () => {
  const round = begin("바다", "ko");
  expect(round.play({ type: "guess", text: "q" }).reason).toBe("other-script");
  expect(round.play({ type: "guess", text: "ㅂ" }).reason).toBe("part-letter");
  expect(after(round, "바").view.pattern).toBe("바_");
});

test("an alef is reported as an alef", () => {
  expect(after(begin("كتاب", "ar"), "ا").view.guesses).toEqual([{ guess: "ا", hit: true }]);
  expect(after(begin("أب", "ar"), "ا").view.pattern).toBe("أ_");
});

test("Icelandic has the same keys in a browser that cannot sort it", () => {
  const { keys } = begin("þjóð", "is").view;
  const { Collator } = Intl;
  const spy = vi.spyOn(Intl, "Collator").mockImplementation(
    class extends Collator {
      constructor(_, options) {
        super("en", options);
      }
    },
  );
  onTestFinished(() => spy.mockRestore());
  expect(keys).toEqual(expect.arrayContaining([..."dðoó"]));
  expect(after(begin("þjóð", "is"), "d", "ó").view).toMatchObject({ keys, pattern: "__ó_" });
});

test.each([
  ["because\nfriend", "en-GB", "en"],
  ["because\nfriend", "tr", "en"],
  ["because\nfriend\ncat\ndog\ncafé", "en", "en"],
  ["el niño - the boy", "en", "es"],
  ["because\nfriend\ncat\ndog\naño", "en", "es"],
  ["el perro\nla mesa\nlos gatos", "en", "es"],
  ["la fenêtre\nle jardin", "en", "fr"],
  ["Straße\nHaus", "en", "de"],
  ["Español,Inglés\nmesa,table", "en", "es"],
  ["English,Deutsch\nluggage,Gepäck", "de", "en"],
  ["# Italian food\ncaffè\npane", "en", "it"],
  ["perro\ngato", "es-MX", "es"],
  ["바다", "en", "ko"],
  ["山\nかわ", "en", "ja"],
  ["їжак\nкіт", "en", "uk"],
  ["كتاب", "ur-Aran-PK", "ur"],
  ["cat", "ur-Aran-PK", "en"],
  ["cat", "", "en"],
  ["el niño", "und", "es"],
  ["perro\ngato", "en", "en es fr de ?"],
  ["camión\nratón", "en", "es pt en ?"],
  ["cat\ndog\ngatto\ncasa", "en", "en es fr de ?"],
])("%j, for a user of %j, is in %s", async (text, preferred, expected) => {
  const isEnglish = (word) => "because friend cat dog luggage".split(" ").includes(word);
  const list = readList(sourceOfText(text, "a.txt"));
  const { likely, isSure } = await languageOf(list, "a.txt", [preferred], isEnglish);
  expect(likely.join(" ") + (isSure ? "" : " ?")).toBe(expected);
});
