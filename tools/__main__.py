"""Build, serve, test and measure Evil Hangman. Each command installs what it needs."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Evil Hangman needs Python 3.11 or newer. Get it from https://www.python.org/.")

import argparse
import os
import subprocess

from marker import command as marking
from tools import figure as figures
from tools import install
from tools.book import build_books
from tools.build import build_site
from tools.daily import build_daily
from tools.examples import build_examples
from tools.hard_deals import build_hard_deals
from tools.lint import all_is_clean
from tools.project import ROOT, SITE, ToolError
from tools.serve import PORT, serve_forever
from tools.words import build_words


def serve(options: argparse.Namespace) -> int:
    """build the site and serve it on this computer"""
    build_site()
    serve_forever(SITE, options.port)


def build(options: argparse.Namespace) -> int:
    """write the site to dist/site/"""
    print(f"Built {build_site(address=options.address)} in {SITE}")
    return 0


def test(options: argparse.Namespace) -> int:
    """run the tests; other arguments go to pytest, and --other-browsers adds Firefox and WebKit"""
    workers = min((os.cpu_count() or 1) + 1, 4)  # one spare, since a browser test often waits
    return _with_browser_tools("pytest", f"-n{workers}", "--dist=worksteal", *options.rest)


def lint(_: argparse.Namespace) -> int:
    """check the Python with ruff and mypy, and the JavaScript with Biome and tsc"""
    return 0 if all_is_clean() else 1


def bench(options: argparse.Namespace) -> int:
    """measure speed and skill against baselines; name some benchmarks to run only those"""
    return _with_browser_tools("tools.bench", *options.rest)


def mark(options: argparse.Namespace) -> int | str:
    """mark students' programs"""
    install.marking_tools()
    return marking.main(options)


def figure(options: argparse.Namespace) -> int | str:
    """print a link's figure as HTML that stands alone"""
    if "." in options.link:  # it may name a file, and reading one needs chardet
        install.engine_packages()
    return figures.main(options)


def words(_: argparse.Namespace) -> int:
    """rebuild data/ from the pinned word packages"""
    install.node_packages()
    build_words()
    return 0


def book(_: argparse.Namespace) -> int:
    """prove par and the hardest positions of the built-in lists ahead of time"""
    build_books()
    return 0


def ladder(_: argparse.Namespace) -> int:
    """prove the best lines of the ladder's hardest deals ahead of time"""
    build_hard_deals()
    return 0


def daily(_: argparse.Namespace) -> int:
    """choose the daily deals again, which must give the same ones"""
    build_daily()
    return 0


def examples(_: argparse.Namespace) -> int:
    """run the Lab's experiments, for the worked examples that it opens on"""
    build_examples()
    return 0


def pictures(_: argparse.Namespace) -> int:
    """draw the picture for link previews, and the README's, from the built site"""
    return _with_browser_tools("tools.pictures")


def _with_browser_tools(module: str, *arguments: str) -> int:
    install.browser_tools()
    build_site()
    return subprocess.call([install.VENV_PYTHON, "-m", module, *arguments], cwd=ROOT)


def main() -> int | str:
    parser = argparse.ArgumentParser(prog="python -m tools", description=__doc__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    data_commands = words, book, daily, ladder, examples, pictures
    for command in serve, test, lint, build, bench, mark, figure, *data_commands:
        commands.add_parser(command.__name__, help=command.__doc__).set_defaults(run=command)
    commands.choices["serve"].add_argument("--port", type=int, default=PORT)
    marking.add_arguments(commands.choices["mark"])
    figures.add_arguments(commands.choices["figure"])
    where = "the site's public address, which link previews need"
    commands.choices["build"].add_argument("--address", default="", help=where)
    options, rest = parser.parse_known_args()
    if rest and options.run not in (test, bench):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    options.rest = rest
    try:
        outcome: int | str = options.run(options)
        return outcome
    except ToolError as error:
        return str(error)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
