"""What a shared result says, and its picture, with no browser."""

from dataclasses import replace
from xml.etree import ElementTree

import pytest

from engine import best_line
from engine.markup import to_markup
from tests.ui.test_progress import played, played_on
from ui.model.link import read_link
from ui.model.postcard import draw_postcard, public_address
from ui.model.postcard.lettering import Lettering, Style
from ui.model.settings import Settings
from ui.model.sharing import shared
from ui.platform.phrase import Phrase

LETTERING = Lettering("en", repr, lambda text, _: 8 * len(text))
LEVEL = Settings(level=7, seed=5)


def picture(finished, address=""):
    return to_markup(draw_postcard(shared(finished), address, LETTERING))


def test_a_shared_result_has_the_chase_and_a_challenge():
    cornered = played_on(played(Settings("nine", 4, 2), "eo"), "gcl")
    result = shared(cornered)
    assert (result.row, result.dodges) == ("⚪🟪💦⚪🟪🟪", len(cornered.alibis) - 1)
    assert (result.words_left, result.rating) == ([9, 3, 2, 1, 1, 1], [])
    link = read_link(result.query, ["en"])
    assert (link.game, link.to_beat, link.complaints) == (cornered.settings.game(), "5", [])


def test_a_level_is_rated_and_only_a_score_that_can_be_beaten_asks_for_that():
    line = best_line(LEVEL.game())
    flawless, slower = shared(played(LEVEL, line)), shared(played(LEVEL, f"z{line}"))
    best = Phrase("share.best", score=Phrase("score.miss", n=str(flawless.score)))
    assert (flawless.rating, flawless.dare.key) == (
        [Phrase("stars.count", n="3"), best],
        "share.dare.match",
    )
    assert (slower.rating[0].values["n"], slower.dare.key) == ("2", "share.dare.beat")
    lost = shared(played(LEVEL, "zqxjvwkfbygmphd"))
    assert (lost.rating, lost.dare.key) == ([best], "share.dare.lost")


@pytest.mark.parametrize(
    ("moves", "par", "dare"),
    [("eocgd", 5, "match"), ("zeocgd", 5, "beat"), ("zeocgd", None, "match")],
)
def test_under_own_rules_a_score_can_be_beaten_if_it_is_over_par(moves, par, dare):
    assert shared(played(Settings("nine", 4, 7), moves), par).dare.key == f"share.dare.{dare}"


def test_nothing_that_is_shared_tells_one_mystery_host_from_the_other():
    mysteries = [Settings("nine", 4, 2, host="mystery", seed=seed) for seed in range(9)]
    rounds = [played(settings, "zq") for settings in mysteries]
    assert {each.host for each in rounds} == {"honest", "greedy"}
    rounds += [played_on(each, "eocgd") for each in rounds if each.can_play_on]
    results = [shared(each) for each in rounds]
    assert all(result.query.endswith("beat=lost") for result in results)
    assert len({repr(result._replace(query="")) for result in results}) == 1
    assert len({picture(each) for each in rounds}) == 1


def test_the_picture_is_the_same_whatever_the_letters_and_their_places():
    one = played(Settings("list:cat,cot,dog", 3, 9), "zcato")
    other = played(Settings("list:bus,bis,pie", 3, 9), "qsubi")
    assert one.is_over and other.is_over and picture(one) == picture(other)


@pytest.mark.parametrize("moves", ["z", "zqxjvwkfbygmphdcunlsrtoiae"])
def test_the_picture_is_well_formed_and_its_address_stays_text(moves):
    finished = played(replace(Settings(), guesses=len(moves)), moves)
    drawn = ElementTree.fromstring(picture(finished, "example.org/<b>&"))
    assert "example.org/<b>&" in drawn.itertext()


def test_text_that_is_too_wide_shrinks_to_fit():
    sizes = [LETTERING.write("x" * n, 0, 0, Style(20), 80).attributes["font-size"] for n in (5, 20)]
    assert sizes == ["20", "10"]


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("https://example.org/?", "example.org"),
        ("https://ann:secret@example.org:8443/%E8%AF%BE/?", "example.org:8443/课"),
        *(
            (f"http://{host}/", "")
            for host in ("127.0.0.1:80", "[::1]", "10.0.0.7", "pc", "pc.local")
        ),
    ],
)
def test_only_a_public_address_is_shown(url, shown):
    assert public_address(url) == shown
