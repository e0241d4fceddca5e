"""Hatchling's build hook, which puts the built site into the wheel. Building it needs Node.js."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from tools.build import build_site

        self._work = TemporaryDirectory()
        build_site(site := Path(self._work.name, "site"))
        build_data["force_include"][str(site)] = "evil_hangman/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._work.cleanup()
