// Usage: node startup.mjs OUT.txt
// Lists the files of the standard library that the page's own Python uses.
import { writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
const files = pyodide.runPython(`
# What PyScript and the game import, beyond what Pyodide has already loaded.
import asyncio, base64, csv, dataclasses, datetime, hashlib, html, json, lzma, pathlib
import random, string, typing, urllib.parse, zipfile
import encodings.gb18030, encodings.utf_16_be, encodings.utf_16_le, encodings.utf_32
import encodings.cp1252, encodings.cp437, encodings.latin_1, encodings.utf_16, encodings.utf_8_sig
import pyodide.code, pyodide.ffi.wrappers, pyodide.http

import sys

# A frozen module is inside the interpreter already, and has no origin in the zip.
specs = (getattr(module, "__spec__", None) for module in sys.modules.values())
paths = (spec.origin for spec in specs if spec and spec.origin)
"\\n".join(sorted(path.partition(".zip/")[2] for path in paths if ".zip/" in path))
`);
writeFileSync(process.argv[2], files);
