"""The example web table, in a real server process and a real headless Chromium."""

import os
import shutil
import socket
import subprocess
import sys
import time

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=20_000)


class Server:
    def __init__(self, database):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.database = database
        self.start()

    def start(self):
        flags = ["--port", str(self.port), "--database", self.database, "--bot-pause", "0"]
        flags += ["--seed", str(3**80)]
        self.process = subprocess.Popen([sys.executable, "docs/examples/table/server.py", *flags])
        while self.process.poll() is None:
            with socket.socket() as client:
                if client.connect_ex(("127.0.0.1", self.port)) == 0:
                    return
            time.sleep(0.05)
        raise RuntimeError("the server did not start")

    def kill(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture
def server(tmp_path):
    running = Server(tmp_path / "tables.sqlite3")
    yield running
    running.kill()


@pytest.fixture(scope="session")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    assert found, "put Chromium on PATH, or its path in the CHROMIUM variable"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=["--no-proxy-server"])


@pytest.fixture
def visit(browser):
    """Open a page as a new person. A script error on any page fails the test."""
    pages, errors = [], []

    def open_page(url):
        page = browser.new_page(viewport={"width": 1400, "height": 900})
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(url)
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert errors == []
