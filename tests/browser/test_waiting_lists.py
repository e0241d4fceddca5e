"""A list that waits for an answer: nothing that was said about it goes without the user's say."""

from playwright.sync_api import expect

from tests.browser.test_preview import UNMARKED, WRAPPED, kept, stored
from ui.views.lists.open_list import LARGEST_KEPT

WOULD_ASK = '!dispatchEvent(new Event("beforeunload", { cancelable: true }))'


def reload_unasked(player):
    player.page.wait_for_function(f"!({WOULD_ASK})")
    player.reload().page.click("#options summary")


def is_asked_on_reload(player):
    """Reload, and tell the browser's own question that the user wants to stay."""
    with player.page.expect_event("dialog") as asked:
        player.page.once("dialog", lambda dialog: dialog.dismiss())
        player.page.evaluate("setTimeout(() => location.reload())")
    return asked.value.type == "beforeunload"


def test_it_outlasts_a_reload_a_second_drop_and_a_discard_that_is_undone(player):
    page = player.open().page
    player.give_file(UNMARKED.encode(), "fruit.txt").to_contain_text("question")
    page.fill("#lists-name", "Week 2")
    player.press("Drop “pear”")
    reload_unasked(player)
    player.press("My lists…")
    player.press("Open Week 2")
    kept(page).to_have_text(["apple", "plum"])
    stored(page).to_have_count(0)

    player.press("Discard")
    expect(page.locator("#lists-card")).to_be_hidden()
    page.click("#undo-now")
    expect(page.locator("#lists-waiting b")).to_have_text(["Week 2"])
    assert player.axe_violations() == []

    player.give_file(UNMARKED.encode(), "fruit.txt").to_contain_text("question")
    kept(page).to_have_text(["apple", "plum"])
    expect(page.locator("#lists-waiting-part")).to_be_hidden()
    player.accept_list().to_contain_text("Read 2 words")
    reload_unasked(player)
    player.press("My lists…")
    stored(page).to_have_text(["Week 2"])
    expect(page.locator("#lists-waiting-part")).to_be_hidden()


def test_two_tabs_follow_each_others_corrections_and_store_it_once(player):
    page = player.open().page
    player.give_file(UNMARKED.encode(), "fruit.txt").to_contain_text("question")
    other = player.another_tab().open()
    other.page.click("#options summary")
    other.press("My lists…")
    other.press("Open fruit")
    other.press("Drop “pear”")
    kept(page).to_have_text(["apple", "plum"])
    player.press("Drop “plum”")
    kept(other.page).to_have_text(["apple"])
    player.accept_list().to_contain_text("Read one word")
    expect(other.page.locator("#lists-card")).to_be_hidden()
    stored(other.page).to_have_text(["fruit"])


def test_the_browser_asks_before_typing_or_a_huge_files_corrections_are_lost(player):
    page = player.open().page
    player.give_file(b"ally\nbeta").to_contain_text("saved")
    player.press("Edit “ally”")
    assert not page.evaluate(WOULD_ASK)
    player.field("Meaning").fill("a friend")
    assert is_asked_on_reload(player)
    player.press("Edit as text")
    page.fill("#lists-lines", "ally: a friend\nbeta\ncool")
    assert is_asked_on_reload(player)
    player.press("Save")
    expect(page.locator("#lists-status")).to_contain_text("Read 3 words")

    player.give_file(WRAPPED.encode().ljust(LARGEST_KEPT + 1, b"\n")).to_contain_text("question")
    assert not page.evaluate(WOULD_ASK)
    player.press("Drop “lake”")
    assert is_asked_on_reload(player)
    expect(page.locator("#lists-entries [data-corrected]")).to_contain_text("lake")
