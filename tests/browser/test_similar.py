"""Similar work in the page: the list of pairs, and one pair side by side."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from marker.similarity.pairs import similar_pairs
from tests.browser.player import DESKTOP, PHONE
from tests.programs.faults import RIGHT
from tools.project import ROOT

pytestmark = pytest.mark.slow
MENU, RETYPED = (
    (ROOT / f"tests/programs/{name}.py").read_text("utf-8") for name in ("menu", "retyped")
)
ODD = "<img src=x>"


def hand_over(player, programs):
    """Add some programs to the class, and stop the marker, which these tests do not need."""
    with ZipFile(data := BytesIO(), "w") as archive:
        for name, code in programs.items():
            archive.writestr(f"{name}.py", code)
    upload = {"name": "class.zip", "mimeType": "application/zip", "buffer": data.getvalue()}
    player.page.set_input_files("[data-testid=submissions-file]", upload)
    player.press("Stop")


def names(player):
    return expect(player.page.locator("#similar-pairs b"))


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP])
def test_a_pair_is_read_side_by_side_with_the_keyboard(new_player, viewport):
    player = new_player(viewport=viewport).open("view=teach")
    page, copy = player.page, RETYPED.replace("return ch", "return ch  # <b>mine</b>")
    programs = {"Ann": RIGHT, "Bo": MENU, f"Cy {ODD}": copy, "Di": "print(1)"}
    hand_over(player, programs)
    names(player).to_have_text(["Ann", f"Cy {ODD}"])
    [pair] = similar_pairs({name: {"a.py": code} for name, code in programs.items()})
    expect(page.locator("#similar-pairs .badge")).to_have_text(f"{pair.share:.0%} in common")
    expect(page.locator("#similar-short p")).to_have_text("Di")
    assert player.axe_violations() == [] and player.overflow() <= 0

    page.locator("#similar-pairs button").press("Enter")
    left, right = (page.locator(f"#pair-{side} [aria-current]") for side in ("left", "right"))
    expect(page.locator("#pair-place")).to_contain_text("Passage 1 of")
    expect(left.last).to_have_text("return letter")
    expect(right.last).to_have_text("return ch  # <b>mine</b>")
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator("#pair-place")).to_contain_text("Passage 3 of")
    for line in left.first, right.first:
        expect(line).to_be_in_viewport()
    assert player.axe_violations() == []
    for _ in range(3):
        player.press("Previous")
    expect(page.locator("#pair-place")).to_contain_text(re.compile(r"Passage (\d) of \1"))
    page.keyboard.press("Escape")
    expect(page.locator("#similar-pairs button")).to_be_focused()


def test_the_list_follows_the_class_in_every_tab(player):
    page, summary = player.page, player.page.locator("#similar-summary")
    hand_over(player.open("view=teach"), {"Ann": RIGHT, "Bo": MENU})
    expect(summary).to_contain_text("No two programs")
    other = player.another_tab().open("view=teach")
    hand_over(other, {"Cy": RIGHT, "Di": MENU})
    names(player).to_have_text(["Ann", "Cy", "Bo", "Di"])

    page.locator("#similar-pairs button").first.click()
    other.page.click("#marker-clear")
    expect(page.locator("#pair")).to_be_hidden()
    for each in player, other:
        expect(each.page.locator("#similar")).to_be_hidden()
    other.page.click("#undo-now")
    for each in other, player, player.reload():
        names(each).to_have_text(["Ann", "Cy", "Bo", "Di"])


def test_a_long_list_unfolds_and_marks_do_not_start_it_again(player):
    page, pairs = player.page, player.page.locator("#similar-pairs button")
    hand_over(player.open("view=teach"), dict.fromkeys("ABCDEF", RIGHT))
    expect(page.locator("#similar-summary")).to_have_text("15 pairs are worth a look.")
    expect(pairs).to_have_count(12)
    player.press("Show more")
    expect(pairs.nth(12)).to_be_focused()

    page.evaluate("""() => new MutationObserver(() => { window.wasRedrawn = true; })
      .observe(document.getElementById("similar-summary"), { attributes: true })""")
    player.press("Go on")
    expect(page.locator("#marker-status")).to_contain_text("All 6 submissions are marked")
    assert pairs.count() == 15 and not page.evaluate("window.wasRedrawn")
