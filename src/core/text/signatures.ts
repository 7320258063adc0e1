/** Tells the files that are not plain text by their first bytes. */

const SIGNATURES = {
  /** Also xlsx, docx and OpenDocument. */
  zip: "PK\x03\x04",
  /** xls, doc, and any Office file with a password. */
  "old-office": "\xd0\xcf\x11\xe0",
  rtf: "{\\rtf",
  pdf: "%PDF",
} as const;

/** A kind of file that is not plain text. */
export type Signature = keyof typeof SIGNATURES;

/** The kind of file that some content begins as, if it is one of those. */
export function signatureOf(content: string | Uint8Array): Signature | undefined {
  const start =
    typeof content === "string" ? content : String.fromCharCode(...content.subarray(0, 8));
  return (Object.keys(SIGNATURES) as Signature[]).find((kind) =>
    start.startsWith(SIGNATURES[kind]),
  );
}
