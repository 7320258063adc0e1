/** Choosing from lists. */

/** The element at an index that the caller knows to exist. */
export function at<T>(list: ArrayLike<T>, index: number): T {
  const element = list[index];
  if (element === undefined) throw new RangeError(`No element ${index} among ${list.length}.`);
  return element;
}

/** The choice with the highest score. Later numbers of a score break ties; then the first wins. */
export function best<T>(choices: readonly T[], score: (choice: T) => readonly number[]): T {
  let winner = at(choices, 0);
  let top = score(winner);
  for (const choice of choices.slice(1)) {
    const points = score(choice);
    const decider = points.findIndex((point, index) => point !== top[index]);
    if (decider >= 0 && at(points, decider) > at(top, decider)) {
      winner = choice;
      top = points;
    }
  }
  return winner;
}

/** At most `most` elements, from all along a list. */
export function evenlySpaced<T>(list: readonly T[], most: number): T[] {
  const stride = Math.ceil(list.length / most);
  return list.filter((_, index) => index % stride === 0);
}
