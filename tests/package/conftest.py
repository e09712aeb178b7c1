import sys

import pytest

from tests.package.users import ROOT, run


@pytest.fixture(scope="session")
def sources(tmp_path_factory):
    """Where the package comes from, as URLs. The git one has only what is committed."""
    dist = tmp_path_factory.mktemp("dist")
    run(ROOT, sys.executable, "-m", "build", "--outdir", dist)
    (wheel,), (sdist,) = dist.glob("*.whl"), dist.glob("*.tar.gz")
    return {"wheel": wheel.as_uri(), "sdist": sdist.as_uri(), "git": f"git+{ROOT.as_uri()}"}
