"""The web table, in a real server process and a real headless Chromium."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.sitting import LAPTOP, PATIENCE, SIZES
from tests.table.serving import Server, with_own_games

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("table")
    with Server(folder / "tables.sqlite3", env=with_own_games(folder)) as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    assert found, "put Chromium on PATH, or its path in the CHROMIUM variable"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=found,
            args=["--no-proxy-server"],
            ignore_default_args=["--hide-scrollbars"],  # They take room from the panels.
        )


@pytest.fixture
def visit(browser, server):
    """Open a link, or the lobby. A script error on any page fails the test."""
    contexts, errors = [], []

    def open_page(key=None, size=LAPTOP, *, on=server, beside=None, animated=False, **options):
        if beside is None:
            contexts.append(context := browser.new_context(**SIZES[size], **options))
            context.set_default_timeout(PATIENCE)
            if not animated:
                context.add_init_script("localStorage.animations = false")
        page = (beside.context if beside else context).new_page()
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.goto(f"{on.url}/table/{key}" if key else on.url)
        page.wait_for_selector("main[data-position], .players li, .lost", state="attached")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture(scope="session")
def serious_findings(tmp_path_factory):
    """Run axe-core on a page. It is fetched from npm, unless AXE names its `axe.min.js`."""
    if not (script := os.environ.get("AXE")):
        folder = tmp_path_factory.mktemp("axe")
        install = [shutil.which("npm"), "install", "--prefix", folder, "--no-audit", "axe-core@4"]
        subprocess.run(install, check=True, capture_output=True)
        script = folder / "node_modules/axe-core/axe.min.js"
    source = Path(script).read_text(encoding="utf-8")

    def findings(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        violations = page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
        return [
            (each["id"], [node["html"][:120] for node in each["nodes"][:3]])
            for each in violations
            if each["impact"] in ("serious", "critical")
        ]

    return findings
