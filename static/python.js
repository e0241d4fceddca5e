// Python with the game in it, for a worker. That never touches the page, so it needs no PyScript.
import { loadPyodide } from "./pyodide/pyodide.mjs";

export async function startPython(options) {
  const app = fetch(new URL("../app.zip", import.meta.url)).then((response) => response.arrayBuffer());
  const [python, archive] = await Promise.all([loadPyodide(options), app]);
  python.unpackArchive(archive, "zip");
  return python;
}
