"""From a teacher's choices to a link and an iframe."""

from collections.abc import Mapping
from html import escape
from urllib.parse import urlencode

from ui import wordlists
from ui.link import SWITCHES, VIEWS
from ui.settings import Settings

LONGEST_LIST = 1500  # characters in a link; some servers and course tools cut a much longer one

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


def travelling(words: str) -> str | None:
    """A name for the list that works on a student's device, unless it is too long for a link."""
    if not wordlists.is_stored(words):
        return words
    listed = wordlists.named(words)
    if len(listed) > LONGEST_LIST:
        return None
    inline = wordlists.INLINE + ",".join(listed)
    return inline if len(urlencode({"": inline}, safe=",:")) <= LONGEST_LIST else None


def query(settings: Settings, words: str, options: Mapping[str, str]) -> str:
    """`options` has the language, the views and the switches. Defaults are left out."""
    link = settings.link() | ({"words": words} if words != Settings.words else {})
    link |= {name: options[name] for name in ("count", "lang", *SWITCHES) if options.get(name)}
    if options["views"] != ",".join(VIEWS):
        link["views"] = options["views"]
    return urlencode(link, safe=",:/")


def snippet(address: str, title: str) -> str:
    frame = f'<iframe src="{escape(address)}" title="{escape(title)}" width="100%" height="620"'
    return f'{frame} style="border: 0" allow="clipboard-write"></iframe>\n{RESIZER}'
