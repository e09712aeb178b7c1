import pytest
from attrs import evolve

from tabletop_engines import FormatError, Match, Source, prospector
from tabletop_engines.bots import play_out, random_bot
from tabletop_engines.prospector import GAME, Card, Face, Goods, Position
from tests.prospector.positions import EARTH, SHIPPED, SPACE_1, SPACE_2
from tests.support import component_text, load_text

TEXT = component_text(GAME)
DECK = SHIPPED.cards
MARS_3, SPACE_CARD = str(DECK.mars[2]), str(DECK.space_1[0])
JOKER = str(DECK.jokers[0])


def through(segment):
    return segment.left and segment.right


def counts(face):
    kinds = (lambda s: s.present, through, lambda s: s.left != s.right, lambda s: s.rendezvous)
    return [sum(map(kind, face.lanes)) for kind in kinds]


@pytest.mark.parametrize("position", Position)
def test_each_stand_in_card_has_ways_through_and_breaks(position):
    for face in getattr(DECK, position):
        segments, crossing, one_edge, rendezvous = counts(face)
        assert segments in ((7,) if position is EARTH else (5, 6))
        if position in (SPACE_1, SPACE_2):
            assert (crossing, rendezvous) == (5, 0)
        else:
            assert crossing in (4, 5) and one_edge >= 1 and rendezvous in (2, 3)


@pytest.mark.parametrize("position", Position)
def test_each_stand_in_pile_is_varied_and_favours_no_lane(position):
    pile = getattr(DECK, position)
    assert len({*pile, *(face.upside_down() for face in pile)}) == 14
    for segments in zip(*(face.lanes for face in pile), strict=True):
        assert 3 <= sum(map(through, segments)) <= 6
        assert any(each.rendezvous for each in segments) != (position in (SPACE_1, SPACE_2))


def test_the_beginners_earth_has_seven_through_orbits_and_three_rendezvous():
    assert counts(DECK.beginner_earth) == [7, 7, 0, 3]


def test_a_card_is_read_as_people_type_it():
    typed = Face.from_text("–O–  -0-  …  --.  .o-  —-  .-.")
    assert str(typed) == "-o- -o- ... --. .o- --- .-."


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (MARS_3, "--- --- ---", r"cards\.mars\[2\]: a card has 7 lanes, not 3"),
        (MARS_3, "--- --- -x- --- --- --- ---", r"cards\.mars\[2\]: lane 3: .* found '-x-'"),
        (MARS_3, "... ... ... ... ... ... ...", r"cards\.mars\[2\]: a card needs an orbit"),
        (f'"{MARS_3}",', "", r"cards\.mars: expected 7 items, found 6"),
        (f'"{JOKER}",  # Mars', "", r"cards\.jokers: expected 7 items, found 6"),
        (f'{JOKER}",  # Mars', f'{"... " * 7}",', r"cards\.jokers\[3\]: a card needs an orbit"),
        (SPACE_CARD, "-o- --- --- --- --- ... ...", "Space has no rendezvous"),
        ("{ energy = 20 }", "{}", r"yields\.pluto: every planet yields something"),
        ("{ energy = 20 }", "{ energy = 100 }", "at most 99"),
        ("{ energy = 20 }", "{ enrgy = 20 }", "did you mean 'energy'"),
        ("vehicles = 3", "vehicles = 6", "from 1 to 5"),
    ],
)
def test_an_impossible_set_is_refused_with_its_line_and_cause(tmp_path, old, new, cause):
    with pytest.raises(FormatError, match=cause) as caught:
        load_text(GAME, tmp_path, TEXT.replace(old, new))
    assert caught.value.line


def test_each_joker_has_its_own_face(tmp_path):
    deck = load_text(GAME, tmp_path, TEXT.replace(f'{JOKER}",  # Mars', f'{MARS_3}",')).cards
    faces = {card: str(deck.face(card)) for card in Card if card.joker}
    assert faces.pop(Card.MARS_JOKER) == MARS_3 and set(faces.values()) == {JOKER}


def test_a_planet_with_no_rendezvous_at_all_is_refused(tmp_path):
    text = TEXT
    for face in DECK.pluto:
        text = text.replace(str(face), str(face).replace("o", "-"))
    with pytest.raises(FormatError, match=r"cards\.pluto: no card has a rendezvous"):
        load_text(GAME, tmp_path, text)


@pytest.mark.parametrize("vehicles", [1, 5])
def test_another_set_plays_to_the_end(tmp_path, vehicles):
    text = TEXT.replace("vehicles = 3", f"vehicles = {vehicles}")
    text = text.replace(JOKER, "-o. ... ... .o. ... ... ---")
    options = {
        "components": load_text(GAME, tmp_path, text),
        "beginner": True,
        "cost_of_living": True,
    }
    match = Match.start(GAME, prospector.new_game(players=3, seed=1, **options))
    match = play_out(match, [GAME.bot, random_bot, GAME.bot], seed=1)
    assert Match.loads(match.dumps()) == match and match.state.round == 12
    assert GAME.render_svg(prospector.view(match.state, 0))


def reviewed(table, **changes):
    edited = evolve(getattr(SHIPPED, table), **changes)
    return GAME.review_components(evolve(SHIPPED, **{table: edited}))


def test_the_review_passes_our_set_and_remarks_on_likely_slips():
    assert GAME.review_components(SHIPPED) == ()
    assert reviewed("yields", pluto=Goods(ore=2)) == (
        "yields.pluto: 2 ore, where the rulebook has 20 energy",
    )
    dead_ends, bare = Face.from_text("-o. " * 7), Face.from_text("--- " * 7)
    remarks = reviewed("cards", mars=(dead_ends,) * 7, pluto=(dead_ends,) * 7, beginner_earth=bare)
    assert [each.split(":")[0] for each in remarks] == ["cards.mars", "cards.beginner_earth"]
    assert len(reviewed("cards", source=Source.RULEBOOK, mars=SHIPPED.cards.venus)) == 11
    assert "nothing can merge" in reviewed("pieces", vehicles=1)[0]
