/** Files that the player chooses, and files that they are handed. */
import type { JSX } from "preact";
import { checkSize } from "../limits.ts";

/** A button that asks for a file. */
export function FileButton({
  label,
  onFile,
}: {
  readonly label: string;
  onFile(file: File): void;
}): JSX.Element {
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.files?.[0]) onFile(input.files[0]);
    // Otherwise choosing the same file again, after mending it, would do nothing.
    input.value = "";
  };
  return (
    <label class="button file">
      {label}
      <input type="file" onChange={choose} />
    </label>
  );
}

/** A chosen file's bytes, if it is within its limit. */
export async function bytesOf(file: File, limit: number, kind: string): Promise<Uint8Array> {
  checkSize(file.name, file.size, limit, kind);
  return new Uint8Array(await file.arrayBuffer());
}

/** Hands the player a file. */
export function download(name: string, parts: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(parts));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
