// A worker that imports what it can of the game, and sends back its memory and files: see
// js/snapshot.js. Pyodide calls snapshots experimental, so check them when its version changes.
import { startPython } from "./python.js";

const PAGE = 65_536; // bytes

const python = await startPython({ _makeSnapshot: true });
python.runPython("import html, lzma, ui.analysis, ui.backup, ui.link, ui.nodes"); // none needs a page
const [memory, { FS }] = [python.makeMemorySnapshot(), python];

// Over half of the memory is zeros, which would only take time to read back.
function* pages() {
  for (let start = 0; start < memory.length; start += PAGE) {
    const page = memory.subarray(start, start + PAGE);
    if (page.some(Boolean)) yield [start, page];
  }
}

function* files(path) {
  if (!FS.isDir(FS.stat(path).mode)) return yield [path, FS.readFile(path)];
  for (const name of FS.readdir(path)) if (!name.startsWith(".")) yield* files(`${path}/${name}`);
}

const pieces = [...pages(), ...files(FS.cwd())];
postMessage({
  body: new Blob(pieces.map(([, bytes]) => bytes)),
  contents: JSON.stringify({ size: memory.length, places: pieces.map(([place, { length }]) => [place, length]) }),
});
