"""The interactive loop of the `play` command."""

from typing import Any

from tabletop_engines import Frame, Host, Match, SetupError, Wording
from tabletop_engines.bots import BotError

from .menu import Menu
from .output import clear_screen, message, narrate, print_lines, print_rules, print_score
from .saves import SavedGame
from .seats import HUMAN, bots_of

_UNDO = ("u", "undo", "a", "annuler")
_SAVE = ("s", "save", "sauver")
_TABLE = ("t", "table")
_QUIT = ("q", "quit", "quitter")
_HINT = ("hint", "conseil")
_RULES = ("rules", "règles", "regles")
_RESIGN = ("resign", "abandonner")
_YES = ("y", "yes", "o", "oui")


class Session:
    """One match being played in the terminal, by people and bots."""

    def __init__(
        self, match: Match, kinds: tuple[str, ...], wording: Wording, saved: SavedGame
    ) -> None:
        self.kinds = kinds
        self.wording = wording
        self.saved = saved
        self.humans = [seat for seat, kind in enumerate(kinds) if kind == HUMAN]
        self.at_keyboard = self.humans[0] if len(self.humans) == 1 else None
        self.host: Host[Any, Any, Any, Any] = Host(
            match,
            bots=bots_of(match.game, kinds),
            undo="free" if len(self.humans) == 1 else "fair",
            names=wording.names,
        )
        self.last_seen: dict[int | None, int] = dict.fromkeys([None, *self.humans], match.position)

    @property
    def match(self) -> Match:
        return self.host.match

    def play_to_the_end(self) -> None:
        game = self.match.game
        while deciding := self._after_bots().deciding:
            if self.at_keyboard is not None and self.at_keyboard in deciding:
                self._decide(self.at_keyboard)
            else:
                self._hand_over(deciding[0])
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

    def _after_bots(self) -> Match:
        while decision := self.host.bot_decision():
            action = decision()
            try:
                self.host = self.host.play_bot(decision, action)
            except BotError as error:
                kind = self.kinds[decision.seat]
                raise SetupError(f"the bot {kind} picked an illegal action: {action!r}") from error
            if self.saved.file:
                self.saved.autosave_periodically(self.match)
        return self.match

    def _request(self, seat: int, method: str, **params: object) -> Any:
        """Return the host's reply to a seat."""
        params["lang"] = self.wording.lang
        request = {"jsonrpc": "2.0", "id": 0, "method": method, "params": params}
        self.host, reply = self.host.handle(request, seat=seat)
        return reply

    def _change(self, seat: int, method: str, **params: object) -> None:
        if error := self._request(seat, method, **params).get("error"):
            raise SetupError(error["message"])

    def _name(self, seat: int) -> str:
        game = self.match.game
        return game.seat_name(seat, game.view(self.match.state, None), wording=self.wording)

    def _narrate_new_events(self, seat: int | None) -> Frame:
        unseen = self.match.position - self.last_seen[seat]
        frame = self.match.frame(seat, last=unseen, wording=self.wording)
        self.last_seen[seat] = frame.position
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
        leaving = self.at_keyboard
        if leaving is not None:
            clear_screen()
        name = self._name(seat)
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
            self._change(
                seat, "move", token=self.host.token, action=self.match.game.to_json(action)
            )
        elif word in _HINT:
            print_lines(menu.hints(self.match.story(seat)))
        elif word in _RULES:
            print_rules(self.match.game.explain("rules", menu.view, wording=self.wording))
        elif word in _RESIGN and not menu.matching(word):  # A search must never end a game.
            self._change(seat, "resign")
        else:
            print_lines([*menu.reply_to(answer), reminder])

    def _undo(self, seat: int | None) -> bool:
        """Undo a person's last step, and say whether that was allowed."""
        before = self.match
        if seat is None or all(step.seat != seat for step in before.steps):
            print(message("nothing_to_undo", self.wording))
        elif error := self._request(seat, "undo", token=self.host.token).get("error"):
            print(error["message"])
        else:
            self._ask_for_consent(seat)
        self.last_seen = {each: min(n, self.match.position) for each, n in self.last_seen.items()}
        return self.match is not before

    def _ask_for_consent(self, seat: int) -> None:
        """A deal is taken back only if the other people in it agree."""
        while request := self._request(seat, "sync", last=0)["result"].get("undo_request"):
            party = request["waiting"][0]
            question = message("consent", self.wording, name=self._name(party))
            agree = self._ask(question + " ").lower() in _YES
            self._change(party, "undo", token=self.host.token, agree=agree)
