"""The interactive loop of the `play` command."""

from random import Random

from tabletop_engines import FormatError, Frame, IllegalActionError, Match, SetupError, Wording

from .menu import Menu
from .output import clear_screen, message, narrate, print_lines, print_score
from .saves import SavedGame
from .seats import HUMAN, bot_of

_UNDO = ("u", "undo", "a", "annuler")
_SAVE = ("s", "save", "sauver")
_TABLE = ("t", "table")
_QUIT = ("q", "quit", "quitter")
_HINT = ("hint", "conseil")
_RESIGN = ("resign", "abandonner")


class Session:
    """One match being played in the terminal, by people and bots."""

    def __init__(
        self, match: Match, kinds: tuple[str, ...], wording: Wording, saved: SavedGame, rng: Random
    ) -> None:
        self.match = match
        self.kinds = kinds
        self.wording = wording
        self.saved = saved
        self.rng = rng
        self.humans = [seat for seat, kind in enumerate(kinds) if kind == HUMAN]
        self.at_keyboard = self.humans[0] if len(self.humans) == 1 else None
        self.last_seen: dict[int | None, str] = dict.fromkeys([None, *self.humans], match.token)

    def play_to_the_end(self) -> None:
        game = self.match.game
        while (seat := self.match.to_act) is not None:
            if any(forfeit.seat == seat for forfeit in self.match.forfeits):
                self._let_bot_play(seat, "bot")
            elif seat not in self.humans:
                self._let_bot_play(seat, self.kinds[seat])
            elif seat != self.at_keyboard:
                self._hand_over(seat)
            else:
                self._decide(seat)
        if len(self.humans) > 1:
            clear_screen()
            self.last_seen[None] = self.last_seen[self.at_keyboard]
        frame = self._narrate_new_events(self.humans[0] if len(self.humans) == 1 else None)
        print(f"\n{game.render_text(frame.view, wording=self.wording)}")
        print_score(game, frame, self.wording)

    def leave(self) -> None:
        is_unfinished = self.match.result is None
        if self.humans or self.saved.file or is_unfinished:
            self._save(wipe=len(self.humans) > 1 and is_unfinished)

    def _save(self, *, wipe: bool = False) -> None:
        is_outdated = self.saved.is_outdated(self.match)
        if not is_outdated:
            self.saved.write(self.match)  # Save before printing: the terminal may be closed.
        if wipe:
            clear_screen()
        self.saved.print_notices(self.wording)
        print(message("outdated" if is_outdated else "saved", self.wording, file=self.saved.file))
        if self.match.result is None:
            print(message("resume", self.wording, command=self.saved.resume_command()))

    def _let_bot_play(self, seat: int, kind: str) -> None:
        game, state = self.match.game, self.match.state
        action = bot_of(game, kind)(game.view(state, seat), game.legal_actions(state), self.rng)
        try:
            self.match = self.match.play(action)
        except (IllegalActionError, FormatError) as error:
            raise SetupError(f"the bot {kind} picked an illegal action: {error}") from error
        if self.saved.file:
            self.saved.autosave_periodically(self.match)

    def _narrate_new_events(self, seat: int | None) -> Frame:
        frame = self.match.frame(seat, since=self.last_seen[seat], wording=self.wording)
        self.last_seen[seat] = frame.token
        narrate(frame)
        return frame

    def _ask(self, prompt: str) -> str:
        self.saved.autosave(self.match)
        self.saved.print_notices(self.wording)  # Here, after any wipe of the screen.
        answer = input(prompt).strip()
        if answer.lower() in _QUIT:
            raise EOFError
        return answer

    def _hand_over(self, seat: int) -> None:
        """Wipe one person's secrets before the next one looks."""
        game, leaving = self.match.game, self.at_keyboard
        if leaving is not None:
            clear_screen()
        name = game.seat_name(seat, game.view(self.match.state, None), wording=self.wording)
        while True:
            word = self._ask(message("hand_over", self.wording, name=name) + " ").lower()
            if word in _SAVE:
                self._save()
            elif word not in _UNDO:
                self.at_keyboard = seat
                return
            elif self._undo(leaving):
                self.at_keyboard = None  # Either player may have typed it, so hand over again.
                return

    def _decide(self, seat: int) -> None:
        """Ask until the match changes."""
        before, menu = (
            self.match,
            Menu(self.match.game, self._narrate_new_events(seat), self.wording),
        )
        self._handle(_TABLE[0], seat, menu)
        while self.match is before:
            self._handle(self._ask("> "), seat, menu)
        self.saved.autosave(self.match)

    def _handle(self, answer: str, seat: int, menu: Menu) -> None:
        word, reminder = answer.lower(), message("help", self.wording)
        if word in _UNDO:
            self._undo(seat)
        elif word in _SAVE:
            self._save()
        elif word in _TABLE:
            print(f"\n{self.match.game.render_text(menu.view, wording=self.wording)}")
            print_lines([*menu.lines.values(), reminder])
        elif (action := menu.chosen(answer)) is not None:
            self.match = self.match.play(action)
        elif word in _HINT:
            print_lines(menu.hints())
        elif word in _RESIGN and not menu.matching(word):  # A search must never end a game.
            self.match = self.match.forfeit(seat)
        else:
            print_lines([*menu.reply_to(answer), reminder])

    def _undo(self, seat: int | None) -> bool:
        """Undo a person's last step. Against other people, only if it revealed nothing."""
        before = self.match
        if seat is None or (last_decision := _last_decision(before, seat)) is None:
            print(message("nothing_to_undo", self.wording))
            return False
        if len(self.humans) == 1:
            self.match = last_decision
        else:
            try:
                self.match = before.take_back(seat=seat, token=before.token)
            except IllegalActionError as error:
                view = before.game.view(before.state, seat)
                print(before.game.describe(error.refusal, view, wording=self.wording))
                return False
        self.last_seen[seat] = self.match.token
        return True


def _last_decision(match: Match, seat: int) -> Match | None:
    """Return the match just before a seat's last step, unless someone has left since."""
    floor = match.forfeits[-1].position if match.forfeits else 0
    while match.position > floor:
        match = match.undo()
        if match.to_act == seat:
            return match
    return None
