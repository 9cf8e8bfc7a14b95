"""Long work passes the queue of requests, and no order of the two harms a game."""

import random

import pytest

from tests.support.tab import Tab, moves_stored, stored


@pytest.mark.usefixtures("shallow_coach")
@pytest.mark.parametrize("seed", range(4))
def test_play_that_overtakes_work_is_all_stored_and_reported_once(seed):
    chance, finished = random.Random(seed), []
    tab = Tab({}, f"#rules=box&deal={seed + 1}", slot="embed", auto_turn=True)

    def act(do, **args):
        for _ in range(chance.choice([0, 0, 1, 5, 40])):
            tab.send("work")
        tab.send_during_work(do, **args)
        assert tab.message not in ("forked", "clashed")
        assert tab.store[tab.key] == tab.record.to_text()

    for _ in range(2):
        while not tab.game.is_over:
            if chance.random() < 0.2:
                act(chance.choice(["hint", "undo", "redo", "catch_up"] if tab.filled else ["hint"]))
            else:
                act("cell", cell=chance.choice(tab.game.grid.empty_cells))
        finished.append(tab.game.moves)
        act("new_game")
    tab.work()

    assert moves_stored(tab.store) == ["", *sorted(finished)]
    assert all("par" in game and "accuracy" in game for game in stored(tab.store) if game["moves"])
    events = [event["type"] for event in tab.events]
    assert (events.count("gameover"), events.count("result")) == (2, 2)
