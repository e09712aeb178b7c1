from attrs import evolve

from tabletop_engines import Match, prospector
from tabletop_engines import refusals as shared
from tabletop_engines.prospector import GAME, Card, LaidCard, Phase, Position, refusals
from tabletop_engines.prospector.actions import Build, ChangeOrbit, Draw, Exchange, Lay, Pass, Shift
from tests.prospector.positions import (
    ASTEROIDS,
    EARTH,
    JUPITER,
    MARS,
    MERCURY,
    SATURN,
    SPACE_1,
    VENUS,
    fleet,
    hand,
    pass_turn,
    place,
    position,
    until,
)
from tests.support import codes, offered, play, refusal

NEW_MARS = Lay(Card.MARS_2, MARS)
JOKER = Card.VENUS_JOKER


def on_mars(first, second, third="---", *, new):
    """Hold a Mars card with the lanes `new`, to cover one with these three."""
    diagram = f"""
           earth  mars
        1  -o-    {first}
        2  ---    {second}
        3  ---    {third}
    """
    return position(diagram, hand={Card.MARS_2: new + " ... ... ... ..."})


def test_pr_5_a_turn_is_card_build_move_and_yield():
    state, phases = position(hand=[Card.MARS_2]), []
    for action in (NEW_MARS, Draw(JUPITER), Build(1), Pass()):
        phases.append(state.phase)
        step = GAME.step(state, action)
        state = step.state
    assert phases == [Phase.CARD, Phase.DRAW, Phase.BUILD, Phase.MOVE]
    assert codes(step) == ["passed", "vehicle_earned", "turn_began"]
    assert refusal(state, Build(2)) == shared.NotNow()


def test_pr_6_with_only_earth_laid_venus_earth_and_mars_can_be_laid_but_not_mercury():
    state = position(hand=[Card.MERCURY_2, Card.VENUS_2, Card.EARTH_2, Card.MARS_2])
    assert [lay.position for lay in offered(state, Lay)] == [VENUS, EARTH, MARS]
    assert refusal(state, Lay(Card.MERCURY_2, MERCURY)) == refusals.NotAdjacent(MERCURY)


def test_pr_6_venus_opens_the_way_to_mercury():
    state = position("venus earth \n 1 -o- -o-", hand=[Card.MERCURY_2, Card.ASTEROIDS_2])
    assert offered(state, Lay) == [Lay(Card.MERCURY_2, MERCURY)]


def test_pr_6_a_card_goes_upright_on_its_own_position_and_is_replaced_from_any_pile():
    state = position(hand={Card.MARS_2: "-o. --- ... ... ... ... ..."})
    assert refusal(state, Lay(Card.MARS_2, VENUS)) == refusals.WrongPosition(Card.MARS_2, VENUS)
    assert refusal(state, Lay(Card.MARS_2, MARS, flipped=True)) == refusals.MustLieUpright(
        Card.MARS_2
    )
    assert refusal(state, Lay(Card.EARTH_BEGINNER, EARTH)).code == "card_not_held"
    assert refusal(state, Lay(Card.MARS_3, MARS)) == refusals.CardNotHeld(Card.MARS_3)
    state = play(state, NEW_MARS)
    assert prospector.legal_actions(state) == tuple(map(Draw, Position))
    step = GAME.step(state, Draw(SATURN))
    assert hand(step.state) == (Card.SATURN_1,) and step.revealed
    assert place(step.state, MARS).stack == (LaidCard(Card.MARS_2, False),)


def test_pr_7_a_cover_keeps_the_orbits_of_rivals():
    state = on_mars("---", "---(b1)", new="--- ... ---")
    assert offered(state, Lay) == []
    assert refusal(state, NEW_MARS) == refusals.RivalStranded(MARS, 2)


def test_pr_30_a_bare_segment_keeps_an_orbit_though_it_cuts_the_rival_off():
    state = on_mars("---", "-o-(b1)", new="--- .-- ---")
    assert prospector.view(state, 0).seats[1].prospects[0].total == 5
    state = play(state, NEW_MARS)
    assert fleet(state, 1)[0] == "1 mars 2"
    assert prospector.view(state, 0).seats[1].prospects[0].total == 0


def test_pr_8_one_own_vehicle_may_shift_on_the_new_card():
    state = play(on_mars("---(a1)", "---(a2)", new="--- --- -o-"), NEW_MARS)
    shifts = (Shift(0, 2), Shift(0, 3), Shift(1, 1), Shift(1, 3))
    assert prospector.legal_actions(state) == (*shifts, Pass())
    assert refusal(state, Shift(0, 1)) == refusals.AlreadyThere(0)
    assert refusal(state, Shift(0, 4)) == refusals.NoSuchOrbit(MARS, 4)
    assert refusal(state, Shift(2, 1)) == refusals.NoSuchVehicle(2)
    assert play(state, Pass()).phase is Phase.DRAW
    state = play(state, Shift(1, 3))
    assert fleet(state) == ["1 mars 1", "2 mars 3", None] and state.phase is Phase.DRAW


def test_pr_31_a_shift_is_only_on_that_card_and_spends_no_move():
    diagram = """
           earth    mars
        1  ---(a1)  ---(a1)
        2  ---      ---
    """
    state = play(position(diagram, hand=[Card.MARS_2]), NEW_MARS)
    assert refusal(state, Shift(0, 2)) == refusals.NotOnLaidCard(MARS)
    state = until(play(state, Shift(1, 2), Draw(SATURN)), Phase.MOVE)
    assert ChangeOrbit(1, 7) in prospector.legal_actions(state)


def test_pr_31_a_vehicle_that_loses_its_orbit_must_be_the_one_shifted():
    state = play(on_mars("---(a1)", "---(a3)", new="--- ... ---"), NEW_MARS)
    assert prospector.legal_actions(state) == (Shift(1, 1), Shift(1, 3))
    assert refusal(state, Pass()) == refusal(state, Shift(0, 3)) == refusals.MustShift(1)
    assert Match.start(GAME, state).frame(0).prompt == "Shift the vehicle that has lost its orbit."


def test_pr_31_a_card_that_strands_two_own_vehicles_is_illegal():
    state = on_mars("---(a1,a1)", "---", new="... --- ---")
    assert refusal(state, NEW_MARS) == refusals.TooManyStranded(MARS)


def test_pr_9_pr_29_a_joker_sends_all_beneath_it_back_to_their_own_shuffled_piles():
    state = position("earth mars \n 1 -o- -o-", hand=[JOKER, Card.SATURN_JOKER, Card.MARS_2])
    for lay in (Lay(JOKER, MARS), NEW_MARS):
        state = pass_turn(play(state, lay, Draw(SPACE_1))).state
        state = evolve(state, active=0, to_act=0)
    assert [laid.card for laid in place(state, MARS).stack] == [JOKER, Card.MARS_2]
    step = GAME.step(state, Lay(Card.SATURN_JOKER, MARS))
    assert codes(step) == ["card_laid", "cards_swept", "pile_shuffled", "pile_shuffled", "draw_due"]
    assert [laid.card for laid in place(step.state, MARS).stack] == [Card.SATURN_JOKER]
    venus, mars = step.state.piles[1], step.state.piles[3]
    assert set(venus) == {card for card in Card if card.pile is VENUS}
    assert set(mars) == {card for card in Card if card.pile is MARS}
    assert venus != (*state.piles[1], JOKER) and step.revealed
    assert GAME.redact(step.events[2], 0).order is None


def test_pr_28_a_joker_stands_for_any_planet_within_reach_but_never_space():
    state = position("earth mars asteroids jupiter saturn \n 1 -o- --- --- --- ---", hand=[JOKER])
    reached = [VENUS, EARTH, MARS, ASTEROIDS, JUPITER, SATURN]
    assert [lay.position for lay in offered(state, Lay)] == reached
    assert refusal(state, Lay(JOKER, SPACE_1)) == refusals.WrongPosition(JOKER, SPACE_1)
    assert codes(GAME.step(state, Lay(JOKER, VENUS))) == ["card_laid", "draw_due"]


def test_pr_28_a_joker_is_all_rendezvous_and_yields_as_its_position():
    state = play(position("earth mars \n 5 -o- ---(b1)", hand=[JOKER]), Lay(JOKER, MARS))
    assert str(place(state, MARS).face) == "-o- -o- -o- -o- -o- -o- -o-"
    assert prospector.view(state, 0).seats[1].prospects[0].amounts == (2, 0, 3, 0)


def test_pr_10_pr_29_an_exchanged_card_goes_under_its_own_pile_and_none_is_laid():
    state = position(hand=[JOKER, Card.MARS_2])
    assert refusal(state, Exchange(Card.MARS_3)) == refusals.CardNotHeld(Card.MARS_3)
    step = GAME.step(state, Exchange(JOKER))
    assert step.state.piles[1] == (*state.piles[1], JOKER)
    told = GAME.redact(step.events[0], 1)
    assert (told.pile, told.card) == (VENUS, None)
    state = play(step.state, Draw(JUPITER))
    assert hand(state) == (Card.MARS_2, Card.JUPITER_1)
    assert refusal(state, NEW_MARS) == shared.NotNow()


def with_no_piles(cards):
    """Lay every card but these, and but the jokers, which go on Earth."""
    state = position(hand=cards)
    stacks = [[LaidCard(card, False) for card in pile if not card.joker] for pile in state.piles]
    stacks[2] += [LaidCard(card, False) for card in Card if card.joker] + [*state.stacks[2]]
    state = evolve(state, piles=((),) * 12, stacks=tuple(map(tuple, stacks)))
    GAME.check(state)
    return state


def test_pr_32_a_seat_that_plays_no_card_draws_none_and_a_draw_cannot_be_passed():
    state = position(hand=[Card.MARS_2])
    assert play(state, Pass()).phase is Phase.BUILD
    assert hand(pass_turn(state).state) == (Card.MARS_2,)
    assert refusal(play(state, NEW_MARS), Pass()) == shared.NotNow()


def test_pr_32_with_every_pile_empty_there_is_no_draw_but_an_exchanged_card_comes_back():
    state = with_no_piles([Card.MARS_2])
    after = play(state, NEW_MARS)
    assert after.phase is Phase.BUILD and hand(after) == ()
    state = play(state, Exchange(Card.MARS_2))
    assert prospector.legal_actions(state) == (Draw(MARS),)
    assert refusal(state, Draw(VENUS)) == refusals.PileEmpty(VENUS)
    assert hand(play(state, Draw(MARS))) == (Card.MARS_2,)


def test_pr_21_pr_27_upside_down_a_lane_n_becomes_8_less_n_and_its_edges_swap():
    face = "-o. --- ... ... ... ... .--"
    state = position("earth \n 1 --- \n 6 --- \n 7 -o-", hand={Card.MARS_2: face}, beginner=True)
    assert offered(state, Lay) == [NEW_MARS, Lay(Card.MARS_2, MARS, flipped=True)]
    mars = place(play(state, Lay(Card.MARS_2, MARS, flipped=True)), MARS)
    assert str(mars.face) == "--. ... ... ... ... --- .o-" and mars.connected == (1, 6)


def test_pr_21_a_cover_is_judged_the_way_up_that_it_is_laid():
    hand = {Card.MARS_2: "--- ... ... ... ... ... ..."}
    state = position("earth mars \n 7 -o- ---(b1)", hand=hand, beginner=True)
    assert offered(state, Lay) == [Lay(Card.MARS_2, MARS, flipped=True)]
