"""`python -m tabletop_engines` is the `tabletop-engines` command."""

from ._cli import main

if __name__ == "__main__":
    raise SystemExit(main())
