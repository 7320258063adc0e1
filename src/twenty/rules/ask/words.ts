/** From a typed line to one plain question, such as "is it a dog", without the chat around it. */

type Rewrite = readonly [pattern: RegExp, replacement: string];

const AUXILIARY =
  "is|are|was|were|am|does|do|did|can|could|would|will|might|may|should|must|has|have|had";
const OPENS_QUESTION = new RegExp(`^(?:${AUXILIARY})\\b`);
const SECRET = "animal|creature|thing|object|item|person|character|answer|secret|word|guy|one";

/** Examples and second thoughts, which do not change what is asked. */
const ASIDES: readonly Rewrite[] = [
  [new RegExp(`^(?!(?:${AUXILIARY})\\b).*[.,!:;] +(?=(?:${AUXILIARY}) \\w)`), ""],
  [/[,(?]\s*(like|e\.?g|i\.?e|as in|for example|i mean|including|at least|not|even)\b.*/, ""],
  [/, *right\W*$/, ""],
  [/(?<=\d)\+/, " or more"],
  [/ (such as|rather than|as opposed to|instead of) .*/, ""],
  [/^(is it an? (?!bit |lot )\w+) like an? .*/, "$1"],
  // The commas of "red, green or blue" stand for its "or".
  [/,(?! *(?:or|and) )(?=.* (or|and) )/g, " $1"],
];

/** Letters that stand for words, except in a question about letters. */
const INITIALS: readonly Rewrite[] = [
  [/^r(?= \w+ )/, "are"],
  [/(?<!\bthe )\b(u|ya|yu)\b/g, "you"],
  [/(?<=\w\w) n (?=\w\w)/g, " and "],
  [/\bw (?=\w\w)/g, "with "],
];

const SHORTHAND: readonly Rewrite[] = [
  [/^(is|are|was|were|does|do|did|has|have|would|could)nt\b|^(can)t\b/g, "$1$2"],
  [/\b(is|are|was|were|does|do|did|has|have|would|could)nt\b/g, "$1 not"],
  [/\b(cant|cannot)\b/g, "can not"],
  [/\b(is|does|can|has)it\b/g, "$1 it"],
  [/^(iz|si|os|id|ia|i|s|it) it\b|^is (ti|i|t|ot|ir|iy|is|ut)\b|^i sit\b/g, "is it"],
  [/^(dose|doe|dos|duz|doez|dies|doest|dus) it\b|^doe sit\b|^does (ti|i|t|is)\b/g, "does it"],
  [/\bur\b/g, "your"],
  [/\b(hav|haz|hve|ave)\b/g, "have"],
  [/\b(smth|sth|somethin|sumthing|smthn|smthg)\b/g, "something"],
  [/\bmade (\w+ly) (of|from|out of) /g, "$1 made $2 "],
  [/\ban? (\w+) eater$/g, "eat $1"],
  [/\b(kinda|sorta)\b/g, "kind of"],
  [/\b(\w+er) (then|that)\b(?<=(?:bigg|larg|small|tall|long|heavi|old|young)er \w+)/g, "$1 than"],
  [/\b(wer|were) its\b/g, "where it is"],
  [/\bppl\b/g, "people"],
  [/^is it like (?!an? |the )/g, "is it "],
  [/\bmore big\b/g, "bigger"],
  [/\bmore small\b/g, "smaller"],
  [/\b(you|they)re\b/g, "$1 are"],
  // These would otherwise be split at their "or".
  [/\b(\d+) (?:or|and) (?:more|over|older|above|up)\b|\b(\d+) plus\b/, "at least $1$2"],
  [/\b(\d+) (?:or|and) (?:less|fewer|under|younger|below)\b/, "at most $1"],
  [/\b([\d.]+ \w+(?: old)?) (?:or|and) (?:more|over|older|above|bigger|longer)$/, "at least $1"],
  [/\b([\d.]+ \w+(?: old)?) (?:or|and) (?:less|fewer|under|younger|smaller)$/, "at most $1"],
];

const CHAT: readonly Rewrite[] = [
  [
    /^((ok|okay|k|so|hm+|um+|uh+|oh+|ah+|ooh|well|and|or|but|then|now|alright|right|hey|hi|yo|wait|lol|cool|great|yes|no(?= (is|does|can)\b)|please|maybe|perhaps|probably|also|next|question \d+|q\d+|lets see|let me guess|got it|i know|(what|how) about|(i|id|ill) (think|guess|bet|reckon|say|would say|will guess|wonder|am guessing)( that| if| whether)?|im (guessing|thinking|going with|gonna say)|(my )?(final )?(guess|answer)( is)?|(can you |could you )?tell me (if|whether)|do you know (if|whether)|would you say( that)?|(may|can) i ask (if|whether)|am i right (in thinking|that)|(no )?i meant?) )+(?=\S)/,
    "",
  ],
  [
    /( (or not|by any chance|by chance|then|please|pls|maybe|perhaps|lol|at all|too|as well|tho|though|dear|i wonder|would you say|do you think|rn|irl|af|fr|lmao|haha|tbh|innit|btw|yet|exactly|is not it|or something|or what|bro|mate|of (some|any) (kind|sort|type)))+$/,
    "",
  ],
];

const ITEM = `(?:it|him|her|them|(?:he|she|it) is|they are|(?:this|your) (?:${SECRET}))`;
const CONVERSES = [
  ["bigger|larger|longer", "smaller"],
  ["smaller|tinier", "bigger"],
  ["taller", "shorter"],
  ["shorter", "taller"],
  ["heavier", "lighter"],
  ["lighter", "heavier"],
  ["older", "younger"],
  ["younger", "older"],
  ["faster|quicker", "slower"],
  ["slower", "faster"],
  ["stronger", "weaker"],
  ["weaker", "stronger"],
];

/** Terms have no order, so the item must come first: "is a horse bigger than it" is turned round. */
const TURNED: readonly Rewrite[] = [
  [/^(?:does|do|would) (.+) weigh more than /, "is $1 heavier than "],
  [/^(?:does|do|would) (.+) weigh less than /, "is $1 lighter than "],
  [/^(?:can|could|would) (.+) (?:outrun|run faster than) /, "is $1 faster than "],
  ...CONVERSES.map(
    ([more, less]): Rewrite => [
      new RegExp(`^(?:${AUXILIARY}) (.+?) (?:be )?(?:much |any )?(?:${more}) than ${ITEM}$`),
      `is it ${less} than $1`,
    ],
  ),
  [/ than (?:i|we)$/, " than me"],
  [/^(?:are you|am i) (?=.* (?:it|him|them)\b)/, "you are "],
];

/** Every way to speak of the host's item becomes "it", and every statement a question. */
const SUBJECT: readonly Rewrite[] = [
  [/ (that )?you (are thinking (of|about)|have in mind|picked|chose)\b/, ""],
  [/^(are )?(you thinking (of|about)|we (talking about|looking for))\b/, "is it"],
  [new RegExp(`^((?:${AUXILIARY}) )?(?:the|this|that|your|my) (?:${SECRET})\\b(?= )`), "$1it"],
  [new RegExp(`\\b(?:this|your) (?:${SECRET})\\b`), "it"],
  [new RegExp(`^((?:${AUXILIARY}) )?(?:he|she|they|this|that)\\b(?! man$)(?= )`), "$1it"],
  [/^(its|hes|shes|thats|it (is|are|was|were|must be|has to be|might be|could be))\b/, "is it"],
  [
    /^can it (?:ever )?(?:be|come in) (?!found|seen|bought|kept|eaten|worn|ridden|used)/,
    "is it possibly ",
  ],
  [/^(?:is|are) (?:any|some|part) of (?:it|them) /, "is it partly "],
  [/^did it used? to |^(?:has|have) it (?=(?:played|acted|worked|lived) )/, "did it ever "],
  [/^did it ever be /, "is it ever "],
  [
    /^(?:is|are|was|were) (?:its|his|her|their) (?!.*\b(?:name|letter|surname)\b)(\w+) (\w+)$/,
    "does it have $2 $1",
  ],
  [/^(are|was|were) it\b|^are you\b|^am i\b|^(could|might|would|can|may|will) it be\b/, "is it"],
  [/^(has|have) it (?:ever )?been\b/, "is it ever"],
  [/^is (?=(an?|for|in|from|bigger|smaller) (?!.* it$))/, "is it "],
  [/^it (?=\w)/, "does it "],
  [/^are (?:most |many )?(?:people|humans) /, "you are "],
  [/^(?:does|do|did|can) it work as /, "is it "],
  [
    /^is it (?:considered |also |ever )?(?:to be|known as|used as|classed as|classified as) (?=an? )/,
    "is it ",
  ],
  [/^is it all (?=\w+$)/, "is it only "],
  [
    /^(?:do|does|did) (?:people|humans|someone|somebody|a person|we) (?:make|build|create) it$/,
    "is it made by people",
  ],
];

const SOMETHING =
  "is it (?:something|someone|somebody|(?:an?|(?:the|an?) (?:sort|kind|type) of) (?:thing|object|item|animal|creature))";
const ANYONE = `${SOMETHING} (?:that |which |who )?(?:you|i|we|one|(?:most |many |a lot of )?(?:people|humans))`;
const HABIT = "(?: (?:would|might|usually|often|typically|normally|commonly))*";

/** "Is it something you sit on" becomes "do you sit on it". */
const RELATIVE: readonly Rewrite[] = [
  [new RegExp(`^${ANYONE} (?:can|could)${HABIT} `), "can you ... "],
  [new RegExp(`^${ANYONE}${HABIT} `), "do you ... "],
  [/\.{3} (.+ (?:on|in|inside|with|from|through|to)$|\S+)/, "$1 it"],
  [new RegExp(`^${SOMETHING} (?:that|which|who) is\\b|^${SOMETHING} thats\\b`), "is it"],
  [new RegExp(`^${SOMETHING} (?:that|which|who)\\b`), "does it"],
  [new RegExp(`^${SOMETHING} with\\b`), "does it have"],
  [new RegExp(`^${SOMETHING} without\\b`), "does it not have"],
  [/^is it eaten (?=with |in |at )/, "do you eat it "],
  [/^is it (eat|hunt|kill)(?:en|ed) by (?!people|humans|us)(\w+)$/, "do $2 $1 it"],
  [new RegExp(`^${SOMETHING} to (eat|drink|wear|read|ride|play)$`), "can you $1 it"],
  [/^is it (for|to) (eat|drink|wear)$/, "can you $2 it"],
  [/^is it (something|someone|somebody) (?!to )/, "is it "],
];

const UNITS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety hundred".split(" ");

/** The whole number that one word stands for, or `NaN`. */
export function numberOf(word: string): number {
  if (UNITS.includes(word)) return UNITS.indexOf(word);
  if (TENS.includes(word)) return 10 * (TENS.indexOf(word) + 2);
  return /^\d{1,6}$/.test(word) ? Number(word) : Number.NaN;
}

/** Lower-case words with single spaces, and without accents or punctuation. */
export function wordsOf(text: string): string {
  return text
    .toLowerCase()
    .normalize("NFD")
    .replace(/(?<=[a-z])\p{M}+|['\u2019`]|(?<=\d),(?=\d{3})/gu, "")
    .replace(/&/g, " and ")
    .replace(/(?<=\p{L})\/(?=\p{L})/gu, " or ")
    .replace(/(?:(?!(?<=\d)\.\d)[^\p{L}\p{M}\p{N}])+/gu, " ")
    .trim();
}

/** The question in a typed line. "Hmm, I think it's a dog!" gives "is it a dog". */
export function clauseOf(typed: string): string {
  const words = wordsOf(rewrite(typed.toLowerCase().replace(/\s+/g, " ").trim(), ASIDES));
  const initials = /\b((start|begin|end)s? (with|in|w)|letters?|name)\b/.test(words)
    ? []
    : INITIALS;
  const plain = rewrite(words, [...CHAT, ...initials, ...SHORTHAND, ...CHAT]);
  return rewrite(plain, [...TURNED, ...SUBJECT, ...RELATIVE])
    .replace(/ +/g, " ")
    .trim();
}

/** Whether a clause begins as a yes-or-no question does. */
export function isQuestion(clause: string): boolean {
  return OPENS_QUESTION.test(clause);
}

/** Whether a line leans on the one before it, as "and a mouse?" does. */
export function isFollowUp(typed: string): boolean {
  return /^\W*(ok\W+)?(and|or|(what|how) about)\b/i.test(typed) && !isQuestion(clauseOf(typed));
}

/** Whether a clause asks for more than a yes or a no. */
export function isOpenQuestion(clause: string): boolean {
  return /^((in|on|from|of) )?(whats?|wat|which|wheres?|whos?|whose|why|when|hows?|describe|tell me)\b/.test(
    clause,
  );
}

function rewrite(text: string, rewrites: readonly Rewrite[]): string {
  return rewrites.reduce(
    (done, [pattern, replacement]) => done.replace(pattern, replacement),
    text,
  );
}
