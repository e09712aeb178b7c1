"""The `tabletop-engines` command. It plays through the public API alone."""

import sys
from collections.abc import Sequence
from contextlib import suppress

from tabletop_engines import TabletopError

from .output import print_error
from .parser import parser
from .streams import configure_streams, drop_unwritable_output

_FAILED, _INTERRUPTED = 1, 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    configure_streams()
    try:
        args = parser().parse_args(arguments)
        args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:  # The reader, such as `head`, closed the pipe.
        return _FAILED
    except (TabletopError, OSError) as error:
        with suppress(OSError):
            print_error(error)
        return _FAILED
    except KeyboardInterrupt:
        return _INTERRUPTED
    finally:
        drop_unwritable_output()
    return 0
