/** Telling texts apart cheaply. */

/** A short number that changes when the text does (FNV-1a). It spots edits, not attacks. */
export function checksumOf(text: string): number {
  let sum = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
  return sum >>> 0;
}
