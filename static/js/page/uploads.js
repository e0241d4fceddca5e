// Files and whole folders, picked or dropped. Each comes with its path.
/** @typedef {{ path: string, file: File }} Upload */

// Folders that are set aside whatever is in them, as in marker/intake/unpack.py. They can be huge.
const CLUTTER = /^(\..+|venv|site-packages|node_modules)$/;

/** @type {(entry: FileSystemEntry, found: Upload[]) => Promise<void>} */
async function gather(entry, found) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    found.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  found.push({ path: `${entry.fullPath.slice(1)}/`, file: new File([], "") });
  if (CLUTTER.test(entry.name) && entry.fullPath.lastIndexOf("/") > 0) return;
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const readSome = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let some = await readSome(); some.length; some = await readSome()) {
    for (const inner of some) await gather(inner, found);
  }
}

/**
 * Listen to the file inputs of class `programs` in an element, and for drops on it. A dropped file
 * that is not a program, an archive or a folder is left for the word lists, unless it is dropped
 * on the marker.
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
    const isAimed = event.target instanceof Element && event.target.closest("#marker");
    if (!hasFolder && !isAimed && !loose.some(({ path }) => /\.(pyw?|py\.txt|ipynb|zip|rar|7z)$/i.test(path))) return;
    event.preventDefault();
    event.stopPropagation();
    /** @type {Upload[]} */
    const found = [];
    for (const entry of hasFolder ? entries : []) await gather(entry, found);
    take(hasFolder ? found : loose);
  });
}
