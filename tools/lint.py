"""Check the style and the types of all the Python and JavaScript."""

import subprocess
from pathlib import Path

from tools import install
from tools.project import NODE_MODULES, ROOT

TYPESCRIPT_PROJECTS = (".", "static/js/workers", "tools/build")  # each has a tsconfig.json


def all_is_clean() -> bool:
    """Run every checker, letting it print what it finds. Returns whether all were satisfied."""
    install.node_packages()
    install.python_packages()
    python, node = install.VENV_PYTHON, install.find_node()
    commands: list[list[str | Path]] = [
        [python, "-m", "ruff", "check", "."],
        [python, "-m", "ruff", "format", "--check", "."],
        [python, "-m", "mypy"],
        [node, NODE_MODULES / "@biomejs/biome/bin/biome", "check", "--error-on-warnings"],
    ]
    for project in TYPESCRIPT_PROJECTS:
        commands.append([node, NODE_MODULES / "typescript/bin/tsc", "--project", project])
    failures = [command for command in commands if subprocess.call(command, cwd=ROOT)]
    return not failures
