// A worker that imports what it can of the game, and sends back its memory: see js/snapshot.js.
// Pyodide calls snapshots experimental, so check them when its pinned version changes.
import { loadPyodide } from "./pyodide/pyodide.mjs";

const python = await loadPyodide({ _makeSnapshot: true });
const app = await fetch(new URL("../app.zip", import.meta.url));
python.unpackArchive(await app.arrayBuffer(), "zip");
python.runPython("import html, lzma, ui.analysis, ui.backup, ui.link, ui.nodes"); // none needs a page
const memory = python.makeMemorySnapshot();
postMessage(memory, [memory.buffer]);
