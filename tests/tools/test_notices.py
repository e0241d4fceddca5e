"""What the site serves has its notices. docs/licences.md says what to do when a test fails."""

import json
import re
from functools import cache
from importlib.metadata import version

import pytest

from tools.build.archive import unzipped
from tools.build.runtime import DOCX, PYODIDE, PYSCRIPT, PYSCRIPT_CHUNKS
from tools.project import DATA, ROOT

NOTICES = {
    path.stem: path.read_text("utf-8-sig") for path in (ROOT / "static/licences").glob("*.txt")
}
ABOUT = "".join((ROOT / f"static/html/{n}.html").read_text("utf-8") for n in ("about", "credits"))

# Each library as a heading names it, and bytes that show it to be in the interpreter.
MARKERS = {
    "@arrowood.dev/socket": b"startTlsCalled",
    "bzip2 1.0.6": b"\x001.0.6, 6-Sept-2010\0",
    "compiler-rt": b"__multi3",
    "Expat 2.7.3": b"expat_2.7.3\0",
    "HACL*": b"Hacl_Hash",
    "hiwire": b"hiwire_incref",
    "libc++": b"_ZNSt3__2",
    "libc++abi": b"__cxa_throw",
    "libdivsufsort-lite": b"divsufsort",
    "libffi": b"ffi_prep_cif",
    "liblzma 5.2.2": b"\x005.2.2\0",
    "libunwind": b"_Unwind_RaiseException",
    "Mersenne Twister": b"_random.Random",
    "mimalloc": b"mimalloc: error",
    "MiniLZ4": b"MiniLZ4",
    "mpdecimal 2.5.1": b"\x002.5.1\0",
    "musl": b"Illegal byte sequence",
    "pysqlite": b"PyInit__sqlite3",
    "pyzstd": b"PyInit__zstd",
    "SQLite 3.39.0": b"3.39.0\0",
    "Unicode Character Database": b"unidata_version",
    "xxHash": b"XXH64",
    "zlib 1.3.1": b" deflate 1.3.1 ",
    "Zstandard 1.5.7": b"\x001.5.7\0",
    # Python can be built with these, but this one is not.
    "libuuid": b"uuid_generate_time",
    "ncurses": b"PyInit__curses",
    "OpenSSL": b"OPENSSL_",
}


def squeezed(text):
    return " ".join(text.split())


def headings(notice):
    return [squeezed(text) for text in re.findall(r"={80}\n(\d+\. .+?)\n={80}", notice, re.DOTALL)]


def named(*files):
    """What the files have sections for. A heading reads `1. name, name: licence`."""
    titles = (heading.split(" ", 1)[1] for file in files for heading in headings(NOTICES[file]))
    names = (name for title in titles for name in title.partition(": ")[0].split(", "))
    return {re.sub("^(with|LLVM's) ", "", name) for name in names}


def sources(source_map):
    return json.loads(source_map.read_bytes())["sources"]


@cache
def interpreter():
    return b"".join(path.read_bytes() for path in PYODIDE.glob("pyodide.asm.*"))


def test_every_package_in_the_served_chunks_has_a_notice():
    packages = {
        match[1]
        for chunk in PYSCRIPT_CHUNKS
        for source_map in (PYSCRIPT / "dist").glob(f"{chunk}*.js.map")
        for source in sources(source_map)
        if (match := re.match(r".*node_modules/((?:@[^/]+/)?[^/]+)", source))
    }
    assert {"polyscript", "@lezer/python"} <= packages
    assert packages - named("pyscript", "codemirror") == set()


def test_what_pyodides_loader_holds_of_other_projects_has_a_notice():
    paths = " ".join(sources(PYODIDE / "pyodide.mjs.map"))
    vendored = set(re.findall(r"/vendor/\S*?([\w-]+)\.ts", paths))
    assert vendored and vendored <= named("pyodide")


def test_every_package_that_is_bundled_into_docx_has_a_notice():
    code = DOCX.read_text("utf-8")
    packages = set(re.findall(r"(?m)^// node_modules/([^/]+)", code))
    packages |= set(re.findall(r"Adapted from ([\w-]+) \d", code))
    packages |= {name.replace("+", "/") for name in re.findall(r"(?m)^// \\0(@[^@]+)@", code)}
    packages |= set(re.findall(r"var import_(\w+) = ", code))
    assert packages | {"docx"} == named("docx")


@pytest.mark.parametrize("library", MARKERS)
def test_a_library_has_a_notice_exactly_if_it_is_in_the_interpreter(library):
    is_inside = MARKERS[library] in interpreter()
    assert is_inside == (library in named("pyodide", "python"))


def test_every_copyright_line_of_the_standard_library_is_kept():
    """Compiling a module drops its comments, and its notice with them."""

    def words(text):
        return " ".join(re.findall(r"\w+", text.lower()))

    library = b"\n".join(unzipped((PYODIDE / "python_stdlib.zip").read_bytes()).values())
    lines = re.findall(r"(?i)(?:copyright(?:text:)?|\(c\)) +\d{4}.*", library.decode())
    notice = words(NOTICES["python"])
    assert len(lines) > 50
    assert {line for line in lines if words(line) not in notice} == set()


def test_the_notices_name_the_pinned_versions():
    pins = json.loads((ROOT / "package.json").read_bytes())["dependencies"]
    built = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    assert {name: text.partition("\n")[0] for name, text in NOTICES.items()} == {
        "chardet": f"Notices for chardet {version('chardet')}",
        "codemirror": f"Notices for the CodeMirror in PyScript {pins['@pyscript/core']}",
        "docx": f"Notices for docx {pins['docx']}",
        "prism": f"Notices for Prism {pins['prismjs']}",
        "pyodide": f"Notices for Pyodide {pins['pyodide']}",
        "pyscript": f"Notices for PyScript {pins['@pyscript/core']}",
        "python": f"Notices for Python {built['python']}",
        "uqr": f"Notices for uqr {pins['uqr']}",
    }
    emscripten = built["platform"].removeprefix("emscripten_").replace("_", ".")
    assert f"Emscripten {emscripten}" in named("pyodide")


@pytest.mark.parametrize("name", sorted(NOTICES))
def test_the_contents_list_the_sections(name):
    title, label, contents, *_ = NOTICES[name].split("\n\n")
    assert label == "Contents", title
    assert squeezed(contents) == " ".join(headings(NOTICES[name]))


def test_about_links_to_every_notice_and_shows_those_of_the_data():
    linked = re.findall(r'href="\{\{ folder \}\}/static/licences/(\w+)\.txt"', ABOUT)
    shown = re.findall(r'<pre lang="en">\{\{ data/licences/(\S+) \}\}', ABOUT)
    assert sorted(linked) == sorted(NOTICES)
    assert sorted(shown) == sorted(path.name for path in (DATA / "licences").iterdir())


def test_the_list_of_offensive_words_has_the_credit_that_cc_by_asks_for():
    credit = (DATA / "licences/credits.txt").read_text("utf-8")
    creator, source = "© 2012–2020 Shutterstock, Inc.", "https://github.com/LDNOOBW/"
    licence, change = "https://creativecommons.org/licenses/by/4.0/", "We changed it"
    assert [part for part in (creator, source, licence, change) if part not in credit] == []
