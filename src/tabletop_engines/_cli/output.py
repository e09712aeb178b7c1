"""What the terminal prints: narration, scores, errors and its own messages."""

import os
import re
import sys
from collections.abc import Iterable

from tabletop_engines import Frame, Game, Note, Wording
from tabletop_engines.authoring.text import printable

_MESSAGES = {
    "help": (
        "Type a number, a move, words to search, or: hint, undo, save, table, rules, resign, quit.",
        "Tapez un numéro, un coup, des mots à chercher, ou : "
        "conseil, annuler, sauver, table, règles, abandonner, quitter.",
    ),
    "hints": ("Worth playing, best first:", "À jouer, en commençant par le meilleur :"),
    "no_such_choice": ("No choice matches that.", "Aucun choix ne correspond."),
    "nothing_to_undo": ("You have no step to undo.", "Vous n’avez aucun coup à annuler."),
    "hand_over": (
        "Pass the keyboard to {name}, then press Enter (or type undo).",
        "Passez le clavier à {name}, puis appuyez sur Entrée (ou tapez annuler).",
    ),
    "consent": (
        "{name}, do you agree to take the deal back? (yes or no)",
        "{name}, acceptez-vous d’annuler cet accord\xa0? (oui ou non)",
    ),
    "rank": ("{rank}. {name}: {points}", "{rank}. {name}\xa0: {points}"),
    "saved": ("Saved in {file}", "Partie enregistrée dans {file}"),
    "saved_elsewhere": (
        "The game is now saved in {file}",
        "La partie est désormais enregistrée dans {file}",
    ),
    "conflict": (
        "{changed} was changed elsewhere, perhaps in another window, and is left as it is. "
        "This window's game is now saved in {file}",
        "{changed} a été modifié ailleurs, peut-être dans une autre fenêtre, et reste tel quel. "
        "La partie de cette fenêtre est désormais enregistrée dans {file}",
    ),
    "outdated": (
        "{file} has later moves from another window, and is left as it is.",
        "{file} contient des coups plus récents, joués dans une autre fenêtre, et reste tel quel.",
    ),
    "resume": ("To go on: {command}", "Pour reprendre : {command}"),
    "unfinished": (
        "The game is not over, so its score is still secret.",
        "La partie n’est pas finie : les points restent secrets.",
    ),
    "story": (
        "This is a story, not a log: without the secrets, it cannot be verified.",
        "Ceci est un récit et non un journal : sans les secrets, il ne peut pas être vérifié.",
    ),
    "review": (
        "Costliest moves of {name}, with prospects from 0 (lost) to 1 (won):",
        "Les coups les plus coûteux de {name}, avec ses chances de 0 (perdu) à 1 (gagné) :",
    ),
    "costly_move": (
        "Step {step} lost {loss:.2f}: {played}. Best found: {best}.",
        "Le coup {step} a coûté {loss:.2f} : {played}. Meilleur coup trouvé : {best}.",
    ),
    "no_costly_move": ("The search found no better move.", "La recherche n’a pas trouvé mieux."),
    "verified": (
        "Verified: today's rules give the same events (steps: {steps}).",
        "Vérifié : les règles actuelles donnent les mêmes événements (coups : {steps}).",
    ),
}


def is_french(wording: Wording) -> bool:
    """In a game's own language, the terminal's few words stay English."""
    return re.match(r"fr(?![a-z])", wording.lang) is not None


def message(key: str, wording: Wording, **values: object) -> str:
    return printable(_MESSAGES[key][is_french(wording)].format(**values))


def print_error(error: Exception | str) -> None:
    text = str(error)
    if isinstance(error, OSError) and error.filename:
        text = f"{error.filename}: {error.strerror}"
    print(f"tabletop-engines: {printable(text)}", file=sys.stderr)


def clear_screen() -> None:
    """Wipe the screen and what has scrolled off it."""
    if not sys.stdout.isatty():
        print("\n" * 2, flush=True)
    elif sys.platform == "win32":  # Its consoles may print escape codes instead of obeying them.
        sys.stdout.flush()
        os.system("cls")
    else:
        print("\x1b[H\x1b[2J\x1b[3J", end="", flush=True)


def narrate(frame: Frame) -> None:
    """Print the news, less bookkeeping. A line that harms the frame's seat is marked."""
    news = [
        (told.position, f"! {told.text}" if frame.view.seat in told.harms else told.text)
        for told in frame.events
        if not told.bookkeeping
    ]
    news += [(left.position, left.text) for left in frame.forfeits if left.position > frame.since]
    print_lines(text for _, text in sorted(news, key=lambda item: item[0]))


def print_lines(lines: Iterable[str]) -> None:
    for line in lines:
        print(line)


def print_rules(rules: Note) -> None:
    for section in rules.sections or [rules]:
        print(f"\n{section.title}\n{section.text}")


def print_score(game: Game, frame: Frame, wording: Wording) -> None:
    score = frame.score
    assert score is not None
    for seat in sorted(range(len(score.points)), key=score.ranks.__getitem__):
        name = game.seat_name(seat, frame.view, wording=wording)
        print(
            message("rank", wording, rank=score.ranks[seat], name=name, points=score.points[seat])
        )
        for line in score.breakdown[seat]:
            print(f"   {line.points:>+6}  {game.describe(line, frame.view, wording=wording)}")
