"""The world that a program finds, and how its runs end."""

import pytest

from engine import built_in
from marker.console import CUT, Console, GaveUp
from marker.dictionary import WORDS
from marker.finding import failure_of
from marker.sandbox import DenoSandbox
from marker.submissions import Submission
from tests.awaiting import run
from tests.marker.running import MAIN, run_of, runs_of, runs_of_each
from tests.programs.faults import RIGHT

IMPORTS = "import codecs, csv, io, json, os, pathlib, sys\n"
WAYS_TO_LOOK = [
    "open(NAME).read()",
    "io.open(NAME, 'rb').read()",
    "codecs.open(NAME, 'r', 'utf-8').read()",
    "os.path.exists(NAME)",
    "os.path.isfile(NAME)",
    "os.path.getsize(NAME)",
    "os.access(NAME, os.R_OK)",
    "os.open(NAME, os.O_RDONLY)",
    "pathlib.Path(NAME).read_text()",
    "pathlib.Path(NAME).exists()",
    "(pathlib.Path(__file__).parent / NAME).resolve().is_file()",
]


def assert_each_prints(text, runs):
    printed = {code: (run.screens[-1].strip(), run.error.message) for code, run in runs.items()}
    assert {code: found for code, found in printed.items() if found != (text, "")} == {}


@pytest.mark.parametrize(
    "name", ["words.txt", "data/list", "../w.txt", "/usr/share/dict/words", r"C:\Users\张\w.txt"]
)
def test_a_missing_file_is_missing_until_it_is_named_as_the_word_list(name):
    head = f"{IMPORTS}NAME = {name!r}\n"
    programs = [f"{head}print(bool({way}))" for way in WAYS_TO_LOOK]
    runs = runs_of_each(programs).values()
    assert not any("True" in run.screens[0] for run in runs)
    [[lacked]] = {run.lacked for run in runs}
    assert lacked == name.replace("\\", "/")
    assert_each_prints("True", runs_of_each(programs, launch=MAIN._replace(word_list=lacked)))


def test_only_the_word_list_is_replaced():
    code = """
import traceback
try: import absent
except ImportError: traceback.format_exc()
try: open("score.txt")
except FileNotFoundError: print("no score")
print(open("data\\\\Art.TXT", encoding="gbk").read())
print(*(len(open(name).read().split()) for name in ("dictionary.txt", "data/own.txt", "w.txt")))"""
    with_list, without = runs_of(
        code,
        (MAIN._replace(word_list="w.txt"), ()),
        (MAIN, ()),
        files={"data/art.txt": "气球"},
        lists=["data/own.txt"],
    )
    assert with_list.screens[0].split() == ["no", "score", "气球", *[str(len(WORDS))] * 3]
    assert (with_list.lacked, without.lacked) == (("score.txt",), ("score.txt", "w.txt"))


def test_a_word_list_can_be_read_in_any_encoding_and_as_json_or_csv():
    ways = [
        "open('dictionary.txt', encoding='utf-16').read().split()",
        "open('dictionary.txt', 'r', -1, 'gbk').readlines()",
        "codecs.open('dictionary.txt', 'rb', 'utf-16').readlines()",
        "pathlib.Path('dictionary.txt').read_text('utf-8-sig').split()",
        "json.load(open('words.json'))",
        "[row[0] for row in csv.reader(open('words.csv', newline=''))]",
    ]
    programs = [f"{IMPORTS}print(len({way}))" for way in ways]
    assert_each_prints(str(len(WORDS)), runs_of_each(programs, lists=["words.json", "words.csv"]))


def test_what_a_program_writes_lasts_for_one_run():
    code = """
import os, sqlite3
print(sorted(os.listdir()), os.listdir("/tmp"), open("notes.txt").read(), end=" ")
for name in "score.txt", "notes.txt", "/tmp/trace", "D:\\\\saves\\\\game.txt":
    with open(name, "a") as file:
        file.write("7")
print(open("score.txt").read(), open("notes.txt").read(), end="")
sqlite3.connect("scores.db").execute("create table scores (name)")
os.remove("dictionary.txt")
left_open = open("notes.txt", "a")
left_open.write("late")
input()"""
    requests = [(MAIN._replace(seed=seed), ()) for seed in range(3)]
    runs = runs_of(code, *requests, files={"notes.txt": "a"})
    assert {run.screens for run in runs} == {
        ("['dictionary.txt', 'main.py', 'notes.txt'] [] a 7 a7",)
    }


SPINNER = """
import threading, time
done = False
def spin():
    while not done:
        time.sleep(0.1)
thread = threading.Thread(target=spin)
thread.start()
done = True
thread.join()
"""
LOADER = """
import threading, time
words = []
thread = threading.Thread(target=lambda: (time.sleep(1), words.append("a")))
thread.start()
while thread.is_alive() or not words:
    time.sleep(0.1)
"""
ASYNC = """
import asyncio
async def main():
    await asyncio.gather(asyncio.sleep(60), asyncio.sleep(1))
    return await asyncio.to_thread(real_input)
real_input, input = input, lambda: asyncio.run(main())
"""
HABITS = [
    "sys.stdin.reconfigure(encoding='gbk'); sys.stdout.reconfigure(encoding='gbk')",
    "input = lambda: sys.stdin.buffer.readline().decode().strip()",
    "input = lambda: next(iter(sys.stdin)).strip()",
    "input = lambda: os.read(sys.stdin.fileno(), 100).decode().strip()",
    "sys.stdin = io.TextIOWrapper(sys.stdin.buffer, encoding='utf-8')",
    "sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')",
    "sys.stdout = codecs.getwriter('utf-8')(sys.stdout.detach())",
    "sys.stdout = os.fdopen(sys.stdout.fileno(), 'w', 1)",
    "sys.stdout = sys.__stdout__; sys.stdout.isatty(); os.isatty(sys.stdin.fileno())",
    "from getpass import getpass; input = lambda: getpass('')",
    "import curses; curses.setupterm(); curses.tigetnum('colors') > 2",
    "import readline; readline.parse_and_bind('tab: complete')",
    "import signal; signal.signal(signal.SIGINT, print); signal.alarm(30)",
    "import locale; locale.setlocale(locale.LC_ALL, 'zh_CN.UTF-8')",
    "import shutil; shutil.get_terminal_size(); os.get_terminal_size()",
    "import platform; platform.system(); os.system('cls')",
    "import subprocess; subprocess.run('cls', shell=True, check=True).returncode",
    "import subprocess; subprocess.call('clear'); os.popen('stty size').read()",
    "import webbrowser; webbrowser.open('help.html'); webbrowser.open_new_tab('help.html')",
    "os.startfile('help.txt')",
    "import cgitb, imp; from distutils.log import error; from curses.ascii import isalpha",
    "from turtle import *; from tkinter import Tk; from lib2to3.pgen2 import token",
    "from colorama import Fore, init; init(); print(Fore.RED, end='')",
    "import threading; threading.Timer(30, exit).start()",
    "from concurrent.futures import *; ThreadPoolExecutor().submit(int).result()",
    "import time\nend = time.time() + 2\nwhile time.time() < end: pass",
    "import hashlib, uuid, decimal, statistics, unicodedata, webbrowser, unittest, ctypes",
    SPINNER,
    SPINNER.replace("time.sleep(0.1)", "threading.Event().wait(0.1)"),
    LOADER,
    ASYNC,
]


def test_a_habit_of_real_programs_stops_none():
    programs = [f"{IMPORTS}{habit}\nprint(input())" for habit in HABITS]
    assert_each_prints("继续", runs_of_each(programs, "继续"))


def test_a_missing_package_matters_only_when_it_is_used():
    code = "import numpy.linalg\ninput()\nnumpy.zeros(3)"
    launch = MAIN._replace(missing=("numpy",))
    runs = runs_of(code, (launch, ()), (launch, ("",)), (MAIN, ()))
    assert [(run.error.message, run.error.line) for run in runs] == [
        ("", 0),
        ("numpy", 3),
        ("numpy", 1),
    ]


def test_a_wait_that_only_a_real_thread_could_end_is_no_hang():
    with pytest.raises(GaveUp):
        run_of("import queue\nqueue.Queue().get()")


def test_chance_the_clock_and_modules_repeat_and_the_engine_cannot_be_imported():
    code = """import datetime, logging, os, random, secrets, time, code
logging.basicConfig(level=logging.INFO)
random.seed(a=time.time())
print(random.random(), random.Random().random(), secrets.token_hex(), os.urandom(4), {*"abcdefg"})
code.games += 1
logging.info(code.games)
start = time.time()
time.sleep(3600)
print(3600 < time.time() - start < 3601, time.time() < time.time(), datetime.datetime.now())
import engine"""
    requests = [(MAIN, ("a" * i,)) for i in range(3)]
    _, first, second = runs_of(code, *requests, files={"code.py": "games = 0"})
    assert first == second and first.error.message == "engine"
    assert "INFO:root:1\nTrue True 2026-01-0" in first.screens[0]


def test_a_coding_line_garbles_neither_the_main_file_nor_a_module():
    heads = [f"# coding: {name}\n" for name in ("cp1250", "shift_jis", "utf-8", "unknown")]
    programs = [head + "import marker\nprint('żółć 単語', marker.TEXT)" for head in heads]
    files = {"marker.py": heads[0] + "TEXT = 'żółć 単語'"}
    assert_each_prints("żółć 単語 żółć 単語", runs_of_each(programs, files=files))


def test_a_reply_is_typed_by_the_runner_and_joins_the_next_screen():
    launch = MAIN._replace(replies=((("main.py:1",), "ok"),))
    [found] = runs_of("input('Press: ')\ninput('Letter: ')", (launch, ()))
    assert (found.screens, found.call_sites) == (("Press: ok\nLetter: ",), ({"main.py:2"},))


def test_a_bare_except_cannot_keep_a_run_going():
    nested = """def ask():
    while True:
        try: input()
        except: pass
while True:
    try: ask()
    except: print("again")"""
    runs = runs_of_each([nested, "input()\ninput()"], "a").values()
    assert {(run.ending, run.screens) for run in runs} == {("waiting", ("", ""))}


def test_a_talkative_program_is_cut_and_only_endless_output_floods():
    code = """while True:
    print("Board")
    for i in range(10_000):
        print("word", i)
    input("Letter: ")"""
    long_game = run_of(code, *"abcdefghijklmnopqrstuvwxyz" * 2)
    assert long_game.ending == "waiting" and len(set(long_game.screens)) == 1
    head, tail = long_game.screens[0].split(CUT)
    assert head.startswith("Board\nword 0\n") and tail.endswith("word 9999\nLetter: ")
    assert tail.startswith("word ") and len(head + tail) < 10_000
    floods = [
        "while True: print('x' * 9)",
        "while True:\n    try: print('x' * 99)\n    except: pass",
    ]
    assert {run.ending for run in runs_of_each(floods).values()} == {"flooded"}


def test_a_hang_names_its_input_and_its_loop_and_leaves_later_runs_alone():
    code = "import rules\nwhile True:\n    rules.check(input())"
    rules = """def is_long(word):
    return len(word) > 137

def check(typed):
    while typed == "137":
        try:
            for word in ["a"] * 400:
                is_long(word)
        except:
            pass"""
    hang, later = runs_of(code, (MAIN, ("5", "137")), (MAIN, ("5",)), files={"rules.py": rules})
    assert (hang.ending, later.ending) == ("hung", "waiting")
    assert failure_of(hang).values == {"typed": "137", "file": "rules.py", "line": "5"}
    assert failure_of(run_of("while True: pass"))[:2] == ("fail", "why.hung.early")


def test_a_slow_start_is_no_hang():
    code = """words = open("dictionary.txt").read().split()
near = [(a, b) for a in words for b in words if sum(x != y for x, y in zip(a, b)) == 1]
input()"""
    assert run_of(code).ending == "waiting"


def test_a_program_can_be_played_on_the_full_list():
    async def play():
        async with DenoSandbox() as sandbox:
            console = Console(Submission("one", {"main.py": RIGHT}, []), sandbox, built_in("full"))
            return await console.run(MAIN, ("8", "9", "y", "e"))

    assert "Tried: e" in run(play()).screens[-1]
