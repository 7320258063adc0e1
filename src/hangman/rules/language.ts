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
const ARABIC = "ابتةثجحخدذرزسشصضطظعغفقكلمنهوي";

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
  az: "abcçdeəfgğhxıijkqlmnoöprsştuüvwyz",
  bg: RUSSIAN.replace(/[\u0451\u044b\u044d]/g, ""),
  cs: `${LATIN}čřšž`,
  da: `${LATIN}æøå`,
  de: `${LATIN}ß`,
  es: `${LATIN}ñ`,
  et: `${LATIN}šžõäöü`,
  fa: "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی",
  fi: `${LATIN}åäö`,
  hr: `${LATIN}čćđšž`,
  hu: `${LATIN}öü`,
  is: "aábcdðeéfghiíjklmnoópqrstuúvwxyýzþæö",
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

/** Scripts without an alphabet of keys, by a language that is written in each. */
const KEYLESS = {
  ko: /\p{Script=Hangul}/u,
  ja: /\p{Script=Katakana}/u,
  th: /\p{Script=Thai}/u,
  zh: /\p{Script=Han}/u,
};
/** Chromium cannot sort these, so their letters are keys as they are listed, on every device. */
const UNSORTED = /^(az|is|nn)$/;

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
  const first =
    /\p{Script=Hiragana}|\p{Script=Katakana}/u.exec(text)?.[0] ?? /\p{L}/u.exec(text)?.[0] ?? "a";
  // A system with no language set calls it `und`.
  const tags = preferred
    .map(readLanguage)
    .flatMap((tag) => (tag.ok && !/^und\b/.test(tag.value) ? tag.value : []));
  const keyless = Object.entries(KEYLESS).find(([, script]) => script.test(first))?.[0];
  const fitting = tags.find((tag) => isWrittenIn(tag, first));
  return new Intl.Locale(fitting ?? scriptOf(first)?.language ?? keyless ?? tags[0] ?? "en")
    .language;
}

/** The alphabet of a text: the language's own letters, and any others that the text uses. */
export function alphabetIn(language: string, text: string): Alphabet {
  // An unknown language must compare alike on every device, so it falls back to English.
  const { compare } = new Intl.Collator([language, "en"], { sensitivity: "base" });
  const lower = (letter: string) => [...letter.toLocaleLowerCase(language)][0] ?? letter;
  const used = [...new Set(text.normalize("NFC"))].filter(isLetter).map(lower);
  const { language: tag } = new Intl.Locale(language);
  const own = OWN_LETTERS[tag] ?? "";
  const usual = SCRIPTS.filter(({ pattern }) =>
    used.some((letter) => pattern.test(letter)),
  ).flatMap(({ pattern, letters }) => [...(pattern.test(own) ? own : letters)]);
  // The sort is stable, so of the letters that compare equal, a usual one becomes the key.
  const keys: string[] = [];
  const known = new Map<string, string>();
  const isListed = UNSORTED.test(tag);
  if (isListed)
    for (const letter of usual) {
      keys.push(letter);
      known.set(letter, letter);
    }
  for (const letter of [...usual, ...used].filter((letter) => !known.has(letter)).sort(compare)) {
    const twin = (isListed ? keys : keys.slice(-1)).find((key) => compare(key, letter) === 0);
    if (twin === undefined) keys.push(letter);
    known.set(letter, twin ?? letter);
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

/** The letters that have keys in a language, if it is known which they are. */
export function lettersOfLanguage(tag: string): string {
  const script = SCRIPTS.find(({ language }) => language === tag);
  return OWN_LETTERS[tag] ?? script?.letters ?? (isWrittenIn(tag, "a") ? LATIN : "");
}

/** Whether two letters belong to one script. All scripts without keys count as one. */
export function isSameScript(a: string, b: string): boolean {
  return scriptOf(a) === scriptOf(b);
}

function isWrittenIn(tag: string, letter: string): boolean {
  const { script = "Latn" } = new Intl.Locale(tag).maximize();
  // Some codes are for a style or a mix of scripts, and a regular expression knows none of those.
  const name = { Hans: "Han", Hant: "Han", Jpan: "Han", Kore: "Hangul", Aran: "Arab" }[script];
  try {
    return new RegExp(`\\p{Script=${name ?? script}}`, "u").test(letter);
  } catch {
    return false;
  }
}

function scriptOf(letter: string): (typeof SCRIPTS)[number] | undefined {
  return SCRIPTS.find(({ pattern }) => pattern.test(letter));
}
