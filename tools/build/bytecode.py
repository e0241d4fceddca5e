"""Compile Python to bytecode at build time, since compiling in the browser is very slow."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tools.build.archive import Files, unzipped, zipped
from tools.imports import import_graph
from tools.install import find_node
from tools.project import ROOT, cached, run

# What PyScript imports, and the encodings that Python imports when it is first asked for them.
IMPLICIT_IMPORTS = (
    *("base64", "pyodide.code", "pyodide.ffi.wrappers", "pyodide.http"),
    *("encodings.ascii", "encodings.cp437", "encodings.latin_1", "encodings.utf_8_sig"),
)


def compiled(sources: Files) -> Files:
    """A .pyc for each source file."""
    return unzipped(_in_pyodide("precompile.mjs", zipped(sources)))


def used_at_startup() -> set[str]:
    """The names of the standard library's files that the page's own Python imports."""
    graph = import_graph(ROOT, top_level_only=True)
    outside = set().union(*graph.values()) - graph.keys()
    return used_by({*outside, *IMPLICIT_IMPORTS})


def used_by(modules: set[str]) -> set[str]:
    """The names of the standard library's files that importing these modules loads."""
    return set(_in_pyodide("startup.mjs", " ".join(sorted(modules)).encode()).decode().split())


def _in_pyodide(script_name: str, *inputs: bytes) -> bytes:
    """Run a Node.js script on the input files, and return its output file. It is cached."""
    script, pins = Path(__file__).with_name(script_name), ROOT / "package-lock.json"

    def make() -> bytes:
        with TemporaryDirectory() as temporary:
            paths = [Path(temporary, str(i)) for i in range(len(inputs) + 1)]
            for path, data in zip(paths, inputs, strict=False):
                path.write_bytes(data)
            advice = "Pyodide did not run under Node.js. Delete node_modules and try again."
            run(find_node(), script, *paths, advice=advice)
            return paths[-1].read_bytes()

    return cached(make, pins.read_bytes(), script.read_bytes(), *inputs)
