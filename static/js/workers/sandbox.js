// Python for untrusted code. page/sandbox.js starts this with no origin and no network, so it
// is handed every file that it needs. It either makes a snapshot, or starts from one and runs.
const MOST_BYTES = 512 * 2 ** 20;

console.error = () => {}; // a program's crash is reported as its mark

const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * 65_536 > MOST_BYTES) throw new RangeError("out of memory");
  return grow.call(this, pages);
};

// The page's standard library has only what the game needs, so add the rest, and the runner.
const PREPARE = `
import importlib, sys, zipfile
[whole] = (path for path in sys.path if path.endswith(".zip"))
with zipfile.ZipFile(whole, "a") as first:
    for more in map(zipfile.ZipFile, ["/lib/library", "/lib/runner"]):
        for name in more.namelist():
            first.writestr(name, more.read(name))
importlib.invalidate_caches()
import argparse, copy, dataclasses, enum, marker.runner, operator, string, typing
whole`;

/**
 * @param {Record<string, Blob>} files
 * @param {object} options
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
async function startPython(files, options) {
  globalThis.fetch = async (address) => {
    const name = String(address).split("/").pop() ?? "";
    return new Response(files[name], { headers: { "Content-Type": "application/wasm" } });
  };
  /** @param {string} name */
  const load = async (name) => import(`data:text/javascript,${encodeURIComponent(await files[name].text())}`);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map(load),
  );
  const quiet = { stdout() {}, stderr() {} };
  const env = { PYTHONHASHSEED: "0" };
  return loadPyodide({ ...options, ...quiet, env, createPyodideModule, indexURL: "file:///", jsglobals: {} });
}

/** @param {Blob} blob */
const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

/** @param {Record<string, Blob>} files */
async function makeSnapshot(files) {
  const python = await startPython(files, { _makeSnapshot: true });
  for (const name of ["library", "runner"]) python.FS.writeFile(`/lib/${name}`, await bytesOf(files[name]));
  const library = python.FS.readFile(python.runPython(PREPARE));
  const made = [python.makeMemorySnapshot(), library].map((bytes) => new Blob([/** @type {BlobPart} */ (bytes)]));
  postMessage({ snapshot: made[0], "python_stdlib.zip": made[1] });
}

/** @type {(files: Record<string, Blob>, setup: string) => Promise<void>} */
async function serve(files, setup) {
  const python = await startPython(files, { _loadSnapshot: await bytesOf(files.snapshot) });
  const makeRunner = python.runPython("from marker.runner import Runner; Runner");
  const runner = makeRunner(setup, (/** @type {string} */ text) => postMessage(text));
  self.onmessage = ({ data }) => runner.run(data);
  postMessage("ready");
}

self.onmessage = ({ data: { files, setup } }) => (setup ? serve(files, setup) : makeSnapshot(files)).catch(reportError);
