"""The `play` command."""

import shlex
from argparse import Namespace
from random import Random
from unicodedata import combining, normalize

from tabletop_engines import Frame, IllegalActionError, Match, SetupError, Wording, get_game

from .saving import save_new, save_somewhere, stopping_gently
from .screen import clear, narrate, plain, sentence, show, show_score
from .table import BOT_KINDS, HUMAN, bot_of, seating, set_up

_UNDO = ("u", "undo", "a", "annuler")
_SAVE = ("s", "save", "sauver")
_TABLE = ("t", "table")
_QUIT = ("q", "quit", "quitter")


def play(args: Namespace) -> None:
    """Play a game in the terminal, against bots or other people."""
    match = _resumed(args) if args.resume else _dealt(args)
    players = match.game.players(match.state)
    # A log does not say who sat where, and a bot must not play a person's seat unasked.
    usual = (HUMAN,) if args.resume else (HUMAN, *["bot"] * (players - 1))
    kinds = seating(args.seats or usual, (HUMAN, *BOT_KINDS), players)
    wording = Wording(args.lang, args.names)
    if args.save:
        save_new(match, args.save)
    sitting = _Sitting(match, kinds, wording, args.save or args.resume, Random(args.seed))
    with stopping_gently():
        try:
            sitting.play_to_the_end()
        except EOFError:
            print()
        except KeyboardInterrupt:
            print()
            raise
        finally:  # Whatever stops the game, it is not lost.
            sitting.leave()


def _dealt(args: Namespace) -> Match:
    game = get_game(args.game)
    players, options = set_up(game, args, args.seats or ())
    return Match.start(game, game.new_game(players=players, seed=args.seed, **options))


def _resumed(args: Namespace) -> Match:
    for flag in ("players", "variant", "option", "components", "seed"):
        if getattr(args, flag) is not None:
            raise SetupError(f"--{flag} cannot change a saved game")
    match = Match.load(args.resume, get_game(args.game))
    Match.start(match.game, match.state)  # This refuses a game that cannot go on.
    return match


def _typed(text: str) -> str:
    """Spell text as a hurried person types it."""
    letters = normalize("NFKD", text.lower().replace("’", "'"))
    return "".join(letter for letter in letters if not combining(letter))


class _Sitting:
    """One match, and the people and bots round it."""

    def __init__(
        self, match: Match, kinds: tuple[str, ...], wording: Wording, file: str | None, rng: Random
    ) -> None:
        self.match = match
        self.kinds = kinds
        self.wording = wording
        self.file = file
        self.rng = rng
        self.humans = [seat for seat, kind in enumerate(kinds) if kind == HUMAN]
        self.at_keyboard = self.humans[0] if len(self.humans) == 1 else None
        self.last_seen: dict[int | None, str] = dict.fromkeys([None, *self.humans], match.token)

    @property
    def seat(self) -> int | None:
        return self.match.game.to_act(self.match.state)

    def play_to_the_end(self) -> None:
        game = self.match.game
        while (seat := self.seat) is not None:
            if seat not in self.humans:
                self._let_bot_play(seat)
            elif seat != self.at_keyboard:
                self._hand_over(seat)
            else:
                self._decide(self._catch_up(seat))
        if len(self.humans) > 1:
            clear()
            self.last_seen[None] = self.last_seen[self.at_keyboard]
        frame = self._catch_up(self.humans[0] if len(self.humans) == 1 else None)
        print(f"\n{game.render_text(frame.view, wording=self.wording)}")
        show_score(game, frame, self.wording)

    def leave(self) -> None:
        if self.humans or self.file or self.seat is not None:
            self.save(wipe=len(self.humans) > 1 and self.seat is not None)

    def save(self, *, wipe: bool = False) -> None:
        self.file = save_somewhere(self.match, self.file)  # First: the terminal may be gone.
        if wipe:
            clear()
        print(sentence("saved", self.wording, file=self.file))
        if self.seat is not None:
            words = ["tabletop-engines", "play", self.match.game.name, "--resume", self.file]
            words += ["--seats", ",".join(self.kinds)]
            words += ["--names", ",".join(self.wording.names)] if self.wording.names else []
            words += ["--lang", self.wording.lang] if self.wording.lang != "en" else []
            print(sentence("resume", self.wording, command=shlex.join(words)))

    def _let_bot_play(self, seat: int) -> None:
        game, state = self.match.game, self.match.state
        bot = bot_of(game, self.kinds[seat])
        action = bot(game.view(state, seat), game.legal_actions(state), self.rng)
        self.match = self.match.play(action)

    def _catch_up(self, seat: int | None) -> Frame:
        frame = self.match.frame(seat, since=self.last_seen[seat], wording=self.wording)
        self.last_seen[seat] = frame.token
        narrate(frame)
        return frame

    def _hand_over(self, seat: int) -> None:
        """Wipe one person's secrets before the next one looks."""
        game, leaving = self.match.game, self.at_keyboard
        if leaving is not None:
            clear()
        name = game.seat_name(seat, game.view(self.match.state, None), wording=self.wording)
        while True:
            answer = input(sentence("hand_over", self.wording, name=name) + " ").strip().lower()
            if answer in _QUIT:
                raise EOFError
            if answer in _SAVE:
                self.save()
            elif answer not in _UNDO:
                self.at_keyboard = seat
                return
            elif self._undo(leaving):
                self.at_keyboard = None  # Either of the two may have typed that.
                return

    def _decide(self, frame: Frame) -> None:
        """Ask until the match changes."""
        menu = [f"{number:>3}. {choice.label}" for number, choice in enumerate(frame.choices, 1)]
        by_number = {str(number): choice for number, choice in enumerate(frame.choices, 1)}
        answer = _TABLE[0]
        while answer not in by_number:
            if answer in _QUIT:
                raise EOFError
            if answer in _UNDO:
                if self._undo(frame.to_act):
                    return
            elif answer in _SAVE:
                self.save()
            elif answer in _TABLE:
                print(f"\n{self.match.game.render_text(frame.view, wording=self.wording)}")
                show([*menu, sentence("help", self.wording)])
            else:
                self._search(menu, answer)
            answer = plain(input("> ")).strip().lower()
        self.match = self.match.play(by_number[answer].action)

    def _search(self, menu: list[str], answer: str) -> None:
        words = _typed(answer).split()
        found = [line for line in menu if all(word in _typed(line) for word in words)]
        if not found or answer.isdigit():
            found = [sentence("no_such_choice", self.wording)]
        show([*found, sentence("help", self.wording)])

    def _undo(self, seat: int | None) -> bool:
        """Go back to a person's last decision: freely among bots, fairly among people."""
        own = [index for index, step in enumerate(self.match.steps) if step.seat == seat]
        if seat is None or not own:
            print(sentence("nothing_to_undo", self.wording))
            return False
        before = self.match
        if len(self.humans) == 1:
            self.match = before.goto(own[-1])
        else:
            try:
                self.match = before.take_back(seat=seat, token=before.token)
            except IllegalActionError as error:
                view = before.game.view(before.state, seat)
                print(before.game.describe(error.refusal, view, wording=self.wording))
                return False
        self.last_seen[seat] = self.match.token
        return True
