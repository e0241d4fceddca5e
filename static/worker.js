// A second Python, for long jobs that must not hold up the page: see ui/worker.py.
import { startPython } from "./python.js";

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
  const pyodide = await startPython({ stdout: print, stderr: print });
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
