"""The rules of the example card and dice games, and what a story of each remembers.

Each tracker reads only a seat's redacted events and first view, and knows nothing of the core's
memory. It yields what a guess must then agree with.
"""

from collections import Counter
from pathlib import Path
from random import Random

import liars_dice
import market_town
import pytest
import rope_team
import spades
from market_town import Block, Buy, Discard, Echo, Rest
from market_town import Card as Kind
from spades import Suit

from tabletop_engines import IllegalActionError, Match
from tabletop_engines.authoring import Pile, replace


def begun(game, players, seed=1):
    return Match.start(game, game.new_game(players=players, seed=seed))


def refusal(match, action):
    with pytest.raises(IllegalActionError) as caught:
        match.play(action)
    return caught.value.refusal.code


def denials(game, players, agrees, seeds=range(3)):
    """Count the guesses that a tracker rejects: those from stories, and those from bare views."""
    from_story = from_view = 0
    for seed in seeds:
        match, rng = begun(game, players, seed=seed), Random(seed)
        while match.to_act is not None:
            seat = rng.randrange(players)
            story = match.story(seat)
            events = [told.event for told in story.frame().events]
            first = story.goto(0).view
            assert agrees(seat, first, events, match.state)
            for luck in range(2):
                from_story += not agrees(seat, first, events, game.sample(story, luck))
                from_view += not agrees(seat, first, events, game.sample(story.view, luck))
            match = match.play(rng.choice(game.legal_actions(match.state)))
    return from_story, from_view


# Spades


def cards(text):
    suits = {suit[0].upper(): suit for suit in Suit}
    return Pile(spades.Card(suits[word[-1]], int(word[:-1])) for word in text.split())


def ending(*hands, bids=(1, 1, 1, 1), tricks=(0, 0, 0, 0), broken=False):
    held = list(map(cards, hands))
    played = Pile(card for card in spades.DECK if not any(card in hand for hand in held))
    seats = (spades.Player(h, Pile(), b, t) for h, b, t in zip(held, bids, tricks, strict=True))
    table = spades.Table(tuple(seats), "playing", broken, Pile(), played, players=4)
    return Match.start(spades.GAME, table)


def playing(match, text):
    for card in cards(text):
        match = match.play(spades.Play(card))
    return match


def test_partners_pass_at_once_and_then_bid():
    match = begun(spades.GAME, 4)
    given = [player.hand.top for player in match.state.seats]
    for seat in (2, 0, 3):
        match = match.play(spades.Pass(given[seat]), seat=seat)
    assert given[2] not in match.frame(0).view.seats[0].hand and match.deciding == (1,)
    match = match.play(spades.Pass(given[1]))
    assert all(given[seat] in match.state.seats[(seat + 2) % 4].hand for seat in range(4))
    assert spades.GAME.legal_actions(match.state) == tuple(map(spades.Bid, range(14)))


def test_suit_is_followed_spades_are_trumps_and_are_not_led_early():
    match = ending("5H 3S", "14H 2C", "2S 14C", "13H 14D")
    assert refusal(match, spades.Play(*cards("3S"))) == "not_broken"
    assert refusal(playing(match, "5H"), spades.Play(*cards("2C"))) == "must_follow"
    match = playing(match, "5H 14H 2S 13H")
    assert (match.to_act, match.state.seats[2].voids) == (2, {Suit.HEARTS})
    assert playing(ending("2H 3H", "14C 3C", "14D 3D", "4H 5H"), "2H 14C 14D 4H").to_act == 3
    only_spades = playing(ending("3S", "2C", "3C", "4C"), "3S")
    assert only_spades.state.seats[0].voids == {Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS}


@pytest.mark.parametrize(
    ("bids", "tricks", "points"),
    [
        ((3, 4, 2, 3), (3, 3, 3, 3), (52, -70)),
        ((5, 3, 0, 3), (5, 4, 0, 3), (151, 61)),
        ((6, 3, 0, 3), (4, 3, 2, 3), (-160, 60)),
    ],
)
def test_a_pair_scores_its_contract_and_its_nils(bids, tricks, points):
    over = playing(ending("14C", "2C", "3C", "4C", bids=bids, tricks=tricks), "14C 2C 3C 4C")
    assert over.result.points == points * 2
    assert over.result.winners == ((0, 2) if points[0] > points[1] else (1, 3))


def agrees_in_spades(seat, first, events, guess):
    passed, voids, trick = None, set(), []
    for event in events:
        if event.code == "passed" and event.seat == seat:
            passed = event.card
        elif event.code == "played":
            passed = None if event.card == passed else passed
            if trick and event.card.suit != trick[0].suit:
                voids.add((event.seat, trick[0].suit))
            trick = [*trick, event.card] if len(trick) < 3 else []
    held = {(n, card.suit) for n, player in enumerate(guess.seats) for card in player.hand}
    return not held & voids and (passed is None or passed in guess.seats[(seat + 2) % 4].hand)


def test_a_story_of_spades_remembers_the_passed_card_and_voids():
    from_story, from_view = denials(spades.GAME, 4, agrees_in_spades, range(2))
    assert from_story == 0 < from_view


# Rope team


def red(*heights):
    return [rope_team.Card(rope_team.Colour.RED, height) for height in heights]


def holding(hand, route=(), **changes):
    rest = [card for card in rope_team.DECK if card not in (*hand, *route)]
    seats = rope_team.Climber(Pile(hand)), rope_team.Climber(Pile(rest[:3]))
    cliff = rope_team.Cliff(seats, Pile(rest[3:]), routes=(Pile(route), Pile(), Pile()), players=2)
    return Match.start(rope_team.GAME, replace(cliff, **changes))


def test_each_climber_sees_every_hand_but_its_own():
    match = begun(rope_team.GAME, 3)
    assert [each.hand.face_down for each in match.frame(1).view.seats] == [False, True, False]


def test_a_route_only_climbs_and_the_third_slip_loses_for_all():
    match = holding(red(1, 5, 6), red(3))
    assert list(match.play(rope_team.Climb(2)).state.routes[0]) == red(3, 5)
    assert match.play(rope_team.Climb(1)).state.slips == 1
    assert holding(red(1, 5, 6), red(3), slips=2).play(rope_team.Climb(1)).result.winners == ()


def test_a_call_costs_breath_and_a_drop_gives_it_back():
    match, call = holding(red(1, 2, 3), calls=1), rope_team.Call(1, 5)
    assert refusal(match, rope_team.Call(1, 1)) == "nothing_to_call"
    match = match.play(call)
    assert list(map(str, match.state.seats[1].clues)) == ["[not 5]", "[5]", "[not 5]"]
    assert refusal(match, rope_team.Call(0, 1)) == "out_of_breath"
    assert match.play(rope_team.Drop(1)).state.calls == 1


def test_a_team_that_climbs_in_order_wins_together():
    low_first = sorted(rope_team.DECK, key=lambda card: card.height)
    seats = (rope_team.Climber(Pile(low_first[n:6:2])) for n in range(2))
    cliff = rope_team.Cliff(tuple(seats), Pile(low_first[:5:-1]), players=2)
    match = Match.start(rope_team.GAME, cliff)
    while match.result is None:
        match = match.play(rope_team.Climb(1))
    assert (match.result.winners, match.result.points) == ((0, 1), (17, 17))


def agrees_on_the_rope(seat, first, events, guess):
    told = [[] for _ in range(3)]
    for event in events:
        if event.code == "called" and event.to == seat:
            for place, calls in enumerate(told, 1):
                calls.append((event.called, place in event.places))
        elif event.code in ("climbed", "slipped", "dropped") and event.seat == seat:
            del told[event.taken_from - 1]
        elif event.code == "drew" and event.seat == seat:
            told.append([])
    own = zip(guess.seats[seat].hand, told, strict=True)
    return all((x in (c.colour, c.height)) == fits for c, calls in own for x, fits in calls)


def test_a_guess_at_my_own_hand_fits_every_call():
    assert denials(rope_team.GAME, 3, agrees_on_the_rope, range(4)) == (0, 0)


# Market town

TOWN = market_town.GAME


def town(*hands):
    """Deal hands, with five pennies in each deck."""
    seats = [market_town.Player(Pile(hand), Pile([Kind.PENNY] * 5)) for hand in hands]
    for seat, player in enumerate(seats):
        rest = Counter(market_town.STARTER) - Counter(player.hand + player.deck)
        seats[seat] = replace(player, discards=Pile(rest.elements()))
    box = Counter({card: copies for card, (copies, _, _) in market_town.KINDS.items()})
    left = box - Counter(c for each in seats for c in each.hand + each.deck + each.discards)
    return Match.start(
        TOWN, market_town.Town(tuple(seats), Pile(left.elements()), players=len(hands))
    )


RAIDER = [Kind.RAID, Kind.ECHO, Kind.SCOUT, Kind.CROWN, Kind.CROWN]
POOR = [Kind.PENNY, Kind.PENNY, Kind.FIELD, Kind.FIELD]
RAID = market_town.Play(Kind.RAID)


def test_rivals_answer_a_raid_at_once_and_a_wall_blocks_it():
    match = town(RAIDER, [*POOR, Kind.WALL], [*POOR, Kind.CROWN]).play(RAID)
    assert match.deciding == (1, 2)
    match = match.play(Discard(Kind.FIELD), seat=2).play(Block(), seat=1)
    assert match.deciding == (2,) and refusal(match, Block()) == "no_such_card"
    match = match.play(Discard(Kind.FIELD))
    assert match.deciding == (0,) and [len(each.hand) for each in match.state.seats] == [5, 4, 3]


def test_holding_a_wall_gives_nothing_away():
    with_wall = town(RAIDER, [*POOR, Kind.WALL])
    raider, rival = with_wall.state.seats
    # The same cards, with the wall in the deck instead of the hand.
    swapped = replace(rival, hand=rival.hand[:4] + Kind.PENNY, deck=rival.deck[:4] + Kind.WALL)
    without = Match.start(TOWN, replace(with_wall.state, seats=(raider, swapped)))
    assert with_wall.play(RAID).story(0) == without.play(RAID).story(0)


def test_an_echo_plays_a_card_twice():
    match = town(RAIDER, [*POOR, Kind.CROWN])
    assert len(match.play(Echo(Kind.SCOUT)).state.seats[0].hand) == 5 - 2 + 4
    raided = match.play(Echo(Kind.RAID))
    assert len(raided.state.seats[0].hand) == 4  # Its second draw waits for the rival's answer.
    raided = raided.play(Discard(Kind.FIELD)).play(Discard(Kind.FIELD))
    assert (raided.to_act, len(raided.state.seats[0].hand)) == (0, 5)


def test_coins_buy_land_and_ten_rounds_end_the_game():
    match = town(RAIDER, [*POOR, Kind.CROWN])
    assert refusal(match, Buy(Kind.MANOR)) == "too_dear"
    match = match.play(market_town.Play(Kind.SCOUT)).play(Buy(Kind.MANOR))
    for _ in range(19):
        match = match.play(Rest())
    assert (match.result.points, match.result.winners) == ((6, 2), (0,))
    assert len(Path(market_town.__file__).read_text("utf-8").splitlines()) <= 250


def agrees_in_town(seat, first, events, guess):
    """Everyone knows all that each seat owns; so a seat knows just what its own deck holds."""
    owned = [Counter({"penny": 7, "field": 2, "wall": 1}) for _ in guess.seats]
    for event in events:
        if event.code == "bought":
            owned[event.seat][event.card] += 1
    return owned == [Counter(x.hand + x.deck + x.in_play + x.discards) for x in guess.seats]


def test_a_story_of_the_deck_builder_remembers_what_each_deck_holds():
    from_story, from_view = denials(TOWN, 3, agrees_in_town, range(2))
    assert from_story == 0 < from_view


# Liar's dice


def test_the_first_seat_out_of_liars_dice_is_told_so_and_ranks_below_the_others():
    cups = tuple(liars_dice.Cup(Pile([1] * count)) for count in (1, 1, 5))
    match = Match.start(liars_dice.GAME, liars_dice.Table(cups, 7, players=3))
    match = match.play(liars_dice.Bid(7, 6)).play(liars_dice.Call())
    assert match.frame(0).prompt == "You are out of this game."
    match = match.forfeit(2)  # Whoever would play on for it, seat 1 has outlasted seat 0.
    while match.result is None:
        match = match.play(liars_dice.GAME.legal_actions(match.state)[-1])
    assert match.result.winners == (1,) and match.result.ranks[0] > match.result.ranks[1]


def test_a_card_of_a_game_with_no_drawing_has_words():
    view = spades.GAME.view(spades.GAME.new_game(players=4, seed=1), 0)
    assert spades.GAME.describe(spades.Card(Suit.HEARTS, 12), view) == "queen of hearts"
