"""Files that are installed with a package."""

import errno
from pkgutil import get_data


def read_shipped(package: str, name: str) -> str:
    """Return a file that is installed with a package, even in a zip."""
    data = get_data(package, name)
    if data is None:
        raise FileNotFoundError(errno.ENOENT, f"there is no package {package}", name)
    return data.decode("utf-8-sig")
