import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.screens import context_options, tour
from tests.browser.words import COMPOUND
from tests.live.rules import by_the_rules

WCAG_22_AA = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}

# Controls and text that reach past the side of the window, or of a box that cannot be scrolled.
CUT_OFF = """() => [...document.querySelectorAll("body :is(a, button, summary, input, p, b, td)")]
  .filter((part) => {
    if (!part.checkVisibility() || part.closest(".visually-hidden, .clip, .history")) return false;
    let box = part.parentElement;
    const overflow = () => getComputedStyle(box).overflowX;
    while (box !== document.body && overflow() === "visible") box = box.parentElement;
    if (overflow() === "auto" && part.closest("table")) return false;
    const [inner, outer] = [part, box].map((one) => one.getBoundingClientRect());
    return inner.left < outer.left - 1 || inner.right > outer.right + 1;
  })
  .map((part) => part.outerHTML.slice(0, 120))"""


@pytest.mark.soak
@pytest.mark.parametrize(
    ("size", "scheme", "lang"), [("laptop", "light", "en"), ("phone", "dark", "es")]
)
def test_no_screen_breaks_wcag_or_is_cut_off(start_server, api, open_chat, size, scheme, lang):
    api.respond_with(by_the_rules)
    server = start_server(api=api, allowed_hosts="class.test")
    chat, faults = open_chat(server, **context_options(size, scheme, lang)), []
    for name in tour(chat, server, api, lang):
        for violation in Axe().run(chat.page, options=WCAG_22_AA).response["violations"]:
            faults += [(name, violation["id"], node["html"][:120]) for node in violation["nodes"]]
        if chat.page.evaluate("() => document.documentElement.scrollWidth > innerWidth"):
            faults.append((name, "scrolls sideways"))
        faults += [(name, "cut off", part) for part in chat.page.evaluate(CUT_OFF)]
    assert faults == []


@pytest.mark.soak
@pytest.mark.parametrize(("motion", "animation"), [("reduce", "none"), ("no-preference", "reach")])
def test_reduced_motion_is_respected(server, open_chat, motion, animation):
    chat = open_chat(server, reduced_motion=motion)
    chat.send(COMPOUND)
    arrow = chat.steps("handoff").locator(".long-arrow")
    assert arrow.evaluate("arrow => getComputedStyle(arrow).animationName") == animation


@pytest.mark.soak
def test_the_composer_is_as_tall_as_its_text(server, open_chat):
    chat = open_chat(server)
    one_line = chat.composer.evaluate("box => getComputedStyle(box).height")
    chat.composer.fill("Focus\nStudio\nBoardroom")
    expect(chat.composer).not_to_have_css("height", one_line)
    assert chat.composer.evaluate("box => box.scrollHeight <= box.clientHeight")
    chat.click_and_wait(chat.page.get_by_test_id("send"))
    expect(chat.composer).to_have_css("height", one_line)
