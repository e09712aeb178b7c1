from collections import Counter

import pytest

from tabletop_engines import (
    FormatError,
)
from tabletop_engines.salton_sea import GAME
from tests.salton_sea.positions import (
    SHIPPED,
)
from tests.support import load_edited


def test_the_stand_in_claims():
    for claim in SHIPPED.claims.cards:
        costs, brine, points = ((2, 5), (4, 6), (4, 8)) if claim.deep else ((0, 3), (2, 4), (1, 4))
        assert costs[0] <= claim.cost <= costs[1] and brine[0] <= sum(claim.brine) <= brine[1]
        assert points[0] <= claim.reward.points <= points[1] and claim.reward.development <= 2
        assert len(claim.brine) <= 3 and max(claim.rocks) <= 2 and claim.brine[-1]


def test_the_stand_in_contracts_beat_storing():
    contracts = SHIPPED.contracts.cards
    assert sorted(Counter(card.company for card in contracts).values()) == [7, 7, 8]
    assert sum(card.key_account for card in contracts) == 11
    for card in contracts:
        stored = card.brine + 3 * card.energy + 5 * card.lithium
        assert card.reward.points + card.reward.money * 2 / 3 > stored
    for kind in ("money", "development", "shares", "claim"):
        assert any(getattr(card.reward, kind) for card in contracts)


def test_the_stand_in_companies_never_fall_and_sell_from_the_start():
    for tracks in SHIPPED.companies.tracks:
        assert tracks.share_cap[0] > 0 and len(set(tracks.share_cap)) in (3, 4)
        for ladder in (tracks.share_price, tracks.share_points):
            assert list(ladder) == sorted(ladder)


def test_the_stand_in_gmi_opens_with_all_ten_actions():
    starting = [card for card in SHIPPED.gmi.cards if not card.advanced]
    assert len({action for card in starting for action in card.actions}) == 10


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('{ operation = "repeat" }', '{ operation = "sell" }', "one space for each"),
        (
            "engineers = [2, 5, 8]",
            "engineers = [2, 5, 11]",
            "development.engineers: these must rise",
        ),
        ("capacity = [1, 3, 5, 7]", "capacity = [0, 3, 5, 7]", "warehouse.capacity"),
        ("brine = [2], rocks = [1]", "brine = [2], rocks = [1, 1]", "for each layer"),
        ("brine = [2], rocks = [1]", "brine = [0], rocks = [1]", "holds some brine"),
        ("deep = true, cost = 2", "cost = 2", "13 of these are deep, not 12"),
        ("start = [3, 1, 0]", "start = [9, 1, 0]", "would start closed"),
        ("changes = [5, 7]", "changes = [2, 7]", "changes: these must rise, from 4"),
        ("share_price  = [1, ", "share_price  = [", "an entry for each space"),
        ("stacks = [2, 5, 8]", "stacks = [2, 5, 9]", "stacks: these must rise"),
        (", starting = true", "", "3 of these are starting, not 2"),
        ("dollars = 3, copies = 4", "dollars = 3, copies = 5", r"36 \$3 cards, not 37"),
        ("dollars = 3, copies = 4", "dollars = 2, copies = 4", "worth 3 or 5"),
        ('"claim", discount = 2', '"drill", discount = 2', "another card has this action"),
        ('"claim", discount = 2', '"repeat"', "repeat cannot appear here"),
        ('company = "red", brine = 1,', 'company = "red",', "a contract asks for"),
        ('shares = 1, company = "red"', "shares = 1", "shares and their company"),
        ('"extract", strength = 1', '"extract", strength = 4', "adds more than 3"),
        ('"extract", strength = 1', '"copy", strength = 1', "cannot improve copy"),
        ('"extract", strength = 5', '"extract", strength = 0', "strength of 0"),
        ('only = "lithium"', 'only = "brine"', "must be energy or lithium"),
        ('company = "red", effect', 'company = "blue", effect', "8 of these are red, not 7"),
        ('goal = "shares", company = "red"', 'goal = "shares"', "name a company"),
        ('["blue", "orange", "red"]', '["blue", "blue", "red"]', "each company once"),
        ("plant_stop_spaces = 2", "plant_stop_spaces = 7", "an undamaged plant must work"),
        ("units_sold = 1", "units_sold = 0", "gmi.units_sold"),
        ("advanced = true, ", "", "4 of these are not advanced"),
    ],
)
def test_an_impossible_set_is_refused_with_its_cause(tmp_path, old, new, cause):
    with pytest.raises(FormatError, match=cause):
        load_edited(GAME, tmp_path, old, new)
