// A second Python, for long jobs that must not hold up the page: see ui/worker.py.
// It never touches the page, so it needs only Pyodide, and none of PyScript.
import { loadPyodide } from "./pyodide/pyodide.mjs";

const MOST_PRINTED = 10_000; // characters, for each job
let printed = 0;

// Sent at once, so that what a student's code prints is seen even if that code never ends.
function print(line) {
  if (printed > MOST_PRINTED) return;
  const text = `${line}\n`.slice(0, MOST_PRINTED - printed);
  printed += line.length + 1;
  postMessage({ text, isCut: printed > MOST_PRINTED });
}

async function start() {
  const [pyodide, app] = await Promise.all([
    loadPyodide({ stdout: print, stderr: print }),
    fetch(new URL("../app.zip", import.meta.url)).then((response) => response.arrayBuffer()),
  ]);
  pyodide.unpackArchive(app, "zip");
  const jobs = pyodide.pyimport("ui.jobs");
  const server = jobs.Server();
  return (data) => {
    if (data.name) return jobs.put(data.name, pyodide.toPy(data.content));
    if (data) printed = 0;
    postMessage(server.answer(data));
  };
}

const started = start();
onmessage = ({ data }) => started.then((serve) => serve(data)).catch(reportError);
