"""The manual's nginx recipe, in a real nginx."""

import json
import socket
import ssl
import subprocess
import sys
from contextlib import closing, suppress
from http.client import HTTPSConnection
from shutil import which

import pytest
from websockets.sync.client import connect

from tests.table.serving import Server, documented, eventually, is_over, played_until

NEW_TABLE = {"game": "edison", "players": [{}, {}]}
NGINX = which("nginx") or which("nginx", path="/usr/sbin")


def test_without_a_proxy_no_header_picks_a_visitors_limit(tmp_path):
    with Server(tmp_path / "db", "--tables-per-hour", "1") as server:
        statuses = [
            server.ask("/tables", NEW_TABLE, headers={"X-Forwarded-For": f"192.0.2.{n}"}).status
            for n in (1, 2)
        ]
    assert statuses == [200, 429]


class Proxy:
    def __init__(self, folder, server):
        self.folder, self.server = folder, server
        with socket.create_server(("127.0.0.1", 0)) as free:  # nginx cannot pick a port.
            self.port = free.getsockname()[1]
        certify = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1"
        certify += " -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
        certify += " -keyout table.key -out table.crt"
        subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
        self.tls = ssl.create_default_context(cafile=folder / "table.crt")
        recipe = documented("Behind a proxy", "nginx")
        for usual, ours in {
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "127.0.0.1:8000": f"127.0.0.1:{server.port}",
            "/etc/ssl/table": str(folder),
            "/var/log/nginx": str(folder),
        }.items():
            assert usual in recipe
            recipe = recipe.replace(usual, ours)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
        (folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {folder}/pid; error_log {folder}/error.log;"
            f"events {{}} http {{ access_log {folder}/access.log; {scratch}\n{recipe}}}"
        )
        self.process = subprocess.Popen([NGINX, "-e", "stderr", "-c", folder / "nginx.conf"])

    def is_up(self):
        assert self.process.poll() is None
        with suppress(ConnectionRefusedError):
            return self.ask("/")

    def ask(self, path, body=None, *, source="127.0.0.1", **headers):
        headers |= {"Content-Type": "application/json", "Origin": f"https://127.0.0.1:{self.port}"}
        line = HTTPSConnection("127.0.0.1", self.port, context=self.tls, source_address=(source, 0))
        with closing(line):
            line.request("GET" if body is None else "POST", path, body, headers)
            answer = line.getresponse()
            return answer.status, answer.read()

    def close(self):
        self.process.terminate()
        self.process.wait()


@pytest.fixture
def proxy(tmp_path):
    if not (NGINX and which("openssl") and sys.platform == "linux"):
        pytest.skip("needs nginx, openssl and Linux's many loopback addresses")
    flags = documented("Behind a proxy").split()[2:]
    with (
        Server(tmp_path / "db", "--tables-per-hour", "1", *flags) as server,
        closing(Proxy(tmp_path, server)) as running,
    ):
        eventually(running.is_up)
        yield running


def test_each_visitor_has_a_limit_that_no_header_changes(proxy):
    def deal(source, claimed):
        headers = {"X-Forwarded-For": claimed}
        return proxy.ask("/tables", json.dumps(NEW_TABLE), source=source, **headers)[0]

    assert deal("127.0.0.2", "192.0.2.1") == 200
    assert deal("127.0.0.2", "192.0.2.2") == 429
    assert deal("127.0.0.3", "192.0.2.1") == 200


def test_a_large_log_and_a_websocket_pass_and_no_key_is_logged(proxy):
    match = played_until("edison", is_over)
    padded = match.dumps().replace("\n", " " * (2**21 // match.position) + "\n")
    status, links = proxy.ask("/api/logs", padded.encode())  # nginx's own limit is 1 MiB.
    assert status == 200
    key = json.loads(links)[0]["key"]
    line = socket.create_connection(("127.0.0.1", proxy.port))
    with connect(
        f"wss://127.0.0.1:{proxy.port}/table/{key}/changes", sock=line, ssl=proxy.tls
    ) as changes:
        assert changes.recv(60) == match.token
    assert proxy.ask(f"/table/{key}", Referer=f"/table/{key}")[0] == 200
    proxy.server.kill()
    assert proxy.ask(f"/table/{key}")[0] == 502
    proxy.close()
    logs = "".join(path.read_text() for path in proxy.folder.glob("*.log"))
    assert " 502 " in logs and key not in logs
