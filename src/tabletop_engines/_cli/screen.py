"""What the terminal prints: narration, scores, errors, and its own few sentences."""

import sys
from collections.abc import Iterable

from tabletop_engines import Frame, Game, Wording

_SENTENCES = {
    "help": (
        "Type a number, words to search the choices, or: undo, save, table, quit.",
        "Tapez un numéro, des mots à chercher, ou : annuler, sauver, table, quitter.",
    ),
    "no_such_choice": ("No choice matches that.", "Aucun choix ne correspond."),
    "nothing_to_undo": ("You have no step to undo.", "Vous n’avez aucun coup à annuler."),
    "hand_over": (
        "Pass the keyboard to {name}, then press Enter (or type undo).",
        "Passez le clavier à {name}, puis appuyez sur Entrée (ou tapez annuler).",
    ),
    "rank": ("{rank}. {name}: {points}", "{rank}. {name}\xa0: {points}"),
    "saved": ("Saved in {file}", "Partie enregistrée dans {file}"),
    "resume": ("To go on: {command}", "Pour reprendre : {command}"),
    "unfinished": (
        "The game is not over, so its score is still secret.",
        "La partie n’est pas finie : les points restent secrets.",
    ),
    "verified": (
        "Verified: today's rules give the same events (steps: {steps}).",
        "Vérifié : les règles actuelles donnent les mêmes événements (coups : {steps}).",
    ),
}


def sentence(key: str, wording: Wording, **values: object) -> str:
    return plain(_SENTENCES[key][wording.lang == "fr"].format(**values))


def plain(text: str) -> str:
    """Keep a user's text from steering the terminal."""
    return "".join(char if char.isprintable() or char in "\xa0\u202f" else "?" for char in text)


def complain(error: Exception) -> None:
    message = str(error)
    if isinstance(error, OSError) and error.filename:
        message = f"{error.filename}: {error.strerror}"
    print(f"tabletop-engines: {plain(message)}", file=sys.stderr)


def clear() -> None:
    """Wipe the screen and what has scrolled off it."""
    print("\x1b[H\x1b[2J\x1b[3J" if sys.stdout.isatty() else "\n" * 3, end="", flush=True)


def narrate(frame: Frame) -> None:
    # An event whose code ends so only says who decides next, which the next line shows.
    show(told.text for told in frame.events if not told.event.code.endswith("_due"))


def show(lines: Iterable[str]) -> None:
    for line in lines:
        print(line)


def show_score(game: Game, frame: Frame, wording: Wording) -> None:
    score = frame.score
    assert score is not None
    for seat in sorted(range(len(score.points)), key=score.ranks.__getitem__):
        name = game.seat_name(seat, frame.view, wording=wording)
        print(
            sentence("rank", wording, rank=score.ranks[seat], name=name, points=score.points[seat])
        )
        for line in score.breakdown[seat]:
            print(f"   {line.points:>+6}  {game.describe(line, frame.view, wording=wording)}")
