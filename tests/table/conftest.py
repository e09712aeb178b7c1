import pytest

from tests.table.serving import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("table") / "tables.sqlite3") as running:
        yield running
