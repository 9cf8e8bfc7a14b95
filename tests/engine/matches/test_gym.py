"""The Gymnasium environment."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import poker_squares as ps

STAYING = [name for name, rules in ps.RULES.items() if not rules.cards_move]


def make(rules="box"):
    return gymnasium.make("poker_squares.gym:PokerSquares-v0", rules=rules)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", [*STAYING, "box.nothing_-2.discards_1.reserves_2.touching_on"])
def test_it_passes_the_check_and_rewards_add_up_to_the_total(rules):
    env = make(rules)
    check_env(env.unwrapped)
    env.action_space.seed(1)
    for seed in range(5):
        (observation, info), total, is_over = env.reset(seed=seed), 0, False
        while not is_over:
            game, mask = env.unwrapped.game, info["action_mask"]
            allowed = {env.unwrapped.moves[action] for action in np.flatnonzero(mask)}
            assert allowed == {*game.legal_moves()}
            assert (env.unwrapped.action_masks() == mask).all()
            shown = [*game.grid, game.card, *game.discarded, *sum(game.reserves, ())]
            assert [*filter(None, observation)] == [card.number + 1 for card in shown if card]
            observation, reward, is_over, _, info = env.step(env.action_space.sample(mask))
            assert observation in env.observation_space
            total += reward
        assert total == env.unwrapped.game.score.total


def test_action_n_is_cell_n_and_a_masked_action_plays_the_first_legal_move():
    env = make()
    env.reset(options={"deal": 42})
    assert [env.step(action)[4]["was_masked"] for action in (7, 7, 0)] == [False, True, True]
    assert env.unwrapped.game == ps.Game("box", 42, "HAB")
    with pytest.raises(ps.IllegalMoveError, match="they run from 0 to 24"):
        env.step(-1)


def test_a_seed_gives_a_series_of_different_deals():
    def deals(seed):
        env = make()
        return [env.reset(seed=one) and env.unwrapped.game.deal for one in (seed, None, None)]

    assert deals(1) == deals(1)
    assert len({*deals(1), *deals(2)}) == 6


def test_rules_where_cards_move_are_refused():
    with pytest.raises(ps.PokerSquaresError, match="where cards can move"):
        make("shuffle")
