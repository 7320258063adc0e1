/** A student's guessing game. It yields a prompt to read a line. `fault` plants one mistake. */
export function* twenty(deck, print, options = {}) {
  const { fault, yes = "y", ask = (question) => `${question} (y/n) `, confirms } = options;
  const { name = (item) => `Your animal is: ${item}` } = options;
  const [, count, ...lines] = deck.trim().split("\n");
  const questions = lines.slice(0, Number(count));
  let rows = lines.slice(Number(count)).map((line) => {
    const fields = line.split(" ");
    return { name: fields.slice(0, -count).join(" "), answers: fields.slice(-count) };
  });
  if (options.greeting && (yield options.greeting) !== (options.wants ?? "")) return;
  if (options.printsDeck) print(deck);
  if (fault === "loses last row") rows.pop();
  const asked = fault === "skips last question" ? questions.slice(0, -1) : questions;
  for (const [i, question] of asked.entries()) {
    if (rows.length <= 1) break;
    const isYes = (yield ask(question)) === yes;
    rows = rows.filter(({ answers }) => (answers[i] === "y") === (isYes !== (fault === "inverts")));
  }
  for (const row of fault === "never stumped" ? [rows[0]] : rows) {
    if (!confirms) return print(name(row.name));
    if ((yield `Is it a ${fault === "cuts names" ? row.name.split(" ")[0] : row.name}? `) === yes)
      return print("I win!");
  }
  print("I am stumped.");
}
