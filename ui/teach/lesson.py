"""From a teacher's choices to a link and an iframe."""

from collections.abc import Mapping
from html import escape

from ui.link import SWITCHES, VIEWS, query_of
from ui.settings import Settings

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
    """`options` has the language, the views and the switches. Defaults are left out."""
    link = settings.link() | ({"words": words} if words != Settings.words else {})
    link |= {name: options[name] for name in ("count", "lang", *SWITCHES) if options.get(name)}
    if settings.uses_seed:
        link["seed"] = "random"  # or every student would meet the same word first
    if options["views"] != ",".join(VIEWS):
        link["views"] = options["views"]
    return query_of(link)


def snippet(address: str, title: str) -> str:
    frame = f'<iframe src="{escape(address)}" title="{escape(title)}" width="100%" height="620"'
    return f'{frame} style="border: 0" allow="clipboard-write"></iframe>\n{RESIZER}'
