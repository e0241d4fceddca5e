// Usage: node precompile.mjs IN.zip OUT.zip
// Compiles a zip of Python files. Bytecode belongs to one version of Python, so the
// Pyodide that will run it has to make it.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [input, output] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.writeFile("/in.zip", readFileSync(input));
pyodide.runPython(`
import importlib.util, marshal, zipfile

UNCHECKED_HASH = b"\\1\\0\\0\\0" + bytes(8)  # a .pyc that is trusted without its source
with zipfile.ZipFile("/in.zip") as sources, zipfile.ZipFile("/out.zip", "w") as compiled:
    for name in sources.namelist():
        # Docstrings are a quarter of the size. Pyodide's own are read as it starts.
        optimize = 0 if name.startswith("_pyodide/") else 2
        code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=optimize)
        header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH
        compiled.writestr(name + "c", header + marshal.dumps(code))
`);
writeFileSync(output, pyodide.FS.readFile("/out.zip"));
