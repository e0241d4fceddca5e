"""The files of PyScript and Pyodide that the site serves, from their pinned npm packages."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tools.build.archive import Files, unzipped, zipped
from tools.install import find_node
from tools.project import CACHE, NODE_MODULES, fingerprint, run

PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript/core"
PRECOMPILER = Path(__file__).with_name("precompile.mjs")

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
# The last six are plugins, which PyScript fetches even when they are turned off.
PYSCRIPT_CHUNKS = (
    *("core", "toml"),
    *("deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"),
)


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
    """Pyodide's library, with the modules that start-up needs already compiled.

    Compiling them in the browser would take longer than all the rest of start-up.
    """
    stock = (PYODIDE / "python_stdlib.zip").read_bytes()
    cached = CACHE / f"stdlib-{fingerprint(stock, PRECOMPILER.read_bytes())}.zip"
    if not cached.exists():
        CACHE.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=CACHE) as temporary:
            work = Path(temporary) / "stdlib.zip"
            advice = "Pyodide did not run under Node.js. Delete node_modules and try again."
            run(find_node(), PRECOMPILER, work, advice=advice)
            compiled = unzipped(work.read_bytes())
            sources = unzipped(stock)
            rest = {name: text for name, text in sources.items() if f"{name}c" not in compiled}
            work.write_bytes(zipped(rest | compiled))
            work.replace(cached)
    return cached.read_bytes()
