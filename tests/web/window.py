"""A stock Chromium or Firefox, as a surgeon uses it. Selenium drives it, since Playwright needs its own Firefox."""

import base64
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common import JavascriptException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from oncobench.web.visit import page_words
from tests.web.english import english_in

_LOCALES = {"en": "en-GB", "zh": "zh-CN"}
_COSTLY = (
    "RenderDocument,BackForwardCache,SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup"
)
_PATIENCE_SECONDS = 120


def _program(name):
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


def _chromium(locale):
    options = webdriver.ChromeOptions()
    options.binary_location = _program("chromium")
    for argument in (
        "--headless",
        "--no-sandbox",
        "--disable-gpu",
        "--kiosk",
        "--disable-smooth-scrolling",
        f"--accept-lang={locale}",
    ):
        options.add_argument(argument)
    # These make a process or a view for each page, and cost time.
    options.add_argument(f"--disable-features={_COSTLY}")
    return webdriver.Chrome(options, webdriver.ChromeService(_program("chromedriver")))


def _firefox(locale):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox")
    options.add_argument("--headless")
    options.set_preference("intl.accept_languages", locale)
    options.set_preference("dom.ipc.processPrelaunch.enabled", False)
    options.set_preference("layout.frame_rate", 15)
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


BROWSERS = {"chromium": _chromium, "firefox": _firefox}


@contextmanager
def opened(browser, language):
    with pytest.MonkeyPatch.context() as patch:
        # Selenium would otherwise download drivers, and report its use.
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        with BROWSERS[browser](_LOCALES[language]) as driver:
            driver.set_window_size(1000, 700)
            yield Window(driver, language)


class Window:
    """Notes the English of every Chinese page that it comes to, and of every error."""

    def __init__(self, driver, language):
        self.driver, self.language, self.t = driver, language, page_words(language)
        self.english, self.typed = {}, []

    def until(self, condition):
        leaving = (JavascriptException, StaleElementReferenceException)
        try:
            return WebDriverWait(self.driver, _PATIENCE_SECONDS, 0.1, leaving).until(lambda _: condition())
        except Exception as error:
            error.add_note(self.text("body")[:3000])
            raise

    def script(self, source, *arguments):
        return self.driver.execute_script(source, *arguments)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def one(self, selector):
        return self.until(lambda: self.all(selector))[0]

    def field(self, name, within=""):
        return self.one(f'{within} [name="{name}"]')

    def value(self, name):
        return self.field(name).get_property("value")

    def text(self, selector="main"):
        return self.script("return document.querySelector(arguments[0])?.innerText ?? ''", selector)

    def sees(self, words, selector="main"):
        self.until(lambda: words in self.text(selector))
        self.look()

    def look(self):
        if self.language == "zh":
            self.english |= english_in(self.driver.page_source, self.typed)

    @contextmanager
    def leaving(self):
        """Waits for the next page, and for any work that it waits for."""
        self.script("window.isOld = true")
        yield
        settled = "return !window.isOld && document.readyState == 'complete' && !document.querySelector(arguments[0])"
        self.until(lambda: self.script(settled, "[data-wait], [data-poll]"))
        self.look()

    def go(self, address):
        with self.leaving():
            self.driver.get(address)

    def reload(self):
        with self.leaving():
            self.driver.refresh()

    def click(self, label, within="body"):
        """The first link, button or folded part with these words that can be seen."""
        source = """return [...document.querySelectorAll(`${arguments[1]} :is(a, button, summary)`)]
            .find((each) => each.textContent.trim() === arguments[0] && each.checkVisibility())"""
        self.until(lambda: self.script(source, label, within)).click()

    def press(self, label, within="body"):
        with self.leaving():
            self.click(label, within)

    def tab(self, name):
        self.press(self.t(f"tab.{name}"), "nav")

    def refused(self, label, within="body"):
        """The error that the button brings, and the names of the fields that are marked."""
        self.script("document.querySelectorAll('form .problem').forEach((each) => each.remove())")
        self.click(label, within)
        problem = self.one("form .problem").text
        self.look()
        return problem, [each.get_attribute("name") for each in self.all("[aria-invalid=true]")]

    def type(self, name, text, within=""):
        self.script("arguments[0].focus(); arguments[0].select()", self.field(name, within))
        self.keys(text or Keys.DELETE)

    def paste(self, name, text):
        """All at once, as from the clipboard."""
        source = "arguments[0].focus(); arguments[0].select(); document.execCommand('insertText', false, arguments[1])"
        self.script(source, self.field(name), text)

    def choose(self, name, value, within=""):
        self.one(f'{within} [name="{name}"] [value="{value}"]').click()
        # Chromium's driver leaves out the event that a person's choice brings.
        source = "arguments[0].dispatchEvent(new Event('input', { bubbles: true }))"
        self.script(source, self.field(name, within))

    def keys(self, *keys):
        webdriver.ActionChains(self.driver, duration=0).send_keys(*keys).perform()

    def printed(self, path):
        """The text of the page as a PDF."""
        path.write_bytes(base64.b64decode(self.driver.print_page()))
        return subprocess.check_output([_program("pdftotext"), "-raw", path, "-"], encoding="utf-8")
