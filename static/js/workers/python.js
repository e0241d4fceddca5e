// Starts Python with the game's code in a worker. A worker has no DOM, so it needs no PyScript.
import "../boot/wasm-type.js";
import createPyodideModule from "../../pyodide/pyodide.asm.js";
import { loadPyodide } from "../../pyodide/pyodide.js";

/** @param {Parameters<typeof loadPyodide>[0]} options */
export async function startPython(options) {
  const indexURL = new URL("../../pyodide/", import.meta.url).href;
  const [python, app] = await Promise.all([
    loadPyodide({ ...options, createPyodideModule, indexURL }),
    fetch(new URL("../../../app.zip", import.meta.url)).then((response) => response.arrayBuffer()),
  ]);
  python.unpackArchive(app, "zip");
  return python;
}
