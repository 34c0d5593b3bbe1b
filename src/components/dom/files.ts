const URL_LIFE_MS = 600_000;

/** Hands the player a file, without a request. */
export function download(name: string, content: BlobPart, type = 'text/plain'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read the address only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
}

/** Unlike `Blob.text`, a FileReader follows a UTF-16 BOM. A file that cannot be read is empty. */
export function readText(file: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ''));
    reader.readAsText(file);
  });
}

/** A file that cannot be read, such as a dropped folder, is empty. */
export async function readBytes(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
}
