/**
 * Names for sets of numbers (Zobrist hashing). Each number has 64 scattered bits, in two halves,
 * and a set's fingerprint is the XOR of its members' bits, whatever their order.
 */

/** The low half of a number's bits. */
export function lowBits(number: number): number {
  return scatter(number + 1);
}

/** The high half of a number's bits. */
export function highBits(number: number): number {
  return scatter(~number);
}

/** The last step of MurmurHash3. */
function scatter(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
