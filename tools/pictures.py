"""Draw the picture that a link to the site shows in a chat, and those in the docs.

The Chinese in them needs a font that has it, such as Debian's fonts-noto-cjk.
"""

import base64
import json

from playwright.sync_api import Browser

from engine import best_line, ladder_game
from tools.chromium import chromium
from tools.figure import EXAMPLE, figure_for
from tools.project import ROOT, SITE
from tools.serve import serving
from ui.model.link import short_query

PREVIEW = ROOT / "static/preview.png"
SCREENSHOT = ROOT / "docs/screenshot.png"
FIGURES = {"en": ROOT / "docs/figure.svg", "zh": ROOT / "docs/figure-zh.svg"}
SETTLING_MS = 6000  # for the last guess, the proof of the best score and the review

PREVIEW_STYLE = """
body { display: grid; grid-template-columns: 520px 1fr; gap: 56px; max-width: none; padding: 40px; }
#words { align-self: center; font-weight: 800; line-height: 1.15; }
h1 { font-size: 70px; }
p { margin-top: 18px; color: var(--soft); font-size: 42px; }
p span { display: inline-block; padding: 10px 20px; border-radius: 18px; background: var(--tint); }
p span:last-child { background: var(--accent); color: var(--on-accent); }
"""
LESSON = {"lesson": "words", "title": "Unit 3", "clue": "start"}
LESSON["entries"] = "ice cream\t冰淇淋\nhot water\t热水\nbus route\t公交线路"
WON = "level=4&seed=5"  # which is then played by its best line
PHONES = [  # a link, the language and the theme
    ("", "en", "light"),
    ("level=8&seed=2&moves=ae", "en", "dark"),
    (WON, "en", "light"),
    (short_query(LESSON), "zh", "light"),
    ("words=common&length=7&guesses=16&moves=eai&xray=1", "en", "dark"),
]


def draw_preview(browser: Browser) -> None:
    """The game's own drawing, beside its title in each language."""

    def read(path: str) -> str:
        return (ROOT / path).read_text("utf-8")

    en, zh = (json.loads(read(f"static/locales/{code}.json")) for code in ("en", "zh"))
    styles = read("static/css/base.css") + read("static/css/scene.css") + PREVIEW_STYLE
    page = browser.new_page(viewport={"width": 1200, "height": 630})
    page.set_content(f"""
        <style>{styles}</style>
        <div id="scene">{read("static/html/scene.html")}</div>
        <div id="words">
          <h1>{en["title"]}</h1>
          <p>{en["setup.title"]}</p>
          <p lang="zh">{zh["setup.title"]}</p>
          <p><span><s>CAT</s></span> <span><s>BAT</s></span> <span>HAT?</span></p>
        </div>""")
    page.screenshot(path=PREVIEW)


def draw_screenshot(browser: Browser, site: str) -> None:
    """Five screens of a phone, side by side."""
    images = []
    for query, language, theme in PHONES:
        page = browser.new_page(
            viewport={"width": 360, "height": 700},
            locale=language,
            color_scheme="dark" if theme == "dark" else "light",
            reduced_motion="reduce",
        )
        page.goto(f"{site}?{query}")
        page.wait_for_selector("html[data-ready]")
        if query.startswith("lesson"):
            page.keyboard.type("eark")
        if query == WON:
            page.keyboard.type(best_line(ladder_game(level=4, seed=5)) or "")
        page.wait_for_timeout(SETTLING_MS)
        encoded = base64.b64encode(page.screenshot()).decode()
        images.append(f'<img src="data:image/png;base64,{encoded}" style="border-radius: 16px">')
    page = browser.new_page(viewport={"width": 380 * len(images) + 20, "height": 740})
    layout = "display: flex; gap: 20px; margin: 20px; background: #ddd3fb"
    page.set_content(f'<body style="{layout}">{"".join(images)}</body>')
    page.screenshot(path=SCREENSHOT)


def draw_figure(language: str) -> str:
    """The assignment's example, as SVG."""
    return figure_for(f"{EXAMPLE}&lang={language}", is_picture=True) + "\n"


if __name__ == "__main__":
    for code, path in FIGURES.items():
        path.write_text(draw_figure(code), "utf-8")
    with chromium() as browser, serving(SITE) as site:
        draw_preview(browser)
        draw_screenshot(browser, site)
