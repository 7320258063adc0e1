/** Lays out the bytes to hash in one reused buffer: allocating them costs more than SHA-256. */

/** Hashes the two shapes of message that trees have. */
export interface MessageHasher {
  /** Text or bytes, after an optional first byte. */
  leaf(content: string | Uint8Array, prefix?: number): string;
  /** A first byte and two digests, which are given as hex. */
  digests(prefix: number, left: string, right: string): string;
}

const ROOM = 256;
const utf8 = new TextEncoder();

/** Wraps a SHA-256 function. */
export function messageHasher(sha256: (bytes: Uint8Array) => string): MessageHasher {
  const buffer = new Uint8Array(ROOM);
  const views: Uint8Array[] = [];
  const hashFirst = (length: number) => {
    views[length] ??= buffer.subarray(0, length);
    return sha256(views[length]);
  };
  return {
    leaf(content, prefix) {
      const start = prefix === undefined ? 0 : 1;
      buffer[0] = prefix ?? 0;
      const fits = start + content.length <= ROOM;
      if (fits && copy(content, buffer, start)) return hashFirst(start + content.length);
      const bytes = typeof content === "string" ? utf8.encode(content) : content;
      if (prefix === undefined) return sha256(bytes);
      const message = new Uint8Array(1 + bytes.length);
      message[0] = prefix;
      message.set(bytes, 1);
      return sha256(message);
    },
    digests(prefix, left, right) {
      buffer[0] = prefix;
      copyDigest(left, buffer, 1);
      copyDigest(right, buffer, 33);
      return hashFirst(65);
    },
  };
}

/** Copies bytes or ASCII text. Gives false for other text, which needs a real encoder. */
function copy(content: string | Uint8Array, buffer: Uint8Array, start: number): boolean {
  if (typeof content !== "string") {
    buffer.set(content, start);
    return true;
  }
  let bits = 0;
  for (let i = 0; i < content.length; i++) {
    const code = content.charCodeAt(i);
    buffer[start + i] = code;
    bits |= code;
  }
  return bits < 0x80;
}

function copyDigest(hex: string, buffer: Uint8Array, start: number): void {
  for (let i = 0; i < 32; i++) {
    buffer[start + i] = (digit(hex.charCodeAt(2 * i)) << 4) | digit(hex.charCodeAt(2 * i + 1));
  }
}

// Without a branch, because the processor cannot predict whether a hash's next digit is a letter.
function digit(code: number): number {
  return (code & 15) + 9 * (code >> 6);
}
