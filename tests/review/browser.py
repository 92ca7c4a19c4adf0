"""Driving the page in Chromium."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PATIENCE_MS = 90_000
_FLAGS = ["--disable-quic", "--disable-background-networking", "--enable-unsafe-swiftshader"]


@contextmanager
def chromium():
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS) as browser,
    ):
        yield browser


def centre_of(page, name):
    """The pixel of a landmark's dot in the window."""
    page.wait_for_selector(f"#markers [data-name={name}]")
    return page.evaluate(
        """async (name) => {
            await new Promise(requestAnimationFrame);
            const box = document.querySelector(`#markers [data-name=${name}] .point`).getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];
        }""",
        name,
    )


def drag(page, name, right, down):
    x, y = centre_of(page, name)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + right, y + down, steps=3)
    page.mouse.up()
