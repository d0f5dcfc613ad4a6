"""A thumb on a phone, in a real browser."""

import os
import shutil

from playwright.sync_api import expect

HOST = "hearts.test"
"""Made up, so that the browser withholds what it withholds on a home network."""

expect.set_options(timeout=15_000)


def chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    quiet = [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-quic",
        "--no-proxy-server",
    ]
    return playwright.chromium.launch(
        executable_path=chromium(), args=[*quiet, f"--host-resolver-rules=MAP {HOST} 127.0.0.1"]
    )


PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


class Thumb:
    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, selector):
        self.page.tap(selector)
        self.taps += 1
        return self

    def start(self, names):
        for seat, name in enumerate(names):
            self.page.fill(f"[name=players-{seat}]", name)
        return self.tap("#start").sees("#pass", "Pass left")

    def card(self, seat, name="QS-0"):
        return self.tap(f'label:has([name="{name}"][value="{seat}"])')

    def keys(self, *counts):
        for count in counts:
            self.tap(f'[data-count="{count}"]')
        return self

    def save(self):
        return self.tap("#save")

    def hand(self, queen=1, hearts=(4, 3, 6)):
        return self.card(queen).keys(*hearts).save()

    def moon(self, seat):
        return self.card(seat).tap("[data-moon]").save()

    def sees(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)
        return self

    def sees_totals(self, *totals):
        for side, total in enumerate(totals):
            expect(self.page.locator(f'[data-total="{side}"]')).to_have_text(str(total))
        return self

    def entry(self):
        return [box.input_value() for box in self.page.locator("input.count").all()]

    def fits(self, selector):
        box, window = self.page.locator(selector).bounding_box(), self.page.viewport_size
        return box["y"] >= 0 and box["y"] + box["height"] <= window["height"] + 0.5

    def scrolls_sideways(self):
        return self.page.evaluate("document.documentElement.scrollWidth") > self.page.viewport_size["width"]


# Adds up the bodies that a page's first load brought over the wire.
FIRST_LOAD = """() => ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
  .reduce((sum, entry) => sum + (entry.transferSize && entry.encodedBodySize), 0)"""
