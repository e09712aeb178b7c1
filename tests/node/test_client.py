"""The JavaScript client, as the command prints it. Its tests are in `client.test.mjs`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path


def test_the_client_in_node(tmp_path):
    printed = subprocess.check_output([sys.executable, "-m", "tabletop_engines", "client"])
    (tmp_path / "client.mjs").write_bytes(printed)
    tests = shutil.copy(Path(__file__).with_name("client.test.mjs"), tmp_path)
    command = [shutil.which("node"), "--test", "--test-reporter=spec", tests]
    environment = {**os.environ, "PYTHON": sys.executable}
    ran = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=600)
    assert ran.returncode == 0, ran.stdout[-6000:]
