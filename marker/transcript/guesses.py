"""Decide which letters were guessed, and which board answers each.

Where typing shows, each guess is at the same prompt. Where it does not, a guess is known from
the program's reply, from its list of letters, or from the board.
"""

from bisect import bisect_left
from difflib import SequenceMatcher
from itertools import count, pairwise
from typing import NamedTuple

from engine.index import BLANK, masked
from engine.rules import Rules
from marker.transcript.ending import revealed_word
from marker.transcript.games import Printout
from marker.transcript.mentions import Mention, Place, mentions_in
from marker.transcript.places import HIDDEN, line_after, shape
from marker.transcript.report import UNKNOWN


class Guess(NamedTuple):
    """A letter, and where its turn starts in the text."""

    at: int
    letter: str
    is_sure: bool = True


def read_guesses(game: Printout, alphabet: str, rules: Rules) -> tuple[list[Guess], bool]:
    """The guesses in order, repeats included, and whether they were read where they were typed."""
    places = [place for place in mentions_in(game.text, alphabet) if _is_in_play(game, place)]
    prompts = _prompts(game, places)
    others = [_aligned(game, place) for place in places if place not in prompts]
    if prompts:
        return _typed_guesses(game, prompts, others), True
    guesses = _named_guesses(game, others)
    return guesses + _last_guess(game, guesses, rules), False


def _prompts(game: Printout, places: list[Place]) -> list[Place]:
    """The likeliest prompt for a guess, after any that is just as likely."""
    listed = {each.letter for place in places for each in place if each.kind == "listed"}
    shown = {letter for board in game.boards for letter in board.letters}

    def merit(place: Place) -> int:
        letters = {each.letter for each in place}
        hits = sum(each.letter in game.gained(game.stretch_of(each.at)) for each in place)
        is_full = 2 * len(letters & listed) >= len(listed)
        explains = is_full and 2 * hits >= len(shown) - (len(letters) > 1)
        is_typed = all(each.kind == "typed" for each in place)
        return hits + len(letters) if is_typed and explains else 0

    best = max(map(merit, places), default=0)
    return [place for place in places if merit(place) == best > 0]


def _is_in_play(game: Printout, place: Place) -> bool:
    """Whether a place is a list, or has a letter between two boards or before one on its line."""
    return place[0].kind == "listed" or any(
        0 < game.stretch_of(at) < len(game.boards) or HIDDEN in line_after(game.text, at)
        for at, _, _ in place
    )


def _typed_guesses(game: Printout, prompts: list[Place], others: list[Place]) -> list[Guess]:
    """The letters at the prompt. Where it has no new one, a second prompt may have asked again."""
    shows_misses = any(old.pattern == new.pattern for old, new in pairwise(game.boards))
    guesses: list[Guess] = []
    for number in range(len(game.boards) + 1):
        tried = {guess.letter for guess in guesses}
        typed, at_any = _within(game, number, prompts[-1:]), _within(game, number, prompts)
        new = {each.letter for each in at_any} - tried
        hides_misses = not shows_misses if number else bool(game.gained(0))
        is_sure = len(new) < 2 or (typed == at_any and hides_misses)
        guesses += [Guess(each.at, each.letter, is_sure) for each in typed]
        if number and all(each.letter in tried for each in typed):
            named = _within(game, number, others)
            again = [each for each in named if each.kind != "named" and each.letter not in tried]
            is_sure = bool(tried) or any(each.kind == "listed" for each in again)
            guesses += [Guess(each.at, each.letter, is_sure) for each in again[:1]]
            shown = game.gained(number) - {guess.letter for guess in guesses}
            guesses += [Guess(game.boards[number].start, each, False) for each in sorted(shown)]
    return guesses


def _named_guesses(game: Printout, places: list[Place]) -> list[Guess]:
    """The new letter that each stretch names, lists or shows, where typing does not show."""
    text, boards = game
    places = [place for place in places if len(place) > 1]
    misses = {each.letter for place in places for each in place} - boards[-1].letters
    names_misses = 2 * len(misses) > sum(not game.gained(n) for n in range(1, len(boards)))
    usual: set[str] = set()  # the words of the turns so far
    guesses: list[Guess] = []
    for number in range(len(boards) + 1):
        tried, gained = {guess.letter for guess in guesses}, game.gained(number)
        named = _within(game, number, places) if names_misses else []
        new = sorted({*gained, *(each.letter for each in named)} - tried)
        at = boards[number].start if number < len(boards) else max((m.at for m in named), default=0)
        words = set(shape(text[boards[number - 1].end : at]))
        is_sure = len(new) == 1 and bool(number or gained) and (names_misses or len(boards) == 1)
        guesses += [Guess(at, letter, is_sure) for letter in new]
        if new:
            usual |= words
        elif old := [each for each in named if each.kind != "listed"]:  # "you have tried e"
            guesses.append(Guess(at, old[0].letter))
        elif 0 < number < len(boards) and (words <= usual or not names_misses or not usual):
            guesses.append(Guess(at, UNKNOWN, False))  # with other words, it would be a refusal
    return guesses


def _within(game: Printout, number: int, places: list[Place]) -> list[Mention]:
    return sorted(each for place in places for each in place if game.stretch_of(each.at) == number)


def _aligned(game: Printout, place: Place) -> Place:
    """Move each letter of a place to the board before it, if that is the one that answers it."""

    def lateness(mention: Mention) -> int:
        """1 if it must belong to the board before it, -1 if to the one after, and otherwise 0."""
        number = game.stretch_of(mention.at)
        before, after = game.gained(number - 1), game.gained(number)
        if mention.letter in before | after:
            return 1 if mention.letter in before else -1
        is_last = number == len(game.boards) and mention.kind == "listed"
        return bool(after or is_last) - bool(before or number <= 1)

    if place[0].kind == "typed" or sum(map(lateness, place)) <= 0:
        return place
    starts, last = [0, *(board.start for board in game.boards)], game.boards[-1]
    word = revealed_word(game.text, last.end, last.pattern)
    finishing = set(word.text) - last.letters if word else set()  # their board is the whole word
    kept = [each for each in place if each.letter in finishing and each.at > last.end]
    moved = [each for each in place if each not in kept]
    return [each._replace(at=starts[game.stretch_of(each.at)]) for each in moved] + kept


def _last_guess(game: Printout, guesses: list[Guess], rules: Rules) -> list[Guess]:
    """The guess that ended the game, if nothing names it and no board with a blank follows it."""
    text, last, turns = game.text, game.boards[-1], split_repeats(guesses)[0]
    spent = sum(rules.cost == "every" or turn.letter not in last.letters for turn in turns)
    has_ended = len(set(shape(text[last.end :])) - set(shape(text[: last.end]))) > 1  # new words
    is_missing = turns and turns[-1].at <= last.start and spent < rules.guesses and has_ended
    return [Guess(len(text), UNKNOWN, False)] if is_missing else []


def split_repeats(guesses: list[Guess]) -> tuple[list[Guess], list[Guess]]:
    """The guesses that are turns, and those that only repeat a letter."""
    turns: list[Guess] = []
    for guess in guesses:
        if guess.letter == UNKNOWN or all(guess.letter != turn.letter for turn in turns):
            turns.append(guess)
    return turns, [guess for guess in guesses if guess not in turns]


def corrected(game: Printout, turns: list[Guess], letters: str) -> list[Guess]:
    """The teacher's letters, each at the place of the turn that it confirms or replaces."""
    read = "".join(turn.letter for turn in turns)
    places = [*(turn.at for turn in turns), len(game.text)]
    changed = sum(old not in (new, UNKNOWN) for old, new in zip(read, letters, strict=False))
    added = len(letters) - len(read)
    if (added == 0 and changed <= 2) or (added == 1 and not changed):
        return [Guess(at, new, new != UNKNOWN) for at, new in zip(places, letters, strict=False)]
    letters = "".join(turn.letter for turn in split_repeats([*map(Guess, count(), letters)])[0])
    result = []
    for _, first, last, start, end in SequenceMatcher(None, read, letters, False).get_opcodes():
        found = places[first:last]
        if len(found) < end - start:  # extra letters take the boards that no turn has claimed
            claimed = game.stretch_of(places[first - 1]) if first else 0
            spare = game.boards[claimed + 1 : game.stretch_of(places[last])]
            found = [board.start for board in spare] or found
        are_too_few = UNKNOWN in read[first:last] and len(found) > end - start
        for at, new in zip(found + [places[last]] * end, letters[start:end], strict=False):
            result.append(Guess(at, new, new != UNKNOWN and not are_too_few))
    return result


def patterns_after(game: Printout, turns: list[Guess]) -> list[str | None]:
    """The pattern after each turn, or None where the text does not show it."""
    starts = [board.start for board in game.boards]
    patterns: list[str | None] = []
    pattern = BLANK * len(game.boards[0].pattern)
    ends = [*(turn.at for turn in turns[1:]), len(game.text)]
    for number, (turn, end) in enumerate(zip(turns, ends, strict=False), 1):
        first, last = bisect_left(starts, turn.at), bisect_left(starts, end)
        later = [board.pattern for board in game.boards[first:]]
        if first < last:
            pattern = next((shown for shown in later[: last - first] if shown != pattern), pattern)
        elif later and turn.letter in later[0]:  # the next board shows its answer too
            pattern = masked(later[0], (each.letter for each in turns[:number]))
        patterns.append(pattern if later or number < len(turns) else None)
    return patterns
