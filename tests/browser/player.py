"""A player at the real page, who reads it through the documented hooks."""

import re
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect

from tools.project import NODE_MODULES, ROOT

NINE = "words=nine&length=4&guesses=7"
PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 720}
PATIENCE_MS = 300_000  # only a failure waits this long, so a busy machine changes no verdict

expect.set_options(timeout=PATIENCE_MS)


SAVED_GAME = """JSON.parse(shell.device.read(
  "game." + JSON.parse(shell.tab.read("showing.game")).id
))"""


def copy_of_source(tmp_path_factory):
    """A copy of the project, from which a test may build a different site."""
    skipped = shutil.ignore_patterns(".*", "node_modules", "dist")
    return shutil.copytree(ROOT, tmp_path_factory.mktemp("copy") / "source", ignore=skipped)


@contextmanager
def players(browser, site):
    """Makes players, each with a profile of their own. At the end, none may have asked another
    origin for anything, or have met an error that the pattern `allowed` does not match."""
    contexts, problems = [], []

    def new_player(address=site, *, also=None, allowed=None, **options):
        def note_error(text):
            if not (allowed and re.search(allowed, text)):
                problems.append(text)

        def note_line(line):
            if line.type == "error":
                note_error(f"{line.text} ({line.location['url']})")

        defaults = {"viewport": DESKTOP, "locale": "en-US", "reduced_motion": "reduce"}
        context = browser.new_context(**{**defaults, "service_workers": "block", **options})
        context.set_default_timeout(PATIENCE_MS)
        contexts.append(context)
        origins = ["/".join(url.split("/")[:3]) + "/" for url in (address, also or address)]
        own = (*origins, *(f"blob:{origin}" for origin in origins), "data:")
        context.on("request", lambda r: r.url.startswith(own) or problems.append(r.url))
        context.on("weberror", lambda error: note_error(error.error.message))
        context.on("console", note_line)
        return Player(context.new_page(), address)

    yield new_player
    for context in contexts:
        context.close()
    assert not problems, "\n".join(problems)


class Player:
    def __init__(self, page, address):
        self.page, self.address = page, address
        self.status = page.get_by_test_id("status")

    def open(self, query=""):
        self.page.goto(f"{self.address}?{query}" if query else self.address)
        return self.wait()

    def reload(self):
        self.page.reload()
        return self.wait()

    def wait(self, mark="data-ready"):
        self.page.wait_for_selector(f"html[{mark}]", state="attached")
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def field(self, name):
        return self.page.get_by_label(name, exact=True).filter(visible=True)

    def type(self, letters):
        self.page.keyboard.type(letters)

    def hook(self, name, attribute="data-value"):
        return self.page.get_by_test_id(name).get_attribute(attribute)

    @property
    def state(self):
        """The pattern, the guesses left and the letters tried."""
        expect(self.page.get_by_test_id("pattern")).to_be_visible()
        guessed = self.page.get_by_test_id("guessed").text_content()
        return self.hook("pattern", "data-pattern"), int(self.hook("left")), guessed

    @property
    def result(self):
        return self.hook("status", "data-status"), self.page.get_by_test_id("answer").inner_text()

    def summary(self):
        """Unfold the grades against perfect play, and give what they come to."""
        self.page.click("#grades-fold summary")
        expect(self.page.locator("#review-proof")).to_have_attribute("data-text", "review.proved")
        return self.page.inner_text("#grades-summary")

    def overflow(self):
        """How many pixels the page is wider than the screen."""
        return self.page.evaluate("document.documentElement.scrollWidth - innerWidth")

    def axe_violations(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8"))
        violations = self.page.evaluate("axe.run()")["violations"]
        return [(v["id"], node["html"]) for v in violations for node in v["nodes"]]

    def set_up(self, **settings):
        """Start a game from the set-up, without loading the page again."""
        page = self.page
        if page.locator("#board").is_visible():
            page.click("#new-game" if self.result[0] == "playing" else "#change")
        page.evaluate("document.getElementById('options').open = true")
        usual = {"words": "nine", "host": "greedy", "length": 4, "guesses": 7, "cost": "every"}
        settings = usual | settings
        for name in "words", "host":
            page.select_option(f"#{name}", settings[name])
        for name in "length", "guesses":
            page.fill(f"#{name}", str(settings[name]))
        page.set_checked("#cost", settings["cost"] == "miss")
        page.click("#start")
        return self

    def switch_to(self, language):
        while self.page.get_attribute("html", "lang") != language:
            self.page.click("#language")

    def hold(self, pattern):
        """Keep the requests that match waiting. Gives the list in which their routes gather."""
        held = []
        self.page.route(pattern, lambda route: held.append(route))
        return held

    def another_tab(self):
        return Player(self.page.context.new_page(), self.address)

    def download(self, button):
        with self.page.expect_download() as download:
            self.press(button)
        return download.value.path().read_bytes()

    def give_file(self, data, name="unit.txt"):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
        self.page.get_by_test_id("wordlist-file").set_input_files(file)
        return expect(self.page.locator("#lists-status"))

    def accept_list(self):
        """Answer each question about a list with the reading that is shown, until it is stored."""
        answer = self.page.locator("#lists-question").locator("button:has(em), [value=accept]")
        done = self.page.locator("#lists-status [data-text='lists.kept']")
        while True:
            expect(done.or_(answer).first).to_be_visible()
            if not answer.count():
                return expect(self.page.locator("#lists-status"))
            answer.click()

    def experiment(self, tab, **fields):
        """Press Run in the Lab. Gives what to expect of its status."""
        self.press("Lab")
        self.page.wait_for_selector("#lab")
        self.page.check(f"[name=experiment][value={tab}]")
        for name, value in fields.items():
            if name in ("guessers", "hosts", "rivals"):
                for box in self.page.locator(f"#lab [name={name}]").all():
                    box.set_checked(box.get_attribute("value") in value.split())
            elif name in ("words", "cost", "ties", "guesser", "player"):
                self.page.select_option(f"#lab-{name}", value)
            else:
                self.page.fill(f"#lab-{name}", str(value))
        self.page.click("#lab-run")
        return expect(self.page.locator("#lab-status"))
