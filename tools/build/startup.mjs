// Usage: node startup.mjs OUT.txt
// Lists the files of the standard library that the page's own Python uses.
import { writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
const files = pyodide.runPython(`
# What PyScript and the game import, beyond what Pyodide has already loaded.
import asyncio, base64, dataclasses, datetime, hashlib, html, json, pathlib
import random, string, typing, urllib.parse, zipfile
import encodings.cp1252, encodings.cp437, encodings.latin_1, encodings.utf_16, encodings.utf_8_sig
import pyodide.code, pyodide.ffi.wrappers, pyodide.http

import sys

paths = (getattr(module, "__file__", None) or "" for module in sys.modules.values())
"\\n".join(sorted(path.partition(".zip/")[2] for path in paths if ".zip/" in path))
`);
writeFileSync(process.argv[2], files);
