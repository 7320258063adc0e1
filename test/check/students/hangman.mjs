/** A student's Evil Hangman. It yields a prompt to read a line. `fault` plants one mistake. */
export function* hangman(list, print, options = {}) {
  const { fault, keeps = "largest", random = Math.random, misses: fixed, longest = 99 } = options;
  const {
    board = (cells, left, wrong) =>
      `So far: ${cells.join("")}\nWrong: ${wrong.join(" ")}\n${left} guesses left`,
    askLength = "Word length: ",
    askMisses = "How many wrong guesses? ",
    ask = "Your guess? ",
    repeated = "You already guessed that.",
    win = (word) => `You win! The word was ${word}.`,
    loss = (word) => `You lose. The word was ${word}.`,
    again = "Play again? (y/n) ",
    debug = () => {},
  } = options;
  const draw = (some) => some[Math.floor(random() * some.length)];
  const number = (line) => (/^\d+$/.test(line) ? Number(line) : JSON.parse(`{${line}`));
  // Each is a prompt, and the only answer that gets past it.
  for (const [prompt, answer] of options.greetings ?? [])
    if (![undefined, yield prompt].includes(answer)) return;
  const kept = new Map();
  let [words, guessed] = [list, []];
  do {
    if (fault !== "stale words") words = list;
    if (fault !== "stale guesses") guessed = [];
    let left = options.missesFirst ? number(yield askMisses) : fixed;
    let length = options.length ?? number(yield askLength);
    const isRefused = () => length > longest || !words.some((word) => word.length === length);
    if (fault === "exits on length" && isRefused()) return print("No such words.");
    while (fault !== "any length" && isRefused())
      length = number(yield options.askLengthAgain ?? `No such words.\n${askLength}`);
    words = words.filter((word) => word.length === length);
    if (fault === "stale by length") words = kept.get(length) ?? words;
    let secret = options.secret?.(words) ?? draw(words);
    left ??= number(yield askMisses);
    left = options.range?.(left) ?? left;
    if (options.extra) yield options.extra;
    const first = words[0];
    const wrong = [];
    let cells = Array(length).fill("_");
    const lowest = { late: -1, early: 1 }[fault] ?? 0;
    for (let isHit = true; left > lowest && (cells.includes("_") || fault === "no win"); ) {
      print(isHit || !options.afterMiss ? board(cells, left, wrong) : options.afterMiss);
      const guess = yield ask;
      if (guessed.includes(guess)) {
        if (repeated) print(repeated);
        if (fault === "repeats cost" && wrong.includes(guess)) left--;
        continue;
      }
      guessed.push(guess);
      options.onGuess?.(guessed.length);
      const families = new Map();
      for (const word of words) {
        const key = cells.map((cell, i) => (word[i] === guess ? guess : cell)).join("");
        if (!families.has(key)) families.set(key, []);
        families.get(key).push(word);
      }
      debug(families, print);
      const ranked = [...families]
        .map(([key, own]) => ({ key, own, rank: own.length + random() / 2 }))
        .sort((a, b) => b.rank - a.rank);
      const honest = ranked.find(({ own }) => own.includes(secret));
      const miss = ranked.find(({ key }) => !key.includes(guess)) ?? honest;
      const { key, own } = {
        largest: ranked[0],
        smallest: ranked.at(-1),
        "any family": draw(ranked),
        "one word": honest,
        "a miss": miss,
        "a miss at times": random() < 0.5 ? miss : honest,
        "the last miss": left === 1 ? miss : honest,
        "the last of two": left === 1 && words.length === 2 ? miss : honest,
      }[keeps];
      if (!own.includes(secret)) secret = draw(own);
      const isLastMiss = left === 1 && !key.includes(guess);
      if (isLastMiss && options.namesUnnarrowed) secret = options.namesUnnarrowed(words);
      if (fault !== "never narrows") words = own;
      isHit = key.includes(guess) && fault !== "always misses";
      if (isHit)
        cells = [...key].map((cell, i) =>
          fault === "first place only" && cell === guess && key.indexOf(guess) < i ? "_" : cell,
        );
      if (isHit && fault === "forgets letters")
        cells = cells.map((cell) => (cell === guess ? cell : "_"));
      if (!isHit || fault === "lists hits") wrong.push(guess);
      if (isHit && options.hit) print(options.hit(guess));
      if (!isHit || fault === "hits cost") left--;
      if (options.pause) yield options.pause;
    }
    kept.set(length, words);
    const madeUp = cells.join("").replaceAll(
      "_",
      [..."qxzjvkwfybhgmp"].find((c) => !guessed.includes(c)),
    );
    const named = { "first word": first, "made-up word": madeUp }[fault] ?? secret;
    print(cells.includes("_") ? loss(named, cells) : win(cells.join("")));
  } while (again && (yield again) === (options.yes ?? "y"));
}
