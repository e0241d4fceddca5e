"""A game, a Lab run and an offline reload in Firefox and WebKitGTK. See CONTRIBUTING.md."""

import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.support.ui import WebDriverWait

from engine import simulate_racquetball
from tests.browser.player import NINE
from tools.project import SITE, find_program
from tools.serve import serving

ADVICE = "See “Other browsers” in CONTRIBUTING.md."
HAS_SNAPSHOT = "return caches.match(shell.release.folder).then(Boolean)"


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox-esr") or find_program("firefox", ADVICE)
    return webdriver.Firefox(options, webdriver.FirefoxService(find_program("geckodriver", ADVICE)))


def webkit():
    service = webdriver.WebKitGTKService(find_program("WebKitWebDriver", ADVICE))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, service)


@pytest.mark.other_browsers
@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_game_a_lab_run_and_an_offline_reload(launch):
    with launch() as driver:

        def find(selector):
            return WebDriverWait(driver, 90).until(
                lambda _: driver.find_element("css selector", selector)
            )

        def click(selector):
            driver.execute_script("arguments[0].click()", find(selector))

        with serving(SITE) as address:
            driver.get(f"{address}?{NINE}&lang=en")
            for letter in "eoc":
                click(f"[data-ready] #keys [value={letter}]")
            find("html[data-offline-ready]")
            WebDriverWait(driver, 90).until(lambda _: driver.execute_script(HAS_SNAPSHOT))
        # The driver's own refresh would go round the service worker.
        driver.execute_script("delete document.documentElement.dataset.ready; location.reload()")
        for letter in "gd":
            click(f"[data-ready] #keys [value={letter}]")
        find("[data-text='verdict.flawless']")
        click("nav [value=lab]")
        click("#lab:not([hidden]) [value=racquetball]")
        click("#lab-run")
        find("[data-text='lab.done']")
        assert find("#lab-table td:nth-child(3)").text == str(simulate_racquetball(0.65, 0.6).wins)
