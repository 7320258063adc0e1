/** Which of a browser's records would give a secret of the player's away. */

/** Whether a record holds a seal's or a challenge's secret, or any letter of one. */
export function holdsSecret({ store, key }: { store: string; key: string }): boolean {
  if (store === "saved") return /^(keeper|friends|round\/\w+\/challenge)\//.test(key);
  return store === "kept" || store === "rallies";
}
