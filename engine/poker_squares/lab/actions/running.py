"""Setting up a run, starting and stopping it, and looking through its games."""

from poker_squares.errors import PokerSquaresError
from poker_squares.lab.judging import Reviews
from poker_squares.lab.run import Contender, Run
from poker_squares.lab.saved_bots import SavedBot
from poker_squares.lab.state import OPTION, Lab
from poker_squares.marking.marks import COACH, RANDOM
from poker_squares.matches.players import LEVELS
from poker_squares.text.messages import N_, _


def set_option(lab: Lab, name: str, value: str) -> None:
    lab.options = lab.options._replace(**{name: value})
    lab.store.put(OPTION + name, value)


def run(lab: Lab) -> None:
    """Start a run, in place of any that is under way."""
    options, players = lab.options, [_player(lab.bot, lab.bot.file)]
    rules, name = options.read_rules(), lab.opponents()[lab.opponent]
    if other := lab.bots.get(lab.opponent):
        players.append(_player(other, "other_" * (other.file == lab.bot.file) + other.file))
    elif lab.opponent in LEVELS and rules.cards_move:
        words = N_("{name} cannot move cards. Choose another opponent for these rules.", name=name)
        raise PokerSquaresError(words, id="wrong-opponent")
    elif lab.opponent:
        players.append(Contender(lab.opponent, name))
    _start(lab, Run(players, [(rules, options.read_deals())], options.read_terms()))


def mark(lab: Lab) -> None:
    """Start a run on the terms of `poker-squares mark`."""
    exam = lab.options.read_exam()
    scale = Contender(COACH, _("Coach")), Contender(RANDOM, _("Random play"))
    rounds = [(round.rules, round.deals) for round in exam.rounds]
    _start(lab, Run([_player(lab.bot, lab.bot.file), *scale], rounds, exam.terms, exam))


def _start(lab: Lab, started: Run) -> None:
    lab.run, lab.reviews = started, Reviews(started)
    lab.lesson_run = None if started.exam else lab.lesson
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
