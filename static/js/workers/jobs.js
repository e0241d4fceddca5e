// A second Python, for long jobs that must not block the page: see ui/work/worker.py.
import { startPython } from "./python.js";

const MOST_PRINTED = 10_000; // characters, for each job
let printed = 0;
// A job that lacked a file starts again once it has it. What it printed before is not sent twice.
let alreadySent = 0;
let isRetry = false;

const decoder = new TextDecoder();

/**
 * Send output at once, so that what a student's code prints is seen even if that code never ends.
 * @param {Uint8Array} bytes
 */
function write(bytes) {
  if (printed <= MOST_PRINTED) {
    const whole = decoder.decode(bytes, { stream: true });
    const text = whole.slice(Math.max(0, alreadySent - printed), MOST_PRINTED - printed);
    printed += whole.length;
    postMessage({ text, isCut: printed > MOST_PRINTED });
  }
  return bytes.length;
}

// Returns the message handler. A message is a string to answer, a file to store, or files to mount.
async function start() {
  const python = await startPython({ env: { PYTHONHASHSEED: "0" } }); // see marker/harness.py
  python.setStdout({ write });
  python.setStderr({ write });
  const server = python.pyimport("ui.work.jobs").JobServer();
  const dataFolder = python.pyimport("ui.storage.data_folder");
  /** @param {string | { name: string, content: Uint8Array } | { folder: string, files: Blob[] }} message */
  return (message) => {
    if (typeof message === "string") {
      if (message) {
        alreadySent = isRetry ? Math.max(alreadySent, printed) : 0;
        printed = 0;
        isRetry = false;
      }
      postMessage(server.answer(message));
    } else if ("folder" in message) {
      const blobs = message.files.map((data, i) => ({ name: String(i), data }));
      python.FS.mkdir(message.folder);
      // @ts-expect-error: Pyodide's types leave out `filesystems`
      python.FS.mount(python.FS.filesystems.WORKERFS, { blobs }, message.folder);
    } else {
      isRetry = true;
      dataFolder.put(message.name, python.toPy(message.content));
    }
  };
}

const started = start();
addEventListener("message", ({ data }) => started.then((handle) => handle(data)).catch(reportError));
