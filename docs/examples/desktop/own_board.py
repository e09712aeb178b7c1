"""Carburetor against a bot, in pygame, on a board of our own. It holds no rule."""

import sys

import island
import pygame

from tabletop_engines import Choice, Frame, FrameEvent, Host, Match, Wording, carburetor

GAME, ME = carburetor.GAME, 0
WORDING = Wording(names=["Blue", "Orange"])
SIZE = 1140, 760
SIDEBAR = pygame.Rect(750, 0, 390, 760)
JOURNAL = pygame.Rect(0, 640, 750, 120)
MENU = [pygame.Rect(760, 170 + 36 * row, 370, 34) for row in range(10)]
INK, PAPER, SEA = "#26221c", "#f4ecd8", "#24476b"
LEGAL, PICKED, HAPPENING = "#e0008a", "#111111", "#ff9500"
EVENT_SECONDS = 0.35


class App:
    def __init__(self, match: Match) -> None:
        self.host = Host(match, bots=[None, GAME.bot])
        self.frame = match.frame(ME, wording=WORDING, last=6)
        self.shown = self.frame.view  # The table before the first event of `queue`.
        self.queue: list[FrameEvent] = []
        self.progress = 0.0  # Through that event, from 0 to 1.
        self.journal = [told.text for told in narrated(self.frame)]
        self.mouse = (0, 0)
        self.advance()

    # Playing

    # --8<-- [start:advance]
    def advance(self) -> None:
        """Let the bot reply, and queue all that has happened since the last frame."""
        self.host = self.host.play_bots()
        self.frame = self.host.match.frame(ME, since=self.frame.token, wording=WORDING, views=True)
        self.queue += narrated(self.frame)
        self.pick([])
        # --8<-- [end:advance]

    def request(self, method: str, **params: object) -> None:
        params["token"] = self.host.token
        message = {"jsonrpc": "2.0", "method": method, "params": params}
        self.host, _ = self.host.handle(message, seat=ME)

    def play(self, choice: Choice) -> None:
        self.request("move", action=GAME.to_json(choice.action))
        self.advance()

    def take_back(self) -> None:
        if not self.frame.can_take_back:
            return
        self.request("undo")
        self.frame = self.host.match.frame(ME, wording=WORDING, last=0)
        self.shown = self.frame.view
        self.journal.append("Taken back.")
        self.pick([])

    # Choosing

    def pick(self, targets: list[str]) -> None:
        self.picked, self.scroll, self.refusal = targets, 0, ""

    # --8<-- [start:point]
    def choices(self, targets: list[str]) -> list[Choice]:
        return [each for each in self.frame.choices if set(targets) <= set(each.targets)]

    def point_at(self, target: str) -> None:
        """Narrow the choices down, and play once there is only one."""
        targets, view = [*self.picked, target], self.frame.view
        if refusal := GAME.why_not_at(view, targets):
            self.pick([])
            self.refusal = GAME.describe(refusal, view, wording=WORDING)
        elif len(left := self.choices(targets)) == 1:
            self.play(left[0])
        else:
            self.pick(targets)
        # --8<-- [end:point]

    def buttons(self) -> list[tuple[pygame.Rect, Choice]]:
        """List the choices that are left; first those that have no place on our board."""
        places = island.spots(self.frame.view)
        left = sorted(
            self.choices(self.picked), key=lambda c: not places.keys().isdisjoint(c.targets)
        )
        return list(zip(MENU, left[self.scroll :], strict=False))

    def button_at(self, point: tuple[int, int]) -> Choice | None:
        return next((choice for box, choice in self.buttons() if box.collidepoint(point)), None)

    def handle(self, event: pygame.Event) -> None:
        clicked = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if event.type == pygame.MOUSEMOTION:
            self.mouse = event.pos
        elif self.queue:
            while clicked and self.queue:  # A click skips the animation.
                self.animate(EVENT_SECONDS)
        elif clicked and (choice := self.button_at(event.pos)):
            self.play(choice)
        elif clicked and (target := island.target_at(self.frame.view, event.pos)):
            self.point_at(target)
        elif clicked:
            self.pick([])
        elif event.type == pygame.MOUSEWHEEL:
            most = len(self.choices(self.picked)) - len(MENU)
            self.scroll = max(0, min(self.scroll - event.y, most))
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_BACKSPACE:
            self.take_back()

    # Showing

    # --8<-- [start:hover]
    def under_the_mouse(self) -> tuple[carburetor.View, list[str]]:
        """Return the table to draw and some sentences: a preview, or else an explanation."""
        view = self.frame.view
        target, choice = island.target_at(view, self.mouse), self.button_at(self.mouse)
        if target and len(left := self.choices([*self.picked, target])) == 1:
            choice = left[0]
        if choice:
            preview = GAME.preview(view, choice.action, wording=WORDING)
            told = [each.text for each in preview.told if not each.bookkeeping]
            return preview.view, [choice.label, *told, "" if preview.complete else "…"]
        if target:
            note = GAME.explain(target, view, wording=WORDING)
            return view, [note.title, note.text]
        return view, []
        # --8<-- [end:hover]

    def animate(self, seconds: float) -> None:
        if self.queue:
            self.progress += seconds / EVENT_SECONDS
            if self.progress >= 1:
                told, self.progress = self.queue.pop(0), 0
                self.shown = told.view
                self.journal.append(told.text)

    # --8<-- [start:event]
    def paint_event(self, screen: pygame.Surface, told: FrameEvent) -> None:
        """Slide each piece from where it was to where it is, and ring what the event concerns."""
        before, after = island.spots(self.shown), island.spots(told.view)
        places = {key: before.get(key, to).lerp(to, self.progress) for key, to in after.items()}
        island.paint(screen, told.view, places)
        island.ring(screen, places, told.targets, HAPPENING, grow=8 * self.progress)
        # --8<-- [end:event]
        self.paint_sidebar(screen, told.view, told.text)

    def paint_decision(self, screen: pygame.Surface) -> None:
        view, sentences = self.under_the_mouse()
        places = island.spots(view)
        island.paint(screen, view, places)
        legal = {target for choice in self.choices(self.picked) for target in choice.targets}
        island.ring(screen, places, legal, LEGAL)
        island.ring(screen, places, self.picked, PICKED)
        self.paint_sidebar(screen, view, self.refusal or self.frame.prompt)
        for box, choice in self.buttons():
            colour = "#cfe6ff" if box.collidepoint(self.mouse) else "white"
            pygame.draw.rect(screen, colour, box, border_radius=5)
            write(screen, choice.label, box.inflate(-12, -8), 18)
        more = len(self.choices(self.picked)) - self.scroll - len(MENU)
        hints = [f"Scroll for {more} more."] * (more > 0)
        hints += ["Backspace takes back."] * self.frame.can_take_back
        write(screen, " ".join(hints), pygame.Rect(760, 534, 370, 20), 18)
        write(screen, "\n".join(sentences), pygame.Rect(760, 565, 370, 190))

    def paint_sidebar(self, screen: pygame.Surface, view: carburetor.View, headline: str) -> None:
        screen.fill(PAPER, SIDEBAR)
        lines = [f"Round {view.round} of {view.max_rounds}, era {view.era}"]
        for seat, each in enumerate(view.seats):
            name = GAME.seat_name(seat, view, wording=WORDING)
            lines.append(f"{name}: {each.cash}C, earning {each.income}C; score {each.points}")
        lines.append(", ".join(f"{each} {view.markers.of(each)}" for each in carburetor.Marker))
        write(screen, "\n".join(lines), pygame.Rect(760, 12, 370, 90))
        write(screen, headline, pygame.Rect(760, 105, 370, 62), 24)

    def paint(self, screen: pygame.Surface) -> None:
        screen.fill(SEA)
        if self.queue:
            self.paint_event(screen, self.queue[0])
        else:
            self.paint_decision(screen)
        screen.fill(PAPER, JOURNAL)
        write(screen, "\n".join(self.journal[-6:]), JOURNAL.inflate(-20, -16))

    def tick(self, screen: pygame.Surface, seconds: float) -> None:
        for event in pygame.event.get(exclude=pygame.QUIT):
            self.handle(event)
        self.animate(seconds)
        self.paint(screen)
        pygame.display.flip()


def narrated(frame: Frame) -> list[FrameEvent]:
    """Leave out the events that only say who decides next."""
    return [told for told in frame.events if not told.bookkeeping]


def write(screen: pygame.Surface, text: str, box: pygame.Rect, size: int = 20) -> None:
    image = island.font(size).render(text, True, INK, wraplength=box.width)
    screen.blit(image, box, box.move_to(topleft=(0, 0)))  # Clipped to the box.


def main(seed: int | None = None) -> None:
    pygame.init()
    screen, clock = pygame.display.set_mode(SIZE), pygame.Clock()
    pygame.display.set_caption(GAME.title)
    app = App(Match.start(GAME, GAME.new_game(players=2, seed=seed, max_rounds=20)))
    while not pygame.event.peek(pygame.QUIT):
        app.tick(screen, clock.tick(30) / 1000)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
