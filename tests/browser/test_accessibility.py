import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.screens import context_options, tour
from tests.browser.words import COMPOUND
from tests.live.rules import by_the_rules

WCAG_22_AA = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}


@pytest.mark.parametrize(
    ("size", "scheme", "lang"), [("laptop", "light", "es"), ("phone", "dark", "en")]
)
def test_no_screen_breaks_wcag_or_scrolls_sideways(
    start_server, api, open_chat, size, scheme, lang
):
    api.respond_with(by_the_rules)
    server = start_server(api=api, allowed_hosts="class.test")
    chat, faults = open_chat(server, **context_options(size, scheme, lang)), []
    for name in tour(chat, server, api, lang):
        for violation in Axe().run(chat.page, options=WCAG_22_AA).response["violations"]:
            faults += [(name, violation["id"], node["html"][:120]) for node in violation["nodes"]]
        if chat.page.evaluate("() => document.documentElement.scrollWidth > innerWidth"):
            faults.append((name, "scrolls sideways"))
    assert faults == []


@pytest.mark.parametrize(("motion", "animation"), [("reduce", "none"), ("no-preference", "reach")])
def test_reduced_motion_is_respected(server, open_chat, motion, animation):
    chat = open_chat(server, reduced_motion=motion)
    chat.send(COMPOUND)
    arrow = chat.steps("handoff").locator(".long-arrow")
    assert arrow.evaluate("arrow => getComputedStyle(arrow).animationName") == animation
