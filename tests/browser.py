"""The demo, driven through real Chromium: for the browser test and the README's screenshots."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Locator, Page, sync_playwright

COMMAND = [os.environ["STAMMTISCH_COMMAND"]] if "STAMMTISCH_COMMAND" in os.environ else [sys.executable, "-m", "bot"]
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def chromium() -> str | None:
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


class Visitor:
    def __init__(self, page: Page) -> None:
        self.page = page

    def idle(self) -> None:
        self.page.wait_for_function("() => window.simcordPreview?.ready && !window.simcordPreview.pendingAction")

    def become(self, name: str) -> None:
        self.page.locator("#viewer-picker").select_option(label=name)
        self.idle()

    def go(self, place: str) -> None:
        """To the channel or thread whose name begins so."""
        picker = self.page.locator("#place-picker")
        option = picker.locator("option").filter(has_text=re.compile(f"^. {re.escape(place)}")).first
        picker.select_option(option.get_attribute("value"))
        self.idle()

    def extra(self, label: str) -> None:
        self.page.locator("#extras").select_option(label=label)
        self.idle()

    def pick(self, prompt: str, label: str) -> None:
        self.page.locator("#channel-message-list").get_by_text(prompt, exact=True).last.click()
        self.page.locator("[role=option]").filter(has_text=label).first.click()
        self.idle()

    def command(self, name: str, /, **options: str) -> None:
        self.page.locator("#channel-composer-input").fill(f"/{name}")
        self.page.get_by_role("option").filter(has_text=f"/{name}").first.click()
        for option, value in options.items():
            field = self.page.locator(f"input[data-option={option}]")
            if not field.count():
                self.page.locator(".command-ghost").click()
                self.page.get_by_role("option").filter(has_text=re.compile(f"^{option}")).first.click()
            field.fill(value)
            if (suggestion := self.page.get_by_role("option", name=value, exact=True)).count():
                suggestion.click()
        self.page.locator("#send-message").click()
        self.idle()

    def buttons(self, label: str | re.Pattern[str]) -> Locator:
        return self.page.locator("#channel-message-list").get_by_role("button", name=label, exact=True, disabled=False)

    def click(self, label: str | re.Pattern[str]) -> None:
        self.buttons(label).last.click()
        self.idle()


@contextmanager
def visit_demo(
    width: int = 390, height: int = 900, scale: float = 1, language: str = "en", place: str | None = "chat"
) -> Iterator[Visitor]:
    """Starts `stammtisch demo` in a process of its own and opens it at phone width.

    In the thread "chat", every table is played on the one page.
    """
    with subprocess.Popen([*COMMAND, "demo", "--language", language], stdout=subprocess.PIPE, text=True) as demo:
        try:
            address = next(line.strip() for line in demo.stdout or () if "http://127.0.0.1" in line)
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=chromium(), args=QUIET)
                page = browser.new_page(viewport={"width": width, "height": height}, device_scale_factor=scale)
                page.goto(address)
                visitor = Visitor(page)
                visitor.idle()
                if place:
                    visitor.go(place)
                yield visitor
        finally:
            demo.terminate()
