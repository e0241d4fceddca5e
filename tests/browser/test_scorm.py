"""A lesson in a course: what the page says, against what the platform's server holds."""

import json
from io import BytesIO
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import FAST_START_FLAGS
from tests.browser.moodle import moodle_serving
from tests.browser.player import PHONE, Player, players
from tests.browser.test_lessons import THREE, build, next_round, play_round
from tests.ui.lessons import longest_attempt, record_of
from tools.install import find_chromium
from tools.project import NODE_MODULES, SITE
from tools.serve import serving
from ui.model.lesson.codes import codes_in
from ui.model.link import short_query
from ui.platform.course import SCORE, STATUS, SUSPEND_DATA
from ui.storage import suspend_data

TERMS = ["cat", "ice cream", "wi-fi"]
NETWORK_ERRORS = r"Failed to load resource.*/(player|commit)\)"  # which the browser logs
# What the first release stored for the lesson THREE: one round lost, and "q" tried in the next.
VERSION_1 = (
    "eNpNzUEKg0AQRNGrSK0lECIGvEo6yKCFutDRbiMh4t2lI4LL_yioFaPGRml2y0POR4YCq2ChWhcHQZHc00RgZO3x9Ojj"
    "QvMSTL_vJHAcNVRzV9H99b5Kedkf2zbYH-vyuJj1Q_ch9Dx3G7YdHwcxPA0"
)


@pytest.fixture
def moodle():
    with moodle_serving(SITE) as moodle:
        moodle.launch = "index.html?" + short_query(THREE | {"scorm": "1"})
        yield moodle


class Student:
    def __init__(self, new_player, moodle, **options):
        self.page = new_player(moodle.address, allowed=NETWORK_ERRORS, **options).page
        self.game, self.address = self.page.frame_locator("iframe"), moodle.address
        self.report = self.game.locator("#end-course")
        self.trouble = self.game.locator("#course-trouble")
        self.notices = self.game.locator("#notices")
        self.page.goto(self.address)
        self.game.locator("#board:visible, #end:visible").wait_for()

    def play(self, results):
        """Win a round for each "+", and lose one for each "-"."""
        for result in results:
            play_round(self.game, TERMS, is_lost=result == "-")
            next_round(self.game)

    def press(self, name):
        self.game.get_by_role("button", name=name, exact=True).click()

    def start_again(self):
        self.press("Start again")
        self.press("Start a new attempt")

    def is_told(self, state):
        expect(self.report).to_be_visible()
        expect(self.report).to_have_attribute("data-state", state)

    def is_in_round(self, text):
        expect(self.game.get_by_test_id("round")).to_have_text(text)

    @property
    def code(self):
        """The name and the score in the result code."""
        expect(field := self.game.get_by_test_id("result-code")).to_be_visible()
        (code,) = codes_in(field.input_value())
        return code.name, code.claimed

    def leave(self):
        self.page.evaluate("document.querySelector('iframe').remove()")

    def come_back(self):
        self.page.goto(self.address)


def test_only_a_later_launch_confirms_a_score(new_player, moodle):
    student = Student(new_player, moodle)
    student.play("+-+")
    student.is_told("sent")
    expect(student.report).to_contain_text("67%, was sent, but this page cannot see")
    assert moodle.grade == ("completed", "67") and student.code == ("Doe, Jane", 2)

    commits = "calls.filter(name => name === 'LMSCommit').length"
    before = student.page.evaluate(commits)
    student.game.locator("#end-name").clear()
    student.game.locator("#end-name").press_sequentially("Jane")
    assert student.page.evaluate(commits) == before  # each would hold up the typing
    student.game.locator("#end-name").blur()

    moodle.mode = "normal"
    student.come_back()
    student.is_told("confirmed")
    expect(student.report).to_contain_text("Your course has your best score: 67%.")
    assert student.code == ("Jane", 2)


@pytest.mark.parametrize("fault", ["refuse", "drop"])  # the commit returns "false", or throws
def test_a_failed_score_is_told_and_then_really_sent_again(new_player, moodle, fault):
    student = Student(new_player, moodle, viewport=PHONE)
    student.play("+-")
    moodle.fault = fault
    student.play("+")
    student.is_told("failed")
    assert moodle.grade == ("incomplete", None) and student.code == ("Doe, Jane", 2)
    frame = Player(student.page.frames[1], "")
    assert frame.axe_violations() == [] and frame.overflow() <= 0

    student.press("Send again")
    student.is_told("sending")
    student.is_told("failed")
    moodle.fault = None
    student.press("Send again")
    student.is_told("sent")
    assert moodle.grade == ("completed", "67")
    student.come_back()
    student.is_told("confirmed")
    assert student.code == ("Doe, Jane", 2)


def test_a_commit_that_throws_leaves_the_board_playing(new_player, moodle):
    student = Student(new_player, moodle)
    moodle.fault = "drop"
    student.play("+")
    student.is_in_round("2 of 3")
    expect(student.trouble).to_contain_text("Saving to your course failed")
    expect(student.notices).to_be_hidden()
    expect(student.game.locator("#course-retry")).to_have_text("Try again")
    moodle.fault = None
    student.game.locator("#course-retry").press("Enter")
    expect(student.trouble).to_be_hidden()
    expect(student.game.locator("#board")).to_be_focused()
    Student(new_player, moodle).is_in_round("2 of 3")  # on another device


def test_a_platform_whose_every_call_throws_still_ends_in_a_code(new_player, moodle):
    student = Student(new_player, moodle)
    student.page.evaluate("throwing = Object.keys(API)")
    student.play("+++")
    student.is_told("failed")
    assert moodle.grade == ("incomplete", None) and student.code == ("Doe, Jane", 3)
    student.page.evaluate("throwing = []")
    student.press("Send again")
    student.is_told("sent")
    assert moodle.grade == ("completed", "100")


@pytest.mark.parametrize("method", ["LMSInitialize", "LMSGetValue"])
def test_a_platform_that_cannot_be_read_is_sent_nothing(new_player, moodle, method):
    moodle.stored, moodle.mode = {STATUS: "completed", SCORE: "100"}, "normal"
    moodle.settings["throwing"] = [method]
    student = Student(new_player, moodle)
    expect(student.notices).to_contain_text("could not connect")
    student.play("+--")
    student.game.locator("#end-name").fill("Jane")
    assert student.code == ("Jane", 1)
    expect(student.report).to_be_hidden()
    student.leave()
    assert student.page.evaluate("new Set(calls).size") <= 2
    assert moodle.grade == ("completed", "100")


@pytest.mark.parametrize("cure", ["button", "frame", "visit"])
def test_a_lost_beacon_is_never_called_saved(new_player, moodle, cure):
    moodle.settings |= {"usesBeacon": True, "reopens": True}
    student = Student(new_player, moodle)
    student.play("+-")
    moodle.fault = "refuse"
    play_round(student.game, TERMS)
    moodle.wait_until(lambda: any(SCORE in changes for changes in moodle.lost))
    moodle.fault = None
    next_round(student.game)
    student.is_told("sent")
    expect(student.report).to_contain_text("cannot see whether it arrived")
    assert moodle.grade == ("incomplete", None) and student.code == ("Doe, Jane", 2)

    if cure == "button":
        student.press("Send again")
    elif cure == "frame":  # the API now answers 67, though the server has no score
        student.page.evaluate("document.querySelector('iframe').contentWindow.location.reload()")
    else:
        moodle.wait_until(lambda: stored_attempt(moodle)["is_finished"])
        student.come_back()
    moodle.wait_until(lambda: moodle.grade == ("completed", "67"))
    student.is_told("sent")


def stored_attempt(moodle):
    return next(iter(suspend_data.decode(moodle.stored[SUSPEND_DATA]).attempts.values()))


def test_a_beacon_with_no_network_is_a_failure_that_mends_itself(new_player, moodle):
    moodle.settings["usesBeacon"] = True
    student = Student(new_player, moodle)
    student.play("++")
    student.page.context.set_offline(True)
    student.play("+")
    student.is_told("failed")
    assert moodle.grade == ("incomplete", None)
    student.page.context.set_offline(False)
    student.is_told("sent")
    moodle.wait_until(lambda: moodle.grade == ("completed", "100"))


def test_reporting_goes_on_after_the_back_button(browser, moodle):
    """Playwright turns the back/forward cache off, so this takes a browser of its own."""
    with (
        browser.browser_type.launch(
            executable_path=find_chromium(),
            args=FAST_START_FLAGS,
            ignore_default_args=["--disable-back-forward-cache"],
        ) as caching,
        players(caching, moodle.address) as new_player,
    ):
        student = Student(new_player, moodle)
        student.play("+")
        page = student.page
        page.evaluate("addEventListener('pageshow', e => window.wasCached = e.persisted)")
        page.goto(moodle.address.replace("player", "grades"))
        # Playwright loses track of a restored page's frames, so the rest is played by script.
        session = page.context.new_cdp_session(page)

        def run(script):
            asked = {"expression": script, "returnByValue": True}
            return session.send("Runtime.evaluate", asked)["result"].get("value")

        page.evaluate("setTimeout(() => history.back())")
        moodle.wait_until(lambda: run("window.wasCached"))
        assert not run("calls.includes('LMSFinish')")
        run("""setInterval(() => {
          const find = (selector) => frames[0].document.querySelector(selector);
          const next = find("#result:not([hidden]) #round-next");
          const tried = find("[data-testid=guessed]").textContent;
          const letter = [..."qzx"].find((each) => !tried.includes(each));
          if (find("#end[hidden]")) (next ?? find(`#keys [value=${letter}]`))?.click();
        }, 100)""")
        moodle.wait_until(lambda: moodle.grade == ("completed", "33"))
        assert run("frames[0].document.querySelector('#end-course').dataset.state") == "sent"


@pytest.mark.parametrize("reopens", [True, False])
def test_a_session_that_has_ended_is_reopened_or_told(new_player, moodle, reopens):
    moodle.settings["reopens"] = reopens
    student = Student(new_player, moodle)
    student.play("+")
    student.page.evaluate("API.LMSFinish('')")
    student.play("++")
    student.is_told("sent" if reopens else "failed")
    assert moodle.grade == (("completed", "100") if reopens else ("incomplete", None))
    assert student.code == ("Doe, Jane", 3)


def test_a_review_cannot_raise_a_grade(new_player, moodle):
    student = Student(new_player, moodle)
    student.play("+--")
    graded = dict(moodle.stored)
    student.come_back()
    expect(student.game.locator("#course-ungraded")).to_be_visible()
    assert student.code == ("Doe, Jane", 1)
    student.start_again()
    student.play("+++")
    expect(student.report).to_contain_text("stays at 33%")
    student.page.evaluate("API.LMSCommit('')")
    assert moodle.grade == ("completed", "33")
    assert moodle.stored[SUSPEND_DATA] == graded[SUSPEND_DATA]


@pytest.mark.parametrize(("mode", "credit"), [("browse", "credit"), ("normal", "no-credit")])
def test_a_preview_earns_nothing_then_or_later(new_player, moodle, mode, credit):
    moodle.mode, moodle.credit = mode, credit
    student = Student(new_player, moodle)
    expect(student.game.locator("#course-ungraded")).to_contain_text("Nothing you do now is saved")
    student.play("+++")
    expect(student.report).to_be_hidden()
    student.leave()
    assert student.page.evaluate("calls.at(-1)") == "LMSFinish"
    assert moodle.grade == ("browsed", None) and SUSPEND_DATA not in moodle.stored


def test_the_best_attempt_keeps_its_score_and_its_code(new_player, moodle):
    moodle.mode = "normal"
    student = Student(new_player, moodle)
    student.play("++-")
    student.start_again()
    student.play("---")
    student.is_told("sent")
    assert moodle.grade == ("completed", "67") and student.code == ("Doe, Jane", 0)
    student.come_back()
    student.press("Start again")
    student.game.locator("#attempts button").last.click()
    expect(student.game.get_by_test_id("lesson-score")).to_have_text("You found 2 of 3")
    assert student.code == ("Doe, Jane", 2)


@pytest.mark.parametrize("takes_only_ascii", [False, True])
def test_the_longest_lesson_resumes_in_place_or_says_where(new_player, moodle, takes_only_ascii):
    link, attempt = longest_attempt(rounds_played=298)
    saved = suspend_data.Saved({f"progress.{attempt.lesson.id}.1": record_of(attempt)})
    whole = suspend_data.encode(saved)
    assert len(whole) > suspend_data.LONGEST
    moodle.launch = "index.html?" + short_query(link | {"scorm": "1"})
    moodle.stored = {STATUS: "incomplete", SUSPEND_DATA: suspend_data.squeezed(whole)}
    moodle.settings["takesOnlyAscii"] = takes_only_ascii
    student = Student(new_player, moodle)
    student.is_in_round("299 of 300")
    student.game.locator("#keys [value=q]").click()
    expect(student.game.get_by_test_id("guessed")).to_have_text("q")
    student.page.evaluate("API.LMSCommit('')")
    assert ("no room to save" in student.notices.text_content()) == takes_only_ascii

    student.come_back()
    if takes_only_ascii:
        expect(student.notices).to_contain_text("had no room for all your progress")
        number = student.game.get_by_test_id("round").get_attribute("data-value")
        expect(student.notices).to_contain_text(f"from round {number}.")
    else:
        student.is_in_round("299 of 300")
        expect(student.game.get_by_test_id("guessed")).to_have_text("q")
        expect(student.notices).to_be_hidden()


def test_progress_that_the_first_release_stored_goes_on(new_player, moodle):
    moodle.stored = {STATUS: "incomplete", SUSPEND_DATA: VERSION_1}
    student = Student(new_player, moodle)
    student.is_in_round("2 of 3")
    expect(student.game.get_by_test_id("guessed")).to_have_text("q")
    student.play("++")
    student.is_told("sent")
    assert moodle.grade == ("completed", "67")


def test_damaged_progress_is_told_and_lowers_no_score(new_player, moodle):
    moodle.stored = {STATUS: "passed", SCORE: "80.5", SUSPEND_DATA: VERSION_1[:50]}
    moodle.mode = "normal"
    student = Student(new_player, moodle)
    expect(student.notices).to_contain_text("could not be read")
    student.play("+--")
    expect(student.report).to_contain_text("Your course has your best score: 80.5%.")
    assert moodle.grade == ("passed", "80.5")


PLATFORM = """<link rel="icon" href="data:,"><script src="scorm12.js"></script>
<script>
  window.API = new Scorm12API({ logLevel: 5 });
  if (localStorage.cmi) API.loadFromJSON(JSON.parse(localStorage.cmi));
  API.on("LMSCommit", () => localStorage.cmi = JSON.stringify(API.renderCMIToJSONObject().cmi));
  const errors = [];
  API.on("LMSSetValue", () => API.lastErrorCode === "0" || errors.push(API.lastErrorCode));
</script>
<iframe src="package/LAUNCH" width="800" height="620"></iframe>"""


def test_a_scorm_package_resumes_and_reports_to_an_outside_runtime(player, new_player, tmp_path):
    build(player.open(), "cat 猫\nice cream 冰淇淋\nwi-fi 无线网络", title="Unit <3> & more")
    package = ZipFile(BytesIO(player.download("Download for SCORM")))
    manifest = fromstring(package.read("imsmanifest.xml"))
    assert manifest.findtext(".//{*}title") == "Unit <3> & more"
    package.extractall(tmp_path / "package")
    launch = manifest.find(".//{*}resource").get("href")
    (tmp_path / "index.html").write_text(PLATFORM.replace("LAUNCH", launch))
    (tmp_path / "scorm12.js").write_bytes(
        (NODE_MODULES / "scorm-again/dist/scorm12.js").read_bytes()
    )

    terms = ["cat", "ice cream", "wi-fi"]
    with serving(tmp_path) as course:
        page = new_player(course).page
        page.goto(course)
        game = page.frame_locator("iframe")
        play_round(game, terms, is_lost=True)
        next_round(game)
        game.locator("#keys [value=q]").dispatch_event("click")
        expect(game.get_by_test_id("guessed")).to_have_text("q")
        page.evaluate("document.querySelector('iframe').remove()")  # the student leaves
        stored = json.loads(page.evaluate("localStorage.cmi"))["core"]
        assert (stored["lesson_status"], stored["exit"]) == ("incomplete", "suspend")
        assert page.evaluate("API.isTerminated()")

        page.reload()
        expect(game.get_by_test_id("round")).to_have_text("2 of 3")
        expect(game.get_by_test_id("guessed")).to_have_text("q")
        for _ in range(2):
            play_round(game, terms)
            next_round(game)
        expect(game.locator("#end-course")).to_contain_text("67%, was sent")
        stored = json.loads(page.evaluate("localStorage.cmi"))["core"]
        assert (stored["lesson_status"], stored["score"]["raw"]) == ("completed", "67")
        assert page.evaluate("errors") == []
