"""The Gymnasium environment."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import poker_squares as ps
from poker_squares.gym import action_moves, observe

ID = "poker_squares.gym:PokerSquares-v0"
STAYING = [name for name, rules in ps.RULES.items() if not rules.cards_move]
ODD = "aisleriot.nothing_-2.discards_1.reserves_2.touching_on"


def make(rules="box", **options):
    return gymnasium.make(ID, rules=rules, **options)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rules", [*STAYING, ODD])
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


@pytest.mark.parametrize("maker", [gymnasium.make, gymnasium.make_vec])
@pytest.mark.filterwarnings("ignore:.*render_mode")
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"rules": "shuffle"}, "where cards can move"),
        ({"render_mode": "rgb_array"}, "render"),
        ({"observation": "pixels"}, "choose cards or features"),
        ({"systems": ["fancy"]}, "is not a system"),
    ],
)
def test_what_it_cannot_do_is_refused_when_it_is_made(maker, options, cause):
    with pytest.raises(ps.PokerSquaresError, match=cause):
        maker(ID, **options)


@pytest.mark.parametrize(
    ("rules", "options"),
    [
        *((rules, {}) for rules in [*STAYING, ODD]),
        (ODD, {"observation": "features", "systems": ["random", "ameritish"]}),
    ],
)
def test_a_batch_agrees_with_game_move_for_move(rules, options):
    envs, chance = gymnasium.make_vec(ID, 12, rules=rules, **options), np.random.default_rng(1)
    (seen, info), games, moves = envs.reset(seed=1), [None] * 12, action_moves(rules)
    ended = 0
    for _ in range(75):
        for n, game in enumerate(games):
            if game is None or game.deal != envs.deals[n]:
                assert game is None or game.is_over
                points = dict(zip(ps.Hand, info["points"][n].tolist(), strict=True))
                game = ps.Game(envs.rules.replace(points=points), envs.deals[n])
            games[n] = game = game if game.card or game.is_over else game.flip()
            own = {name: part[n] for name, part in seen.items()} if options else seen[n]
            np.testing.assert_equal(own, observe(game, options.get("observation", "cards")))
            assert {moves[a] for a in np.flatnonzero(info["action_mask"][n])} == {
                *game.legal_moves()
            }
        assert seen in envs.observation_space
        # Cards are often set aside, and now and then an action is masked.
        wish = chance.random((12, len(moves))) + 0.2 * np.array([not move.target for move in moves])
        actions = (wish + (chance.random((12, 1)) < 0.9) * info["action_mask"]).argmax(1)
        seen, rewards, is_over, _, info = envs.step(actions)
        for n, game in enumerate(games):
            legal = sorted(game.legal_moves(), key=moves.index)
            is_masked = bool(legal) and moves[actions[n]] not in legal
            if legal:
                games[n] = game.play(legal[0] if is_masked else moves[actions[n]])
            assert rewards[n] == games[n].score.total - game.score.total
            assert (info["was_masked"][n], is_over[n]) == (
                is_masked,
                games[n].is_over and any(legal),
            )
        ended += is_over.sum()
    assert ended >= 12


def test_a_batch_scores_the_hands_that_random_play_seldom_makes():
    cards = [[*ps.Game("american-shuffle", deal).grid] for deal in range(1, 7)]
    layouts = [[*ps.arrange(dealt, "american-shuffle").grid] for dealt in cards]
    envs = gymnasium.make_vec(ID, 6, rules="american")
    envs.reset(options={"deal": range(1, 7)})
    actions = [
        [layout.index(card) for card in dealt] for layout, dealt in zip(layouts, cards, strict=True)
    ]
    totals = sum(envs.step(step)[1] for step in np.transpose(actions))
    assert [*totals] == [ps.score(layout, "american").total for layout in layouts]


def test_a_batch_names_what_is_wrong_with_its_actions():
    envs = gymnasium.make_vec(ID, 2)
    with pytest.raises(ps.PokerSquaresError, match="call reset"):
        envs.step([0, 0])
    envs.reset()
    for actions, cause in [([0], "give 2"), ([0.5, 1], "whole"), ([0, -1], "from 0 to 24")]:
        with pytest.raises(ps.PokerSquaresError, match=cause):
            envs.step(actions)


@pytest.mark.filterwarnings("error")
def test_points_are_drawn_afresh_for_each_episode():
    env = make(observation="features", systems="random")
    check_env(env.unwrapped)
    drawn = [env.reset(seed=seed)[1]["points"].tolist() for seed in (1, None, 1)]
    assert drawn[0] == drawn[2] != drawn[1]
    assert [*env.unwrapped.game.rules.points.values()] == drawn[2]


def test_features_say_what_a_line_holds_and_would_hold():
    grid = "TS JS QS KS -- " + "2C 2D -- -- -- " + "-- " * 15
    seen = observe(ps.Game("box", grid=grid, card="AS").as_turn(), "features")

    def read(facts):
        return facts[:6].argmax(), [*ps.Hand][facts[6:16].argmax()], *(facts[16:] * [5, 1]).round()

    assert [*map(read, seen["lines"][:2].reshape(4, 18))] == [
        (4, "nothing", 2, 1),
        (5, "royal flush", 1, 1),
        (2, "pair", 0, 0),
        (3, "pair", 0, 0),
    ]
    assert (seen["ranks"][25].argmax(), seen["suits"][25].argmax()) == (12, 3)
    assert (seen["ranks"].sum(), seen["points"].max()) == (7, 1)
