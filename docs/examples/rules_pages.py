"""Write each game's rules into its page, from the same text that `explain("rules")` gives.

A page asks for them between `<!-- rules: standard 4, advanced 3 -->` and `<!-- end -->`. The first
set-up is given whole, and each of the others by what it adds.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from tabletop_engines import GAME_NAMES, Game, get_game

BLOCK = re.compile(r"(<!-- rules: (.*?) -->\n).*?(<!-- end -->)", re.DOTALL)


def markdown(game: Game, setups: str) -> Iterator[str]:
    told: set[str] = set()
    for setup in setups.split(", "):
        variant, players = setup.split()
        view = game.view(game.new_game(players=int(players), seed=0, variant=variant), None)
        is_first = not told
        if not is_first:
            name = game.messages()[f"variant.{variant}"]
            yield f"### {name}, {players} {'player' if players == '1' else 'players'}"
        for section in game.explain("rules", view).sections:
            new = [each for each in section.text.split("\n") if each not in told]
            told.update(new)
            if is_first:
                yield f"### {section.title}"
                yield from new
            elif new:
                yield f"**{section.title}.** {' '.join(new)}"


def page_of(name: str, folder: Path) -> tuple[Path, str]:
    """Return a game's page, and what it should hold."""
    file, game = folder / f"{name.replace('_', '-')}.md", get_game(name)

    def filled(block: re.Match[str]) -> str:
        return "\n\n".join([block[1].strip(), *markdown(game, block[2]), block[3]])

    return file, BLOCK.sub(filled, file.read_text(encoding="utf-8"))


if __name__ == "__main__":
    for name in sys.argv[2:] or GAME_NAMES:
        file, text = page_of(name, Path(sys.argv[1]))
        file.write_text(text, encoding="utf-8")
