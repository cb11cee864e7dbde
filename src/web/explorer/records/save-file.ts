/** Some browsers read the blob only some time after the click. */
const KEPT_MS = 60_000;

export function saveFile(name: string, contents: Blob): void {
  const url = URL.createObjectURL(contents);
  saveUrl(name, url);
  setTimeout(() => URL.revokeObjectURL(url), KEPT_MS);
}

export function saveUrl(name: string, url: string): void {
  const link = document.createElement('a');
  link.href = url;
  link.download = name;
  link.click();
}
