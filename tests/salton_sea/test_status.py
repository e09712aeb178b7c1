"""What a screen is told: where the game stands, whom an event touches, and each choice's place."""

import pytest

from tabletop_engines import Match, SetupError, Wording, salton_sea
from tabletop_engines.salton_sea import GAME, Company, events
from tabletop_engines.salton_sea.actions import Decline, Drill, EndTurn, Process, Sell
from tests.salton_sea.positions import do, legal, on, position, seen, settled
from tests.salton_sea.test_screen import LANGUAGES, played


def told(state, *actions):
    """Return what seat 1 is told of some steps, and of the money that they move."""
    match = Match.start(GAME, state)
    for action in actions:
        match = match.play(on(action) if isinstance(action, str) else action)
    while seen(match.state).phase in ("pay", "collect"):
        match = match.play(legal(match.state)[0])
    return {type(each.event): each for each in match.frame(1).events}


@pytest.mark.parametrize("players", [1, 2, 4])
def test_every_seat_knows_what_all_would_score_now(players):
    for number, step in enumerate(played(players).steps):
        view = seen(step.state, None if number % 3 == 0 else number % players)
        assert GAME.status(view).points == GAME.score(step.state).points


def test_the_panels_and_the_text_count_the_final_scoring():
    """$28 is 18 VP, two lithium 10 and three shares 3, with nothing yet on the track."""
    view = seen(position(lithium=2, shares=(0, 3, 0), goals=(0, 1, 2, 3, 4)), 1)
    assert GAME.status(view).points == (31, 0)
    panels = {panel.id: panel.svg for panel in GAME.panels(view)}
    assert "31 VP, $28" in panels["seat-0"]
    assert "that makes 31 VP. Money: 18 VP. Orange shares: 3 VP." in (
        GAME.explain("seat-0", view).text
    )
    text = GAME.render_text(view)
    assert (text.count("round 1"), text.count("Player 1 31"), text.count("31 VP")) == (1, 1, 0)


def test_the_status_says_how_near_the_end_is():
    """The tracks close on space 8, so the two nearest companies are 1 and 3 sales from it."""
    status = GAME.status(seen(position(assets=(5, 2, 7), claims_left=9)))
    assert (status.round, status.last_round) == (1, None)
    assert status.text.startswith("Standard game: round 1. The end is 9 claims or 4 sales away")
    status = GAME.status(seen(position(players=1, claims_left=1)))
    assert (status.last_round, status.text) == (1, "Solo, against GMI: round 1, the last round.")


def test_a_sale_helps_the_rival_whose_shares_gain():
    def sale(asset):
        state = position(brine=1, assets=(asset, 2, 2), rival={"shares": (2, 0, 0)})
        return told(state, "sell", Sell(Company.RED, brine=1))[events.AssetAdvanced]

    assert sale(4).helps == (1,) and sale(4).text.endswith("Its shares now score 2 VP each.")
    assert sale(3).helps == ()


def test_passing_a_leader_harms_it_and_drawing_level_does_not():
    def drilling(layers):
        state = position("drill_5", rival={"depth": 1}, goals=(5, 6, 7, 8, 9))
        return told(state, "drill_5", Drill(layers))[events.WellDrilled]

    assert drilling(1).harms == ()
    assert drilling(2).harms == (1,)
    assert drilling(2).text.endswith("Player 2 no longer leads in layers drilled, for 5 VP.")


def test_winning_a_race_harms_those_who_were_in_it():
    state = position(brine=1, energy=2, rival={"energy": 1}, goals=(1, 6, 7, 8, 9))
    state = settled(do(state, "process", Process(1, 0)))
    won = told(state, Decline())[events.ObjectiveWon]
    assert (won.helps, won.harms) == ((0,), (1,))


def test_rock_and_a_dry_market_harm_the_seat_itself():
    assert told(position(well=(1,), depth=2), "drill")[events.WellDrilled].harms == (0,)
    dry = position(lithium=1, cash={5: ("", 0), 3: ("", 0)})
    assert told(dry, "sell", Sell(Company.RED, lithium=1))[events.IncomeEarned].harms == (0,)


def test_gmi_has_turns_of_its_own_in_the_narration():
    heard = [each for each in played(1).frame(0).events if not each.bookkeeping]
    cards = [n for n, each in enumerate(heard) if isinstance(each.event, events.GmiCardRevealed)]
    assert cards and not any(isinstance(each.event, events.DecisionDue) for each in heard)
    for n in cards:
        assert heard[n - 1].new_turn and heard[n - 1].text == "It is GMI's turn."
        assert "seat-1" in heard[n].targets


@pytest.mark.parametrize("players", [1, 4])
def test_each_choice_has_its_own_place_in_the_menu(players):
    for number, step in enumerate(played(players).steps[:-1:3]):
        frame = Match.start(GAME, step.state).frame(
            GAME.to_act(step.state), wording=LANGUAGES[number % 2]
        )
        assert len({choice.menu for choice in frame.choices}) == len(frame.choices)
        for choice in frame.choices:
            assert choice.declines == isinstance(choice.action, Decline | EndTurn)
            assert not any("_" in entry.label + entry.title for entry in choice.menu)


def test_a_card_goes_by_its_action_and_a_sale_by_its_buyer():
    def menu(state, action):
        choices = Match.start(GAME, state).frame(0, wording=Wording("fr")).choices
        (choice,) = [each for each in choices if each.action == action]
        return [(entry.title, entry.label, entry.amount) for entry in choice.menu]

    state = position(energy=1)
    assert menu(state, on("sell_1"))[1:] == [("Action", "Vendre", None), ("Valeur", "1\xa0$", None)]
    assert menu(do(state, "sell"), Sell(Company.BLUE, energy=1))[:4] == [
        ("", "Vendre", None),
        ("Société", "Bleue", None),
        ("Saumure", "0", 0),
        ("Énergie", "1", 1),
    ]


def test_a_game_is_dealt_by_its_variants_name():
    easy = salton_sea.new_game(players=1, seed=1, variant="easy_solo")
    assert [each.money for each in seen(easy).seats] == [7, 0]
    with pytest.raises(SetupError):
        salton_sea.new_game(players=2, variant="solo")
