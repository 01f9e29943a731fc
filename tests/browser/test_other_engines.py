"""A drag, keys, the menu and Undo in Firefox and WebKit, through Selenium and the system's drivers."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.samples import sampled


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"{names[0]} is not installed")


def gecko(binary, driver):
    options = webdriver.FirefoxOptions()
    options.binary_location = binary
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def firefox():
    return gecko(program("firefox-esr", "firefox"), program("geckodriver"))


def oldest_firefox():
    folder = os.environ.get("OLDEST_FIREFOX") or pytest.skip("OLDEST_FIREFOX is not set; .ci/run installs Firefox 105")
    return gecko(program(f"{folder}/firefox"), program(f"{folder}/geckodriver"))


@contextmanager
def webkit():
    driver, options = program("WebKitWebDriver"), webdriver.WebKitGTKOptions()
    options.binary_location = program("MiniBrowser", *map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    screen = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as display:
        try:
            variables = {**os.environ, "DISPLAY": f":{display.stdout.readline().strip()}"}
            with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver, env=variables)) as browser:
                yield browser
        finally:
            display.terminate()


# Selenium's WebKitGTK driver trips Selenium's own warning.
@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
@pytest.mark.parametrize("engine", sampled([firefox, oldest_firefox, webkit], firefox))
def test_the_table_is_played(engine, server, monkeypatch, tmp_path):
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    with engine() as browser:

        def find(selector):
            return WebDriverWait(browser, 20).until(lambda _: browser.find_element("css selector", selector))

        browser.get(f"{server}/play/yukon/2")
        find("[data-ui-ready]")
        drag = webdriver.ActionChains(browser).click_and_hold(find('[data-card="AS"]')).move_by_offset(20, 0)
        drag.move_to_element(find('.pile[data-pile="f1"]')).release().perform()
        find('[data-card="AS"][data-pile="f1"]')
        keys = [Keys.ARROW_DOWN, "5", *[Keys.ARROW_UP] * 4, Keys.ENTER, *[Keys.ARROW_LEFT] * 4, Keys.ENTER]
        webdriver.ActionChains(browser).send_keys(*keys).perform()
        seven = find('[data-card="7S"][data-pile="t1"]')
        assert seven.get_attribute("aria-label") == "Seven of spades"
        assert seven.value_of_css_property("background-color").replace("rgba", "rgb").startswith("rgb(255, 247, 220")
        assert 60 < seven.size["width"] < 200

        find("#open-menu").click()
        find("#menu[open] [formaction$=check]").click()
        find('#board[data-verdict="winnable"]')
        find("#undo").click()
        find('[data-card="7S"][data-pile="t5"]')
        browser.save_screenshot(tmp_path / "table.png")
