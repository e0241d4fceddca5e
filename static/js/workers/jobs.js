// A second Python, for long jobs that must not hold up the page: see ui/work/worker.py.
import { startPython } from "./python.js";

const MOST_PRINTED = 10_000; // characters, for each job
let printed = 0;

/**
 * Send a line at once, so that what a student's code prints is seen even if that code never ends.
 * @param {string} line
 */
function print(line) {
  if (printed > MOST_PRINTED) return;
  const text = `${line}\n`.slice(0, MOST_PRINTED - printed);
  printed += line.length + 1;
  postMessage({ text, isCut: printed > MOST_PRINTED });
}

// Gives the function that handles a message: a text to answer, or a file to keep.
async function start() {
  const python = await startPython({ stdout: print, stderr: print });
  const server = python.pyimport("ui.work.jobs").JobServer();
  const dataFolder = python.pyimport("ui.storage.data_folder");
  /** @param {string | { name: string, content: Uint8Array }} message */
  return (message) => {
    if (typeof message === "string") {
      if (message) printed = 0; // it starts a new job
      postMessage(server.answer(message));
    } else {
      dataFolder.put(message.name, python.toPy(message.content));
    }
  };
}

const started = start();
addEventListener("message", ({ data }) => started.then((handle) => handle(data)).catch(reportError));
