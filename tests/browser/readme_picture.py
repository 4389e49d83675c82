"""Takes the README's picture: `python -m tests.browser.readme_picture`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from reservo.testing import ChatPage, Server
from reservo.testing.browser import launch

PICTURE = Path(__file__).parents[2] / "docs" / "handoff.png"

if __name__ == "__main__":
    with (
        TemporaryDirectory() as data,
        Server(Path(data)) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        page = browser.new_page(
            locale="en",
            viewport={"width": 1280, "height": 720},
            device_scale_factor=1.5,
            reduced_motion="reduce",
        )
        chat = ChatPage(page, server.url).open()
        chat.click_and_wait(page.get_by_test_id("suggestion").first)
        page.mouse.move(0, 0)
        page.screenshot(path=PICTURE)
