"""Finds a Chromium. `python -m reservo.testing.browser` installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# Chromium draws a toolbar and starts a spare process for every new visitor, which doubles the cost
# of a test. This list replaces Playwright's own, so it ends with those of them that matter here.
UNUSED_FEATURES = (
    "InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "SpareRendererForSitePerProcess,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,LensOverlay,"
    "MediaRouter,PaintHolding,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,"
    "PreconnectToSearch,SuppressFullscreenFromUnfocusedView,Translate"
)
MISSING = (
    f"No Chromium was found. Run `{sys.executable} -m playwright install chromium`, "
    "or on Debian `sudo apt-get install chromium`."
)


def find(playwright: Playwright) -> str | None:
    """One on PATH, or else the one that Playwright downloaded."""
    downloaded = playwright.chromium.executable_path
    on_path = next(filter(None, map(shutil.which, NAMES)), None)
    return on_path or (downloaded if Path(downloaded).exists() else None)


def launch(playwright: Playwright) -> Browser:
    if not (path := find(playwright)):
        raise RuntimeError(MISSING)
    return playwright.chromium.launch(
        executable_path=path, args=[f"--disable-features={UNUSED_FEATURES}"]
    )


def install() -> None:
    ways = [[[sys.executable, "-m", "playwright", "install", "chromium"]]]
    if shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0:
        ways.append([["apt-get", "update", "-qq"], ["apt-get", "install", "-y", "-qq", "chromium"]])
    with sync_playwright() as playwright:
        while not find(playwright):
            if not ways:
                raise SystemExit(MISSING)
            for command in ways.pop(0):
                subprocess.run(command, check=False)


if __name__ == "__main__":
    install()
