"""Choose the daily deals, and prove the best possible score of each."""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations, islice
from random import Random
from string import ascii_lowercase

from engine import BLANK, Game, best_line, built_in, par, suggest
from engine.deals.daily import DEALS, DailyDeal
from engine.deals.ladder import EVERYDAY, vocabulary
from engine.index import reveal
from tools.bench.casual import played_casually
from tools.project import DATA

LENGTHS = range(5, 11)
CANDIDATE_COUNTS = range(100, 301)
LIKELY_MISSES = "eaiousrtnlcd"
OPENINGS_TRIED, DEALS_KEPT = 20, 6  # for each pattern
BEST_SCORES = range(2, 5)  # with more misses than these, a hint would keep a phone waiting
GAMES = 500  # by the casual player, for each deal
CONFIRMING_GAMES = 1000  # more, for a deal that has passed, since it may have done so by luck
LEAST_WON, MOST_WON = 0.75, 0.86  # inside the goal of 70 to 90%, since these games are a sample
LEAST_SCORES = 6  # different ones among the wins; likewise inside the goal of 5
MOST_AT_BEST = 0.02  # the share of those games that may reach the best possible score
GOLDEN_RATIO = 1.618
NO_LIMIT = len(ascii_lowercase)


def build_daily() -> None:
    """Write data/daily.txt."""
    with ProcessPoolExecutor() as pool:
        by_pattern = list(pool.map(deals_with, _patterns()))
    lines = (" ".join(map(str, deal)) + "\n" for deal in spread_out(by_pattern))
    (DATA / DEALS).write_text("".join(lines), "utf-8")


def spread_out(by_pattern: list[list[DailyDeal]]) -> list[DailyDeal]:
    """All the deals, with those of one pattern evenly spaced. Each gets a time from 0 to 1."""
    timed = []
    for number, deals in enumerate(filter(None, by_pattern)):
        offset = number * GOLDEN_RATIO % 1  # which scatters more evenly than chance does
        timed += [((place + offset) / len(deals), deal) for place, deal in enumerate(deals)]
    return [deal for _, deal in sorted(timed)]


def deals_with(pattern: str) -> list[DailyDeal]:
    """A few good deals that show one pattern, each with different misses given."""
    good = filter(None, map(calibrated, _openings(pattern)[:OPENINGS_TRIED]))
    return list(filter(is_confirmed, islice(good, DEALS_KEPT)))


def calibrated(opening: DailyDeal) -> DailyDeal | None:
    """The opening with its allowance, par and best score, or None if it makes a poor puzzle."""
    start = opening.game()
    given = len(start.misses)
    line = best_line(start.with_guesses(given + BEST_SCORES.stop))
    if line is None or (best := misses_of(start, line)) not in BEST_SCORES:
        return None
    if _misses_by_frequency(start) == best:
        return None

    # No host's answers depend on the allowance, so one set of games shows what each would give.
    rng = Random(f"calibrate {opening.pattern} {opening.given}")
    scores = Counter(len(played_casually(start, rng).misses) - given for _ in range(GAMES))
    if scores[best] > MOST_AT_BEST * GAMES:
        return None
    for allowed in range(best + 1, NO_LIMIT):
        wins = [games for score, games in scores.items() if score < allowed]
        if LEAST_WON <= sum(wins) / GAMES <= MOST_WON and len(wins) >= LEAST_SCORES:
            needed = par(start.words, start.rules.length, "miss") + given
            return opening._replace(guesses=given + allowed, par=needed, best=best)
    return None


def is_confirmed(deal: DailyDeal) -> bool:
    """Whether fresh games give a deal the same win rate for which it was chosen."""
    start, rng = deal.game(), Random(f"confirm {deal.pattern} {deal.given}")
    wins = sum(played_casually(start, rng).status == "won" for _ in range(CONFIRMING_GAMES))
    return LEAST_WON <= wins / CONFIRMING_GAMES <= MOST_WON


def _patterns() -> Iterator[str]:
    """Each pattern of one letter that enough everyday words fit."""
    for length in LENGTHS:
        index, words = built_in("full").index(length), vocabulary(length, EVERYDAY)
        for letter in ascii_lowercase:
            for spots, family in sorted(index.partition(words, letter).items()):
                if spots and family.bit_count() >= CANDIDATE_COUNTS.start:
                    yield reveal(BLANK * length, letter, spots)


def _openings(pattern: str) -> list[DailyDeal]:
    """The pattern with up to two misses given, the fewest first. None is calibrated yet."""
    [shown] = set(pattern) - {BLANK}
    others = LIKELY_MISSES.replace(shown, "")
    missed = ["".join(letters) for n in range(3) for letters in combinations(others, n)]
    Random(pattern).shuffle(missed)
    missed.sort(key=len)
    deals = (DailyDeal(pattern, shown + letters, NO_LIMIT, par=0, best=0) for letters in missed)
    return [deal for deal in deals if deal.words().bit_count() in CANDIDATE_COUNTS]


def misses_of(start: Game, line: str) -> int:
    """How many letters of a line miss."""
    game = start
    for letter in line:
        game = game.guess(letter)
    return len(game.misses) - len(start.misses)


def _misses_by_frequency(start: Game) -> int:
    """The score of a guesser that always tries the commonest letter."""
    game = start
    while game.status == "playing":
        game = game.guess(suggest(game, "frequency"))
    return len(game.misses) - len(start.misses)
