// A worker that imports what it can of the game, and sends back its memory: see js/snapshot.js.
// Pyodide calls snapshots experimental, so check them when its pinned version changes.
import { startPython } from "./python.js";

const python = await startPython({ _makeSnapshot: true });
python.runPython("import html, lzma, ui.analysis, ui.backup, ui.link, ui.nodes"); // none needs a page
const memory = python.makeMemorySnapshot();
postMessage(memory, [memory.buffer]);
