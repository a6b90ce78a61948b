"""The browser that looks at the report and the workbench."""

import pytest
from playwright.sync_api import sync_playwright

from oncobench.errors import ModelUnavailableError
from oncobench.providers.browser.window import find_browser


@pytest.fixture(scope="module")
def browser():
    try:
        program = find_browser()
    except ModelUnavailableError as error:
        pytest.skip(str(error))
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)
