"""Work done elsewhere, several steps previewed at once, and the review of a move."""

import pickle

from tabletop_engines import Host, Match, edison, salton_sea
from tabletop_engines.bots import play_out


def ask(host, method, offload=None, **params):
    request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    return host.handle(request, seat=0, offload=offload)[1]


def test_work_that_is_offloaded_pickles_and_gives_the_same():
    host, methods = Host(Match.start(edison.GAME, edison.new_game(players=2, seed=1))), []

    def elsewhere(method, work):
        methods.append(method)
        return pickle.loads(pickle.dumps(work))()

    for method in ("panels", "hint"):
        assert ask(host, method, elsewhere) == ask(host, method)
    assert methods == ["panels", "hint"]


def test_a_preview_can_follow_others_as_the_rules_allow():
    match = Match.start(salton_sea.GAME, salton_sea.new_game(players=2, seed=1))
    while (frame := match.frame(0, last=0)).prompt_code != "pay" or "$2" not in frame.prompt:
        choices = match.frame(match.to_act, last=0).choices
        match = match.play(choices[match.position % len(choices)].action)
    ones = [each.action for each in frame.choices if "$1" in each.label]
    first, second, third = map(match.game.notation, ones[:3])
    assert "result" in ask(Host(match), "preview", action=second, after=[first])
    assert "error" in ask(Host(match), "preview", action=third, after=[first, second])
    assert "refusal" in ask(Host(match), "preview", action=first, after=[first])["error"]["data"]


def test_a_seat_has_only_its_own_moves_reviewed():
    opening = Match.start(edison.GAME, edison.new_game(players=2, seed=1))
    mine = opening.play(edison.GAME.parse_action("play forward"))
    host = Host(play_out(mine, [None, edison.GAME.bot]))
    found = ask(host, "review", position=0)["result"]
    assert found["played"] == "Play forward" and 0 <= found["loss"] <= 1
    assert ask(host, "review", position=1)["result"] is None
    assert "error" in ask(host, "review", position=99)
