/** The browser needs a moment to begin a download before its address is withdrawn. */
const DOWNLOAD_GRACE_MS = 60_000;

/** Hands the player a text file. */
export function download(name: string, text: string, type = 'application/json'): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_GRACE_MS);
}
