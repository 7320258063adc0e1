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

declare class Blob {
  constructor(pieces: readonly Uint8Array[]);
  stream(): ReadableStream<Uint8Array>;
}

interface ReadableStream<Piece> {
  pipeThrough<Next>(transform: { readonly readable: ReadableStream<Next> }): ReadableStream<Next>;
  getReader(): { read(): Promise<{ done: true } | { done: false; value: Piece }> };
}

declare class DecompressionStream {
  constructor(format: "deflate-raw");
  readonly readable: ReadableStream<Uint8Array>;
}

declare class TextDecoderStream {
  readonly readable: ReadableStream<string>;
}
