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
    # Finding and measuring are one step, because the markers are replaced when another capture opens.
    return page.wait_for_function(
        """async (name) => {
            for (;;) {
                await new Promise(requestAnimationFrame);
                const marker = document.querySelector(`#markers [data-name=${name}]`);
                if (!marker?.checkVisibility()) continue;
                const box = marker.querySelector(".point").getBoundingClientRect();
                return [box.x + box.width / 2, box.y + box.height / 2];
            }
        }""",
        arg=name,
    ).json_value()


def drag(page, name, right, down):
    x, y = centre_of(page, name)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + right, y + down, steps=3)
    page.mouse.up()
