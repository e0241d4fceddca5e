"""Where the pieces of a vocabulary lesson meet: a stored list, the builder, and a pupil's phone."""

import re

from playwright.sync_api import expect

from tests.browser.player import PHONE
from ui.model.link import short_query

ANIMALS = "ant 蚂蚁\nbee 蜜蜂\ncat 猫\ndog 狗\nelk 麋鹿\nfox 狐狸\nhen 母鸡"


def test_a_part_of_a_list_shows_where_it_ends_and_keeps_its_id_after_a_scorm_download(player):
    page = player.open("view=teach").page
    page.route("**/*embed=1*", lambda route: route.fulfill(body="", content_type="text/html"))
    page.check("#start-words")
    player.give_file(ANIMALS.encode()).to_contain_text("saved")
    player.press("Done")
    page.fill("#lesson-from", "2")
    page.fill("#lesson-to", "6")
    sample = expect(page.locator("#lesson-sample li"))
    sample.to_have_text(["bee 蜜蜂", "cat 猫", "…", "fox 狐狸"])
    page.fill("#lesson-to", "4")
    sample.to_have_text(["bee 蜜蜂", "cat 猫", "dog 狗"])
    expect(page.locator("#lesson .talk:visible")).to_have_count(0)

    player.download("Download for SCORM")
    facts = player.reload().page.locator("#lessons [aria-current] small span")
    expect(facts.last).to_have_text(re.compile("^[0-9a-f]{6}$"))


def test_the_first_screen_of_a_german_lesson_has_every_key_on_a_phone(new_player):
    entries = "die Straße\tstreet\ndas Mädchen\tgirl"
    link = {"lesson": "words", "entries": entries, "clue": "start", "title": "Week 3"}
    page = new_player(viewport=PHONE).open(short_query(link)).page
    expect(page.locator("#intro")).to_be_visible()
    expect(page.locator("#keys [value=ß]")).to_be_in_viewport(ratio=1)
