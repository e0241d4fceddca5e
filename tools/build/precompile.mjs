// Usage: node precompile.mjs OUT.zip
// Zips a .pyc of each standard module that the page loads as it starts. Bytecode belongs to one
// version of Python, so the Pyodide that will run it has to make it.
import { writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.runPython(`
# What PyScript and the game import, beyond what Pyodide has already loaded.
import asyncio, base64, dataclasses, encodings.cp437, hashlib, html, json, pathlib, random, string
import typing, urllib.parse, zipfile
import pyodide.code, pyodide.ffi.wrappers, pyodide.http

import importlib.util, marshal, sys

UNCHECKED_HASH = b"\\1\\0\\0\\0" + bytes(8)  # a .pyc that is trusted without its source
library = next(path for path in sys.path if path.endswith(".zip"))
paths = {getattr(module, "__file__", None) or "" for module in sys.modules.values()}
with zipfile.ZipFile(library) as sources, zipfile.ZipFile("/compiled.zip", "w") as compiled:
    for name in sources.namelist():
        if (path := f"{library}/{name}") in paths:
            code = compile(sources.read(name), path, "exec", dont_inherit=True)
            header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH
            compiled.writestr(name + "c", header + marshal.dumps(code))
`);
writeFileSync(process.argv[2], pyodide.FS.readFile("/compiled.zip"));
