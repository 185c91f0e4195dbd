"""Pages in the system's Chromium. Mark the tests that use it with `browser`."""

import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.conftest import BROWSERS

PHONE = {"viewport": {"width": 375, "height": 740}}


@contextmanager
def chromium():
    """Starting takes a second or two, so share it through a fixture of module scope."""
    with sync_playwright() as playwright:
        executable = next(filter(None, map(shutil.which, BROWSERS)))
        browser = playwright.chromium.launch(executable_path=executable)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def visit(browser, address, **options):
    """A page at a path or URL. An error, an alert or a request to another origin fails the test.

    `options` are those of Playwright's `new_context`, such as `color_scheme`.
    """
    url = address.resolve().as_uri() if isinstance(address, Path) else address
    own = ("data:", "blob:", "/".join(url.split("/")[:3]) + "/")
    problems = []

    def answer(route):
        if route.request.url.startswith(own):
            route.continue_()
        else:
            problems.append(f"asked for {route.request.url}")
            route.abort()

    def dismiss(dialog):
        problems.append(f"alert: {dialog.message}")
        dialog.dismiss()

    with browser.new_context(**{"viewport": {"width": 1280, "height": 900}} | options) as context:
        context.route("**/*", answer)
        page = context.new_page()
        page.on("console", lambda said: said.type == "error" and problems.append(said.text))
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("dialog", dismiss)
        page.goto(url)
        yield page
    assert not problems, problems


def overflows(page):
    """Whether the page as a whole scrolls sideways."""
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
