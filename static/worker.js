// A second Python, for long jobs that must not hold up the page: see ui/background.py.
// It never touches the page, so it needs only Pyodide, and none of PyScript.
import { loadPyodide } from "./pyodide/pyodide.mjs";

async function start() {
  const [pyodide, app] = await Promise.all([
    loadPyodide(),
    fetch(new URL("../app.zip", import.meta.url)).then((response) => response.arrayBuffer()),
  ]);
  pyodide.unpackArchive(app, "zip");
  return pyodide.pyimport("ui.jobs").Server().answer;
}

const started = start();
onmessage = ({ data }) => started.then((answer) => postMessage(answer(data))).catch(reportError);
