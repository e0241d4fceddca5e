"""The files of other projects that the site serves, from their pinned packages."""

import json
import re

from tools import install
from tools.build import bytecode
from tools.build.archive import Files, matching, unzipped, zipped
from tools.project import NODE_MODULES

PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript/core"
PRISM = NODE_MODULES / "prismjs"
DOCX = NODE_MODULES / "docx/dist/index.mjs"

# Each with the name that the site gives it. Some hosts do not know that .mjs is
# JavaScript, and a browser refuses a module that is sent as anything else.
PYODIDE_FILES = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
# The last six are plugins, which PyScript fetches even when they are turned off.
PYSCRIPT_CHUNKS = (
    *("core", "toml", "codemirror", "index"),
    *("deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"),
)
IMPORTED_ON_USE = ("importlib.readers", "importlib.resources._adapters", "xml.etree.ElementTree")


def files() -> Files:
    """The runtime's files, by their paths in a release."""
    dist = PYSCRIPT / "dist"
    chunks = sorted(path for name in PYSCRIPT_CHUNKS for path in dist.glob(f"{name}*.js"))
    return {
        **{f"static/pyscript/{path.name}": path.read_bytes() for path in chunks},
        **{
            f"static/pyodide/{new}": (PYODIDE / old).read_bytes()
            for old, new in PYODIDE_FILES.items()
        },
        "static/prism/prism.js": _prism(),
        "static/docx/docx.js": DOCX.read_bytes(),
        "static/uqr/uqr.js": (NODE_MODULES / "uqr/dist/index.mjs").read_bytes(),
        "static/pyodide/pyodide-lock.json": _lock_file(),
        "static/pyodide/python_stdlib.zip": _standard_library(),
    }


def _prism() -> bytes:
    """Prism and its grammar of Python, as one module."""
    parts = (PRISM / f"components/prism-{name}.min.js" for name in ("core", "python"))
    return b"\n".join([*(part.read_bytes() for part in parts), b"export default Prism;"])


def _lock_file() -> bytes:
    """Pyodide's lock file with an empty list of packages, since the site serves none."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    return json.dumps({**lock, "packages": {}}).encode()


def _standard_library() -> bytes:
    """A zip of the standard library's modules that the page imports, compiled."""
    stock = _stock_library()
    return zipped(bytecode.compiled({name: stock[name] for name in bytecode.used_at_startup()}))


def pyscript_bytecode() -> Files:
    """PyScript's Python package, which it would otherwise write out and compile at each start."""
    sources = matching(PYSCRIPT / "src/stdlib", "pyscript/*.py")
    del sources["pyscript/web.py"]  # the largest, and never imported
    return bytecode.compiled(sources)


def rest_of_the_library() -> Files:
    """The source of the modules that the page does not use, for a student's code."""
    used = bytecode.used_at_startup()
    return {name: source for name, source in _stock_library().items() if name not in used}


def file_readers() -> Files:
    """chardet, and the parts of the standard library that it and an Excel file need, compiled."""
    package = install.engine_packages() / "chardet"
    sources = matching(package.parent, "chardet/**/*.py")
    imported = re.findall(
        r"(?m)^(?:from|import) (?!chardet)([\w.]+)", b"".join(sources.values()).decode()
    )
    stock = _stock_library()
    encodings = {name for name in stock if name.startswith("encodings/")}  # it looks them all up
    names = (
        bytecode.used_by({*imported, *IMPORTED_ON_USE}) | encodings
    ) - bytecode.used_at_startup()
    code = bytecode.compiled(sources | {name: stock[name] for name in names})
    return code | matching(package.parent, "chardet/models/*.bin")


def _stock_library() -> Files:
    return unzipped((PYODIDE / "python_stdlib.zip").read_bytes())
