"""The structure that ui/__init__.py describes, and what follows from the page's tables."""

import re
from graphlib import TopologicalSorter
from importlib import import_module

import pytest

from tools.build.app import lazy_bundles
from tools.build.archive import matching
from tools.build.static_files import INLINE, TABLE
from tools.imports import import_graph, needed_by, source_files
from tools.project import ROOT
from ui.model.settings import KINDS, RULES
from ui.model.views import VIEWS

LAYERS = ["engine", "marker", "platform", "model", "storage", "work", "widgets", "views", "main"]
BROWSER = ("pyscript", "js", "pyodide", "pyodide_js", "dom")
GRAPH = import_graph(ROOT, top_level_only=False)


def layer_of(module):
    return module.removeprefix("ui.").partition(".")[0]


def faults(graph):
    """Each import that runs upwards, or that reaches the browser from outside ui/platform/."""
    found = []
    for module in graph.keys() - {"ui"}:
        for imported in graph[module]:
            is_ours = imported.partition(".")[0] in ("engine", "marker", "ui", "main")
            if is_ours and LAYERS.index(layer_of(imported)) > LAYERS.index(layer_of(module)):
                found.append((module, imported))
            is_browser = imported.partition(".")[0] in BROWSER or imported == "ui.platform.browser"
            if is_browser and layer_of(module) != "platform":
                found.append((module, imported))
    return found


def test_imports_run_only_downwards_and_only_the_platform_reaches_the_browser():
    assert faults(GRAPH) == []


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("ui/model/a.py", "from ui.views import app"),
        ("ui/storage/a.py", "def f():\n    import ui.work.jobs"),
        ("ui/platform/a.py", "if TYPE_CHECKING:\n    from ..model.round import Round"),
        ("engine/a.py", "import ui.platform.phrase"),
        ("engine/a.py", "from marker import referee"),
        ("ui/views/a.py", "from pyscript.ffi import to_js"),
        ("ui/widgets/a.py", "import js"),
    ],
)
def test_a_forbidden_import_is_noticed(tmp_path, path, code):
    (tmp_path / "main.py").touch()
    (tmp_path / path).parent.mkdir(parents=True)
    (tmp_path / path).write_text(code)
    assert len(faults(import_graph(tmp_path, top_level_only=False))) == 1


def test_every_module_is_in_a_layer_and_none_imports_itself_by_way_of_others():
    assert {layer_of(module) for module in GRAPH} - {"ui"} == set(LAYERS)
    TopologicalSorter(GRAPH).prepare()  # raises CycleError, which names the cycle


def test_the_model_uses_only_the_platforms_plain_data():
    needed = needed_by([module for module in GRAPH if layer_of(module) == "model"], GRAPH)
    assert {m for m in needed if layer_of(m) == "platform"} == {"ui.platform", "ui.platform.phrase"}


def test_all_of_the_page_can_be_imported_without_a_browser_and_is_documented():
    for name in source_files(ROOT).keys() - {"main"}:
        assert import_module(name).__doc__, name


def test_the_table_lists_every_view_and_each_can_begin():
    assert {path.parent.name for path in ROOT.glob("ui/views/*/__init__.py")} == set(VIEWS)
    assert all(callable(import_module(f"ui.views.{name}").begin) for name in VIEWS)


def test_a_lazy_view_brings_its_own_code_and_no_other_views():
    bundles = lazy_bundles(ROOT)
    assert {"ui.widgets.charts", "ui.work.strategy", "ui.model.lab.plan"} <= bundles["lab"]
    for view, modules in bundles.items():
        assert {module.split(".")[2] for module in modules if layer_of(module) == "views"} == {view}


def test_no_code_names_a_phrase_that_comes_only_with_another_view():
    late = {group for view in VIEWS.values() for group in view.late_phrases}
    bundles, paths = lazy_bundles(ROOT), source_files(ROOT)
    first = needed_by(["main", "ui.views.play"], import_graph(ROOT, top_level_only=True))
    for view, modules in (bundles | {"play": first}).items():
        source = "".join(paths[module].read_text("utf-8") for module in modules)
        named = set(re.findall(r'Phrase\(\s*f?"(\w+)\.', source))
        assert named & late <= set(VIEWS[view].late_phrases), view


def test_every_rule_of_the_engines_is_a_setting():
    assert set(RULES) <= KINDS.keys()


def test_the_table_of_static_files_covers_them_all_and_names_none_that_is_missing():
    listed = matching(ROOT, *(entry.pattern for entry in TABLE))
    present = {path.relative_to(ROOT).as_posix() for path in ROOT.glob("static/**/*.*")}
    assert present - listed.keys() == {"static/js/workers/tsconfig.json"}
    optional = {f"static/css/{view}.css" for view in VIEWS}
    assert {entry.pattern for entry in TABLE if not matching(ROOT, entry.pattern)} <= optional
    assert listed.keys() >= INLINE
