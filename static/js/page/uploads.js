// Files and whole folders, picked or dropped. Each comes with its path.
/** @typedef {{ path: string, file: File }} Upload */

const MOST = 20_001; // files; one more than the marker takes, so that it can say so

/** @type {(entry: FileSystemEntry, found: Upload[]) => Promise<void>} */
async function gather(entry, found) {
  if (found.length >= MOST || entry.name.startsWith(".")) return;
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    found.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const readSome = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let some = await readSome(); some.length; some = await readSome()) {
    for (const inner of some) await gather(inner, found);
  }
}

/**
 * Listen to the file inputs of class `programs` in an element, and for drops on it. A dropped file
 * that is not a program, an archive or a folder is left for the word lists.
 * @type {(zone: HTMLElement, take: (uploads: Upload[]) => void) => void}
 */
export function listen(zone, take) {
  /** @param {FileList} files */
  const uploadsOf = (files) => [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

  /** @param {HTMLInputElement} input */
  const takeFrom = (input) => {
    if (input.files?.length) take(uploadsOf(input.files));
    input.value = ""; // so that the same file can be picked again
  };
  for (const input of /** @type {NodeListOf<HTMLInputElement>} */ (zone.querySelectorAll("input.programs"))) {
    input.addEventListener("change", () => takeFrom(input));
    takeFrom(input); // in case something was picked while this script was loading
  }

  zone.addEventListener("drop", async (event) => {
    if (!event.dataTransfer?.files.length) return;
    const loose = uploadsOf(event.dataTransfer.files);
    const entries = [...event.dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    const hasFolder = entries.some((entry) => entry.isDirectory);
    if (!hasFolder && !loose.some(({ path }) => /\.(py|ipynb|zip|rar|7z)$/i.test(path))) return;
    event.preventDefault();
    event.stopPropagation();
    /** @type {Upload[]} */
    const found = [];
    for (const entry of hasFolder ? entries : []) await gather(entry, found);
    take(hasFolder ? found : loose);
  });
}
