"""A Griffe extension: whatever `added.toml` lists says which release brought it."""

import tomllib
from collections import defaultdict
from pathlib import Path

import griffe

ADDED = tomllib.loads(Path(__file__).with_name("added.toml").read_text("utf-8"))


def remark(thing, text):
    target = thing.final_target if thing.is_alias else thing
    target.docstring = target.docstring or griffe.Docstring("", parent=target)
    sections = target.docstring.__dict__.get("parsed") or target.docstring.parse(
        "google", warnings=False
    )
    target.docstring.parsed = [*sections[:1], griffe.DocstringSectionText(text), *sections[1:]]


class Added(griffe.Extension):
    def on_package(self, *, pkg, **_):
        for release, names in ADDED.items() if pkg.name == "tabletop_engines" else ():
            parts = defaultdict(list)
            for name in names:
                owner, _, last = name.rpartition(".")
                parent = pkg[owner] if owner else pkg
                if not parent.is_function and last in parent.members:
                    remark(parent[last], f"*New in {release}.*")
                else:  # A field or a parameter, which has no entry of its own.
                    parts[owner].append(f"`{last}`")
            for owner, added in parts.items():
                remark(pkg[owner], f"*New in {release}:* {', '.join(added)}.")
