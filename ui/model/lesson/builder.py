"""From a teacher's form to the parameters of a link, and from a link to an iframe."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from html import escape

from engine import Entry
from ui.model import word_lists
from ui.model.settings import DEFAULTS, Settings
from ui.model.views import SCREENS

PRESETS = {
    "assignment": {"cost": "every", "ties": "fewest", "host": "greedy", "guesses": "16"},
    "classic": {"cost": "miss", "ties": "fewest", "host": "honest", "guesses": "6"},
    "uw": {"cost": "miss", "ties": "first", "host": "greedy", "guesses": "7"},
    "byu": {"cost": "miss", "ties": "rightmost", "host": "greedy", "guesses": "10"},
    "ut": {"cost": "miss", "ties": "fewest", "host": "greedy", "guesses": "10"},
}
MOST_CORRECTED = 2  # words that one edit may take out of a typed list, as a correction
FREE = "free"  # the kind of link that is no lesson: as many games as the student likes
FIGURE = "figure"  # nor is this: it shows the trick
WITH_RULES = (FREE, "games", FIGURE)  # the kinds to which the form's rules apply

# What each starting point puts in a blank form.
STARTS = {
    "assignment": {"lesson": FREE, "preset": "assignment", "views": "play,assignment"}
    | PRESETS["assignment"],
    "lecture": {"lesson": FREE, "plain": "1", "large": "1", "words": "common", "length": "5"}
    | {"preset": "", "cost": "miss", "ties": "fewest", "host": "greedy", "guesses": "8"}
    | {"views": "play"},
    "words": {"lesson": "words"},
    "figure": {"lesson": FIGURE, "words": "nine", "length": "4", "moves": "e"},
}

# The fields that go into a link of each kind just as they are, unless they are empty.
FIELDS = {
    FREE: ("count", "lang", "xray", "lock", "plain", "large"),
    "games": ("rounds", "title", "teams", "voice", "lang", "large"),
    "levels": ("first", "last", "title", "teams", "lang", "large"),
    "words": ("clue", "misses", "accents", "title", "teams", "voice", "lang", "large"),
}

# The languages in which a word can be spoken, each by its own name.
VOICES = {"en": "English", "fr": "Français", "es": "Español", "de": "Deutsch", "it": "Italiano"}
VOICES |= {"pt": "Português", "nl": "Nederlands", "pl": "Polski", "tr": "Türkçe", "ru": "Русский"}
VOICES |= {"el": "Ελληνικά", "he": "עברית", "ar": "العربية", "hi": "हिन्दी"}
VOICES |= {"uk": "Українська", "sv": "Svenska", "ja": "日本語", "ko": "한국어", "zh": "中文"}

# Makes each such frame as tall as its content. Canvas takes the script out, and does that itself.
RESIZER = """<script>
addEventListener("message", ({ data, source }) => {
  if (data?.source !== "evil-hangman" || data.type !== "height") return;
  for (const frame of document.querySelectorAll("iframe"))
    if (frame.contentWindow === source) frame.height = data.height;
});
</script>"""


def link_for(
    form: Mapping[str, str], settings: Settings, entries: Sequence[Entry]
) -> dict[str, str]:
    """The parameters of the link that a form describes. `entries` are a word set's."""
    kind = form["lesson"]
    chosen = {name: text for name in FIELDS[kind] if (text := form.get(name, "").strip())}
    if kind == "words":
        lines = "\n".join(f"{term}\t{meaning}".rstrip() for term, meaning in entries)
        return {"lesson": kind, **chosen, "entries": lines}
    if kind == "levels":
        return {"lesson": kind, **chosen}
    rules = replace(settings, seed=0).link()
    rules.pop("seed", None)
    if kind == "games":
        if form.get("meanings") and word_lists.is_inline(settings.words):  # from `form_of`
            rules["meanings"] = form["meanings"]
        return {"lesson": kind, **rules, **chosen}
    link = rules | chosen
    if settings.opponent.uses_seed:
        link["seed"] = "random"  # or every student would meet the same word first
    if (views := form.get("views") or SCREENS[0]) != ",".join(SCREENS):
        link["views"] = views
    if form.get("start") == "assignment" and "assignment" in views.split(","):
        link["view"] = "assignment"
        if form.get("preset") != "assignment":  # which lets a student break a tie in any way
            link["ties"] = settings.ties
    return link


def form_of(link: Mapping[str, str]) -> dict[str, str]:
    """What a blank form needs in order to describe a link that the builder has made."""
    if link.get("view") == FIGURE:
        return {**DEFAULTS, **link, "start": FIGURE, "lesson": FIGURE}
    kind, views = link.get("lesson", FREE), link.get("views", ",".join(SCREENS))
    form = {"start": "words" if kind == "words" else "assignment", "lesson": kind, "views": views}
    return {**DEFAULTS, **link, **form, "typed": link.get("entries", "")}


def is_another_lesson(
    origin: Mapping[str, str], before: Mapping[str, str], after: Mapping[str, str]
) -> bool:
    """Whether an edit throws away a title or words that the teacher has put in this lesson.

    `origin` is the form as it was before they began on it. A correction is no new lesson.

    >>> blank, unit = {"lesson": "words"}, {"lesson": "words", "title": "Unit 1", "typed": "a b c"}
    >>> [is_another_lesson(blank, unit, unit | {"typed": text}) for text in ("a b d", "x y z")]
    [False, True]
    """
    work = {
        "words": ("title", "typed", "source", "from", "to"),
        FIGURE: ("caption", "words", "own"),
    }
    for name in work.get(before["lesson"], ("title", "words")):
        old, new = before.get(name, ""), after.get(name, "")
        if old in ("", new, origin.get(name)):
            continue
        if name in ("typed", "own"):
            lost = set(old.split()) - set(new.split())
            if len(lost) > min(MOST_CORRECTED, len(set(old.split())) / 2):
                return True
        elif name not in ("title", "caption") or old not in new:
            return True
    return False


def follows_preset(settings: Settings, preset: str) -> bool:
    """Whether some settings still have a preset's rules. Its guesses are only a suggestion."""
    texts, wanted = settings.texts(), PRESETS.get(preset, {})
    return all(texts[name] == text for name, text in wanted.items() if name != "guesses")


def snippet(address: str, title: str, height: int = 620) -> str:
    """The HTML that embeds a link in another page. It loads when the reader comes near it."""
    size = f'width="100%" height="{height}" style="border: 0"'
    frame = f'<iframe src="{escape(address)}" title="{escape(title)}" {size}'
    return f'{frame} loading="lazy" allow="clipboard-write"></iframe>\n{RESIZER}'
