"""From a teacher's choices to a link and an iframe."""

from collections.abc import Mapping
from dataclasses import replace
from html import escape

from ui.model.link import SWITCHES, query_of
from ui.model.settings import Settings
from ui.model.views import SCREENS

PRESETS = {
    "assignment": {"cost": "every", "ties": "fewest", "host": "greedy", "guesses": "16"},
    "classic": {"cost": "miss", "ties": "fewest", "host": "honest", "guesses": "6"},
    "uw": {"cost": "miss", "ties": "first", "host": "greedy", "guesses": "7"},
    "byu": {"cost": "miss", "ties": "rightmost", "host": "greedy", "guesses": "10"},
    "ut": {"cost": "miss", "ties": "fewest", "host": "greedy", "guesses": "10"},
}

# Makes each such frame as tall as its content. A page that forbids scripts keeps the fixed height.
RESIZER = """<script>
addEventListener("message", ({ data, source }) => {
  if (data?.source !== "evil-hangman" || data.type !== "height") return;
  for (const frame of document.querySelectorAll("iframe"))
    if (frame.contentWindow === source) frame.height = data.height;
});
</script>"""


def query(settings: Settings, words: str, options: Mapping[str, str]) -> str:
    """The query of a lesson's link. `options` has the language, the views and the switches."""
    link = replace(settings, words=words).link()
    for name in "count", "lang", *SWITCHES:
        if options.get(name):
            link[name] = options[name]
    if settings.opponent.uses_seed:
        link["seed"] = "random"  # or every student would meet the same word first
    if options["views"] != ",".join(SCREENS):
        link["views"] = options["views"]
    return query_of(link)


def follows_preset(settings: Settings, preset: str) -> bool:
    """Whether some settings still have a preset's rules. Its guesses are only a suggestion."""
    texts, wanted = settings.texts(), PRESETS.get(preset, {})
    return all(texts[name] == text for name, text in wanted.items() if name != "guesses")


def snippet(address: str, title: str) -> str:
    """The HTML that embeds a lesson in another page."""
    frame = f'<iframe src="{escape(address)}" title="{escape(title)}" width="100%" height="620"'
    return f'{frame} style="border: 0" allow="clipboard-write"></iframe>\n{RESIZER}'
