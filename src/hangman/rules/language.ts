/** What a language decides: its keys, and which letters are one guess. */
import { accept, type Result, reject } from "../../core/errors.ts";
import { quoted } from "../../core/text/phrases.ts";
import { isLetter } from "../../core/text/writing.ts";

/** The keys of some text in a language. */
export interface Alphabet {
  readonly language: string;
  /** The key that finds a letter: in Spanish, `o` for `Ó`, and `ñ` for `ñ`. */
  keyOf(letter: string): string;
  /** The keys to offer for a part of the text. None, if they would give it away. */
  keysFor(phrase: string): readonly string[];
  /** Whether two words differ only in case and accents, as `STRASSE` and `Straße` do. */
  isSame(a: string, b: string): boolean;
}

const LATIN = "abcdefghijklmnopqrstuvwxyz";
const RUSSIAN = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя";
const ARABIC = "ءابتةثجحخدذرزسشصضطظعغفقكلمنهوي";

/** Each script's usual letters, and a language that is written in it. */
const SCRIPTS = Object.entries({
  Latin: ["en", LATIN],
  Greek: ["el", "αβγδεζηθικλμνξοπρστυφχψω"],
  Cyrillic: ["ru", RUSSIAN],
  Hebrew: ["he", "אבגדהוזחטיכלמנסעפצקרשת"],
  Arabic: ["ar", ARABIC],
  Armenian: ["hy", "աբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆ"],
  Georgian: ["ka", "აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ"],
  Devanagari: ["hi", "अआइईउऊऋएऐओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह"],
  Hiragana: [
    "ja",
    "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん",
  ],
} as const).map(([name, [language, letters]]) => ({
  pattern: new RegExp(`\\p{Script=${name}}`, "u"),
  language,
  letters,
}));

/** The letters of languages that differ from their script's usual ones. */
const OWN_LETTERS: Readonly<Record<string, string>> = {
  az: `${LATIN}çəğıöşü`,
  bg: RUSSIAN.replace(/[ёыэ]/g, ""),
  cs: `${LATIN}čřšž`,
  da: `${LATIN}æøå`,
  de: `${LATIN}ß`,
  es: `${LATIN}ñ`,
  et: `${LATIN}šžõäöü`,
  fa: "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی",
  fi: `${LATIN}åäö`,
  hr: `${LATIN}čćđšž`,
  hu: `${LATIN}öü`,
  is: `${LATIN}áðéíóúýþæö`,
  lt: `${LATIN}čšž`,
  lv: `${LATIN}čģķļņšž`,
  nb: `${LATIN}æøå`,
  nn: `${LATIN}æøå`,
  no: `${LATIN}æøå`,
  pl: `${LATIN}ąćęłńóśźż`,
  ro: `${LATIN}ăâîșț`,
  sk: `${LATIN}äčôšž`,
  sl: `${LATIN}čšž`,
  sr: "абвгдђежзијклљмнњопрстћуфхцчџш",
  sv: `${LATIN}åäö`,
  tr: "abcçdefgğhıijklmnoöprsştuüvyz",
  uk: "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
  vi: `${LATIN}ăâđêôơư`,
};

/** Without a known alphabet the keys are the text's own letters, so fewer would spell it out. */
const FEWEST_KEYS = 20;

/** The languages to offer in a list. Any other tag works too. */
export const LANGUAGES: readonly string[] = [
  ...SCRIPTS.map(({ language }) => language),
  ...Object.keys(OWN_LETTERS).filter((language) => language !== "no"),
  ..."ca cy fr ga id it ko la nl pt th ur zh".split(" "),
];

/** A language tag as it was typed, such as `es`, `pt-BR` or `de_DE.UTF-8`. */
export function readLanguage(typed: string): Result<string> {
  const tag = typed.trim().replace(/\..*/, "").replaceAll("_", "-");
  try {
    // "spanish" has the form of a tag, and would be played as no language at all.
    if (/^[a-z]{2,3}(-|$)/i.test(tag) && tag.length <= 35)
      return accept(new Intl.Locale(tag).baseName);
  } catch {
    // It is refused below.
  }
  return reject("bad-language", `${quoted(typed)} is not a language tag, such as es, fr or pt-BR.`);
}

/** The first of the player's languages that is written in the text's script, or else one that is. */
export function suggestLanguage(text: string, preferred: readonly string[]): string {
  const first = /\p{L}/u.exec(text)?.[0] ?? "a";
  const tags = preferred.map(readLanguage).flatMap((tag) => (tag.ok ? tag.value : []));
  const fitting = tags.find((tag) => {
    const { script = "Latn" } = new Intl.Locale(tag).maximize();
    // Chinese, Japanese and Korean have codes that a regular expression does not know.
    const name = /^(Han[st]|Jpan|Kore)$/.test(script) ? "Han" : script;
    return new RegExp(`\\p{Script=${name}}`, "u").test(first);
  });
  const language = fitting ?? scriptOf(first)?.language ?? tags[0] ?? "en";
  return new Intl.Locale(language).language;
}

/** The alphabet of a text: the language's own letters, and any others that the text uses. */
export function alphabetIn(language: string, text: string): Alphabet {
  // An unknown language must compare alike on every device, so it falls back to English.
  const { compare } = new Intl.Collator([language, "en"], { sensitivity: "base" });
  const lower = (letter: string) => [...letter.toLocaleLowerCase(language)][0] ?? letter;
  const used = [...new Set(text.normalize("NFC"))].filter(isLetter).map(lower);
  const own = OWN_LETTERS[new Intl.Locale(language).language] ?? "";
  const usual = SCRIPTS.filter(({ pattern }) =>
    used.some((letter) => pattern.test(letter)),
  ).flatMap(({ pattern, letters }) => [...(pattern.test(own) ? own : letters)]);
  // The sort is stable, so of the letters that compare equal, a usual one becomes the key.
  const keys: string[] = [];
  const known = new Map<string, string>();
  for (const letter of [...usual, ...used].sort(compare)) {
    if (compare(keys.at(-1) ?? "", letter) !== 0 || keys.length === 0) keys.push(letter);
    known.set(letter, keys.at(-1) as string);
  }
  const keyOf = (letter: string) => {
    const small = lower(letter);
    const key = known.get(small) ?? keys.find((key) => compare(key, small) === 0) ?? small;
    known.set(letter, key);
    return key;
  };
  return {
    language,
    keyOf: (letter) => known.get(letter) ?? keyOf(letter),
    keysFor(phrase) {
      const letters = [...new Set(phrase)].filter(isLetter);
      const scripts = new Set(letters.map((letter) => scriptOf(keyOf(letter))));
      const offered = keys.filter((key) => scripts.has(scriptOf(key)));
      const unknown = offered.filter((key) => !scriptOf(key));
      return unknown.length > 0 && unknown.length < FEWEST_KEYS ? [] : offered;
    },
    isSame: (a, b) => compare(a, b) === 0,
  };
}

function scriptOf(letter: string): (typeof SCRIPTS)[number] | undefined {
  return SCRIPTS.find(({ pattern }) => pattern.test(letter));
}
