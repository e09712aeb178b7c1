"""An author's mistake is reported when the game is defined, with what to do about it."""

import pytest

from tabletop_engines.authoring import DefinitionError
from tests.authoring.tide import tide_with

TIDE = "    tide: Card = 1\n"
AT_DEFINITION = [
    ("Stashed, Drew, ", "Stashed, ", r"Sail uses Drew: add it to events=\["),
    ("[NotHeld, TooLow]", "[NotHeld]", r"Sail uses TooLow: add it to refusals=\["),
    (
        "[Sail, Stash]",
        "[Sail, Stash, Drew]",
        "actions: .*Drew.* is not a class derived from Action",
    ),
    ("@record\nclass Drew", "class Drew", "Drew must be a record: put @record"),
    (TIDE, TIDE + "    ratio: float = 0.5\n", "Tide.ratio: float has no JSON form: use int"),
    (TIDE, TIDE + "    seen: dict[str, int] = None\n", "Tide.seen: .* has no JSON form"),
    (TIDE, TIDE + "    odd: int | str = 0\n", "Tide.odd: a union's members must be records"),
    (TIDE, TIDE + "    trump: te.Hidden[Card] = 1\n", r"only a Pile can be Hidden: write"),
    (TIDE, TIDE + "    trump: Secret[Card] = 1\n", "Tide.trump: Secret and Sealed mark an event"),
    ("deck: te.Hidden", "deck: te.Mine", "Tide.deck is Mine, but whose"),
    (TIDE, TIDE + "    result: int = 0\n", "Tide.result is kept by the core"),
    (TIDE, TIDE + "    dice: Pile[int] = Pile()\n", r"say whose cards the box holds"),
    ("    tide: Card\n\n    def fold", "    tide: Secret[Card]\n\n    def fold", "but whose"),
    ("Refusal):\n    tide: Card", "Refusal):\n    tide: Secret[Card]", "nothing would hide it"),
    ("Action[Tide]):\n    card: Card", "Action[Tide]):\n    card: int", "Sail.card has too many"),
    ("def points", "def score", "Tide needs a method points"),
    ("dice: te.Dice)", "dice: te.Dice, fast=False)", "the option fast needs a type and a default"),
    ('"tide",', '"edison",', "edison is the name of a game that ships"),
    ('"tide",', '"High Tide",', "must be snake_case"),
    ("box=BOX,", "box=BOX, revison=2,", "did you mean 'revision'"),
    ("players=(2, 3, 4)", "players=2", "players lists the counts"),
    ("def deal", "def set_up", "Tide needs a @classmethod deal"),
    ("    @classmethod\n    def deal", "    def deal", "Tide needs a @classmethod deal"),
    ("def why_not", "def whynot", "Sail.whynot would never be called: name it why_not"),
    ("def fold", "def apply", "Sailed.apply would never be called: name it fold"),
    ("    def points", "    def tie_break(self, seat): ...\n    def points", "name it tie_breaks"),
    ("    seat: Seat", "    seat: int", "Sailed.seat .* write `seat: Seat`"),
    *(
        ("box=BOX,", f"box=BOX, {keyword},", advice)
        for keyword, advice in {
            'variants=[Variant("x", (2,), {"fast": 1})]': "variant x: option fast",
            'messages={"event.drew": "Drawn."}': "messages go by language",
            'messages={"fr": {"event.drw": "Pioche."}}': "fr message .* did you mean 'event.drew'",
            'messages={"en": {"event.drew": "{cards}"}}': "has {cards}, .* did you mean 'card'",
            'messages={"en": {"event.sailed.hidden": "Sailed."}}': "would never be used",
            'messages={"en": {"rules": ["Sail."]}}': "message rules must be a string",
            'messages="json"': "the package json has no en.toml",
        }.items()
    ),
]


@pytest.mark.parametrize(("old", "new", "advice"), AT_DEFINITION)
def test_a_mistake_is_refused_at_definition(old, new, advice):
    with pytest.raises(DefinitionError, match=advice):
        tide_with({old: new})


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        (
            "cards[3 * players :]",
            "cards[3 * players + 1 :]",
            "Tide.deal made a bad state: the piles",
        ),
        ("return replace(s, tide=self.tide)", "replace(s, tide=self.tide)", "fold must return"),
        (
            "turn.roll(lambda dice: TideRolled(1 + dice.below(6)))",
            "turn.emit(TideRolled(1))",
            "roll",
        ),
        ("turn.pass_to(turn.next_seat)", "turn.pass_to(2)", "there is no seat 2 among 2 players"),
        ("Sailed(turn.seat, self.card)", "Sailed", "emit takes an event"),
        (
            "TideRolled(1 + dice.below(6))",
            "dice.below(6)",
            "a function that returns a chance event",
        ),
    ],
)
def test_what_only_play_can_show_is_named_at_the_first_step(old, new, advice):
    game = tide_with({old: new}).GAME

    def first_step():
        state = game.new_game(players=2, seed=1)
        game.apply(state, game.legal_actions(state)[0])

    with pytest.raises(DefinitionError, match=advice):
        first_step()


@pytest.mark.parametrize("answer", ["False", "NotHeld", "'not held'"])
def test_why_not_must_answer_with_a_refusal(answer):
    tide = tide_with({"NotHeld(self.card)\n        return Too": f"{answer}\n        return Too"})
    state = tide.GAME.new_game(players=2, seed=1)
    absent = min({1, 2, 3, 4, 5, 6} - set(state.seats[0].hand))
    with pytest.raises(DefinitionError, match=r"Sail.why_not must return None to allow it"):
        tide.GAME.apply(state, tide.Sail(absent))


def test_a_why_not_that_answers_yes_or_no_is_not_taken_for_a_dead_end():
    game = tide_with({"else None": "else False", "return None if": "return False if"}).GAME
    with pytest.raises(DefinitionError, match=r"why_not must return None .* not False"):
        game.legal_actions(game.new_game(players=2, seed=1))


@pytest.mark.parametrize("points", ["3", '{"half": 0.5}'])
def test_points_are_whole_numbers_by_source(points):
    game = tide_with({'return {"sailed"': f'return {points} or {{"sailed"'}).GAME
    with pytest.raises(DefinitionError, match=r"Tide.points must return whole numbers"):
        game.score(game.new_game(players=2, seed=1))


def test_a_bug_in_a_rule_shows_the_authors_own_traceback():
    game = tide_with({"turn.state.deck.top": "turn.state.seats[7]"}).GAME
    state = game.new_game(players=2, seed=1)
    with pytest.raises(IndexError) as caught:
        game.apply(state, game.legal_actions(state)[0])
    assert caught.traceback[-1].name == "finish"
