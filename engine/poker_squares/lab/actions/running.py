"""Setting up a run, starting and stopping it, and looking through its games."""

from poker_squares.lab.judging import Reviews
from poker_squares.lab.run import Contender, Run
from poker_squares.lab.saved_bots import SavedBot
from poker_squares.lab.state import OPTION, Lab


def set_option(lab: Lab, name: str, value: str) -> None:
    lab.options = lab.options._replace(**{name: value})
    lab.store.put(OPTION + name, value)


def run(lab: Lab) -> None:
    """Start a run, in place of any that is under way."""
    options, players = lab.options, [_player(lab.bot, lab.bot.file)]
    if other := lab.bots.get(lab.opponent):
        players.append(_player(other, "other_" * (other.file == lab.bot.file) + other.file))
    elif lab.opponent:
        players.append(Contender(lab.opponent, lab.opponents()[lab.opponent]))
    lab.run = Run(players, options.read_rules(), options.read_deals(), options.read_limit())
    lab.reviews, lab.lesson_run = Reviews(lab.run), lab.lesson
    lab.tab, lab.game, lab.move = "results", 0, 0
    lab.reply["reveal"] = "options"


def stop(lab: Lab) -> None:
    if lab.run and lab.is_running:
        lab.run.ending = "stopped"


def show_tab(lab: Lab, tab: str) -> None:
    lab.tab = tab


def choose_game(lab: Lab, value: str) -> None:
    if lab.run and int(value) < len(lab.run.games):
        lab.game, lab.move = int(value), 0


def go_to_move(lab: Lab, move: str) -> None:
    lab.move = int(move)


def step(lab: Lab, by: str, last: str) -> None:
    lab.move = max(0, min(lab.move + int(by), int(last)))


def show_move(lab: Lab, game: str, move: str) -> None:
    choose_game(lab, game)
    lab.tab, lab.move = "games", int(move)
    lab.reply.update({"focus": "panel", "reveal": "tabs"})


def _player(bot: SavedBot, file: str) -> Contender:
    return Contender(bot.id, bot.name, file, bot.code)
