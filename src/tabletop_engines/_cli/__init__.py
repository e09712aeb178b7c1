"""The `tabletop-engines` command. It uses the public API alone."""

import os
import sys
from collections.abc import Sequence

from tabletop_engines import TabletopError

from .parser import parser
from .screen import complain
from .streams import suit_any_locale

_FAILED, _INTERRUPTED = 1, 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    suit_any_locale()
    args = parser().parse_args(arguments)
    try:
        args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:  # The reader, such as `head`, has had enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _FAILED
    except (TabletopError, OSError) as error:
        complain(error)
        return _FAILED
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0
