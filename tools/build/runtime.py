"""The files of PyScript and Pyodide that the site serves, from their pinned npm packages."""

from functools import cache

from tools.build import bytecode
from tools.build.archive import Files, unzipped, zipped
from tools.project import NODE_MODULES

PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript/core"

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
# The last six are plugins, which PyScript fetches even when they are turned off.
PYSCRIPT_CHUNKS = (
    *("core", "toml"),
    *("deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"),
)


@cache
def files() -> Files:
    dist = PYSCRIPT / "dist"
    chunks = sorted(path for name in PYSCRIPT_CHUNKS for path in dist.glob(f"{name}*.js"))
    return {
        **{f"static/pyscript/{path.name}": path.read_bytes() for path in chunks},
        **{f"static/pyodide/{name}": (PYODIDE / name).read_bytes() for name in PYODIDE_FILES},
        "static/pyscript/LICENSE.txt": (PYSCRIPT / "LICENSE").read_bytes(),
        "static/pyodide/python_stdlib.zip": _standard_library(),
    }


def _standard_library() -> bytes:
    """Only the modules that the page uses, compiled."""
    stock = unzipped((PYODIDE / "python_stdlib.zip").read_bytes())
    return zipped(bytecode.compiled({name: stock[name] for name in bytecode.used_at_startup()}))
