/** The only globals beyond the language that the engine may use: pure, and the same everywhere. */

declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal?: boolean; ignoreBOM?: boolean });
  decode(bytes: Uint8Array, options?: { stream?: boolean }): string;
}

declare class TextEncoder {
  encode(text: string): Uint8Array<ArrayBuffer>;
}

declare class Response {
  constructor(stream: unknown);
  arrayBuffer(): Promise<ArrayBuffer>;
}
