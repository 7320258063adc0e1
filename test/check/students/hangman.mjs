/** A student's Evil Hangman. It yields a prompt to read a line. `fault` plants one mistake. */
export function* hangman(list, print, options = {}) {
  const { fault, keeps = "largest", random = Math.random, misses: fixed, longest = 99 } = options;
  const {
    board = (cells, left) => `So far: ${cells.join("")}\n${left} guesses left`,
    ask = "Your guess? ",
    win = (word) => `You win! The word was ${word}.`,
    loss = (word) => `You lose. The word was ${word}.`,
    again = "Play again? (y/n) ",
    debug = () => {},
  } = options;
  const kept = new Map();
  let [words, guessed] = [list, []];
  do {
    if (fault !== "stale words") words = list;
    if (fault !== "stale guesses") guessed = [];
    let length = options.length ?? Number(yield "Word length: ");
    while (length > longest || !words.some((word) => word.length === length))
      length = Number(yield "No such words.\nWord length: ");
    words = words.filter((word) => word.length === length);
    if (fault === "stale by length") words = kept.get(length) ?? words;
    if (keeps === "one word") words = [words[Math.floor(random() * words.length)]];
    let left = fixed ?? Number(yield "How many wrong guesses? ");
    if (options.extra) yield options.extra;
    const first = words[0];
    const wrong = [];
    let cells = Array(length).fill("_");
    const lowest = { late: -1, early: 1 }[fault] ?? 0;
    while (left > lowest && (cells.includes("_") || fault === "no win")) {
      print(board(cells, left, wrong));
      const guess = yield ask;
      if (guessed.includes(guess)) {
        print("You already guessed that.");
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
      const { key, own } = ranked.at(keeps === "smallest" ? -1 : 0);
      if (fault !== "never narrows") words = own;
      const isHit = key.includes(guess) && fault !== "always misses";
      if (isHit)
        cells = [...key].map((cell, i) =>
          fault === "first place only" && cell === guess && key.indexOf(guess) < i ? "_" : cell,
        );
      if (isHit && fault === "forgets letters")
        cells = cells.map((cell) => (cell === guess ? cell : "_"));
      if (!isHit) wrong.push(guess);
      if (!isHit || fault === "hits cost") left--;
    }
    kept.set(length, words);
    const madeUp = cells.join("").replaceAll(
      "_",
      [..."qxzjvkw"].find((c) => !guessed.includes(c)),
    );
    const named = { "first word": first, "made-up word": madeUp }[fault] ?? words[0];
    print(cells.includes("_") ? loss(named, cells) : win(cells.join("")));
  } while (again && (yield again) === (options.yes ?? "y"));
}
