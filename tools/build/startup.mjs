// Usage: node startup.mjs IN.txt OUT.txt
// Imports the modules that IN.txt names, and lists the files of the standard library that it took.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [input, output] = process.argv.slice(2);
const pyodide = await loadPyodide();
for (const name of readFileSync(input, "utf8").split(" ")) pyodide.runPython(`import ${name}`);
const files = pyodide.runPython(`
import sys

# A frozen module is inside the interpreter already, and has no origin in the zip.
specs = (getattr(module, "__spec__", None) for module in sys.modules.values())
paths = (spec.origin for spec in specs if spec and spec.origin)
"\\n".join(sorted(path.partition(".zip/")[2] for path in paths if ".zip/" in path))
`);
writeFileSync(output, files);
