"""Finds a Chromium for the browser tests. `python -m tools.chromium` installs one if need be."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

# The shell draws no window of its own, so a tab opens for a third of the work.
NAMES = (
    *("chromium-headless-shell", "chromium", "chromium-browser"),
    *("google-chrome", "google-chrome-stable", "microsoft-edge"),
)
PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
_ASK_PLAYWRIGHT = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright: print(playwright.chromium.executable_path)
"""


@cache
def find_chromium() -> str:
    """$CHROMIUM, or else the system's browser, or else Playwright's own."""
    if chosen := os.environ.get("CHROMIUM"):
        if found := shutil.which(chosen):
            return found
        raise FileNotFoundError(f"CHROMIUM is set to {chosen!r}, which is not a program.")
    for name in (*NAMES, *PLACES):
        if (found := shutil.which(name)) and _runs(found):
            return found
    # In another process, as the caller may already be inside Playwright's event loop.
    asked = subprocess.run([sys.executable, "-c", _ASK_PLAYWRIGHT], capture_output=True, text=True)
    if Path(found := asked.stdout.strip()).is_file():
        return found
    raise FileNotFoundError("No Chromium found. Run `python -m tools.chromium`, or set CHROMIUM.")


def _runs(program: str) -> bool:
    """Ubuntu's chromium-browser may be a stub that only says to install a snap."""
    if sys.platform == "win32":
        return True
    return subprocess.run([program, "--version"], capture_output=True).returncode == 0


def _installers() -> list[list[list[str]]]:
    """Ways to get a Chromium, each a list of commands. Only root can use the system's packages."""
    download = [sys.executable, "-m", "playwright", "install", "chromium"]
    if shutil.which("apt-get") and os.geteuid() == 0:
        install = ["apt-get", "install", "-qy", "--no-install-recommends"]
        debian = [["apt-get", "update", "-q"], [*install, NAMES[0], "fonts-dejavu-core"]]
        return [debian, [[*download, "--with-deps"]]]
    return [[download]]


def install_chromium() -> str:
    for commands in [] if os.environ.get("CHROMIUM") else _installers():
        try:
            return find_chromium()
        except FileNotFoundError:
            for command in commands:
                subprocess.run(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
    return find_chromium()


if __name__ == "__main__":
    try:
        print(install_chromium())
    except FileNotFoundError as error:
        sys.exit(str(error))
