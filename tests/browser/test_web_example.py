"""The manual's TypeScript page: built as the manual says, and played with and without a server."""

import os
import re
import shutil
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.table.serving import Server

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "docs/examples/web"
PATIENCE = 120_000  # Pyodide starts slowly on a busy machine.
TSC = re.search(r"^npx tsc --strict .*", (EXAMPLE / "build.sh").read_text(), re.M)[0]


def run(folder, *command):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = {**os.environ, "PATH": path}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """`site` is the example as it stands, and `static` has its one line changed."""
    folder = tmp_path_factory.mktemp("web") / "page"
    shutil.copytree(EXAMPLE, folder, ignore=shutil.ignore_patterns("node_modules", "site"))
    ran = run(folder, "sh", "build.sh", ROOT)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    shutil.copytree(folder / "site", folder / "static")
    main = folder / "main.ts"
    changed = re.subn(r"newTable\(.*// With no server: (.*)", r"\1;", main.read_text())
    main.write_text(changed[0].replace('"free" }', '"free", seed: 1 }'))
    ran = run(folder, "sh", "-c", TSC.replace("--outDir site", "--outDir static"))
    assert changed[1] == 1 and ran.returncode == 0, ran.stdout
    return folder


@pytest.fixture
def page(browser):
    errors = []
    with browser.new_context(viewport={"width": 1180, "height": 760}) as context:
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda error: errors.append(error.error.stack))
        yield context.new_page()
    assert errors == []


@pytest.fixture
def served(built, tmp_path):
    with Server(tmp_path / "tables.sqlite3", "--static", str(built / "site")) as server:
        yield server


@pytest.fixture
def static(built):
    handler = partial(SimpleHTTPRequestHandler, directory=built / "static")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, args=(0.01,)).start()
        server.url = f"http://127.0.0.1:{server.server_port}"
        yield server
        server.shutdown()


def test_its_own_code_is_the_board_and_at_most_thirty_lines():
    assert {file.name for file in EXAMPLE.glob("*.[jt]s") if ".d." not in file.name} == {
        "board.ts",
        "main.ts",
    }
    lines = (EXAMPLE / "main.ts").read_text().splitlines()
    assert len(lines) <= 30 and max(map(len, lines)) <= 100
    board, markup = ((EXAMPLE / name).read_text() for name in ("board.ts", "index.html"))
    assert not re.search(r"import (?!type )|fetch|WebSocket|Worker|\btoken\b", board)
    assert re.findall(r"<script.*", markup) == ['<script type="module" src="main.js"></script>']


def test_the_types_refuse_what_the_game_lacks(built):
    wrong = ['client.move({ type: "cheat" })', "client.state?.view.plants", 'client.call("x")']
    lines = [f"// @ts-expect-error\n{line};\n" for line in wrong]
    (built / "wrong.ts").write_text((EXAMPLE / "main.ts").read_text() + "".join(lines))
    ran = run(built, "sh", "-c", TSC.replace("--outDir site main.ts", "--noEmit wrong.ts"))
    assert ran.returncode == 0, ran.stdout


def choose(page, button):
    """Click, and wait until the page has drawn the next decision or the end."""
    clicked = button.element_handle()
    clicked.click()
    clicked.wait_for_element_state("hidden")
    page.locator("#choices button, #prompt:has-text('game is over')").first.wait_for()


@pytest.mark.parametrize("way", ["served", "static"])
def test_a_whole_game_with_a_preview_an_undo_a_hint_and_a_bot(way, page, request, tmp_path):
    page.goto(request.getfixturevalue(way).url)
    choices, ship = page.locator("#choices button"), page.locator("#vehicle-0-0")
    build = choices.filter(has_text="Build").first
    while choices.first.wait_for() or not build.count():
        choose(page, choices.first)

    build.hover()
    expect(page.locator("#note")).to_contain_text("builds")
    expect(ship).to_be_visible()
    page.mouse.move(0, 0)
    expect(ship).to_have_count(0)

    offered = choices.all_inner_texts()
    choose(page, build)
    page.mouse.move(0, 0)
    expect(ship).to_be_visible()
    page.click("#undo")
    expect(choices).to_have_text(offered)
    expect(ship).to_have_count(0)

    page.click("#hint")
    page.locator(".hinted").wait_for()
    choose(page, page.locator(".hinted"))

    page.evaluate("addEventListener('transitionrun', ({ target }) => (window.slid = target.id))")
    photographed = False
    while choices.count():
        page.mouse.move(0, 0)
        if page.evaluate("window.slid"):  # One slide is seen; the rest of the game is hurried.
            page.emulate_media(reduced_motion="reduce")
        if not photographed and "5 of 12" in page.inner_text("#status"):
            photographed = choices.first.hover() or page.wait_for_selector(".preview")
            page.screenshot(path=tmp_path / "web-example.png")
        choose(page, choices.first)
    assert page.evaluate("window.slid").startswith("vehicle-") and photographed
    expect(page.locator("#journal")).to_contain_text("Player 2 builds")
    expect(page.locator("#prompt")).to_contain_text("The game is over")


def test_the_page_waits_for_a_server_that_has_gone_and_follows_it_again(page, served):
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket.url))
    page.goto(served.url)
    page.wait_for_selector("#choices button")
    served.kill()
    expect(page.locator("#note")).not_to_be_empty()
    served.start()
    expect(page.locator("#note")).to_be_empty()
    key = sockets[0].split("/")[-2]
    served.ask(f"/table/{key}/rpc", {"jsonrpc": "2.0", "id": 1, "method": "resign"})
    expect(page.locator("#prompt")).to_contain_text("Player 2 wins")


@pytest.mark.parametrize(
    ("files", "game", "cause"), [("python", "chess", "chess"), ("nowhere", "edison", "nowhere")]
)
def test_a_worker_that_cannot_deal_says_why(page, static, files, game, cause):
    page.goto(f"{static.url}/board.css")
    dealing = """async ([files, game]) => {
        const { inWorker } = await import("/client.js");
        return inWorker(files, { game, seats: ["human", "bot"] }).catch((error) => error.message);
    }"""
    assert cause in page.evaluate(dealing, [files, game])
