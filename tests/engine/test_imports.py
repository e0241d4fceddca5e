"""The engine's imports are relative and have no cycle."""

import ast
import shutil
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import engine

ENGINE = Path(engine.__file__).parent


def test_no_modules_import_each_other_even_for_types():
    imports = {}
    for path in ENGINE.rglob("*.py"):
        package = ".".join(path.parent.relative_to(ENGINE.parent).parts)
        module = package if path.stem == "__init__" else f"{package}.{path.stem}"
        imports[module] = set()
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                assert node.level or node.module.split(".")[0] != "engine", f"{module} is absolute"
                names = [node.module] if node.module else [alias.name for alias in node.names]
                imports[module] |= {resolve_name("." * node.level + n, package) for n in names}
    TopologicalSorter(imports).prepare()  # raises CycleError, which names the cycle


def test_the_engine_works_inside_another_package(tmp_path):
    shutil.copytree(ENGINE, tmp_path / "outer/engine")
    (tmp_path / "outer/data").mkdir()
    shutil.copy(ENGINE.parent / "data/nine.txt", tmp_path / "outer/data")
    code = "from outer.engine import built_in, par; assert par(built_in('nine'), 4) == 5"
    subprocess.run([sys.executable, "-E", "-S", "-c", code], cwd=tmp_path, check=True)
