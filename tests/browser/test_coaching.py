"""Hints, par, the review and the best layout, as a player meets them."""

import re

from playwright.sync_api import expect

import poker_squares as ps
from poker_squares.cells import LETTERS
from poker_squares.coach import coach_game
from poker_squares.work import finish
from tests.support.games import played
from tests.support.page import (
    DEAL,
    cards,
    cards_of,
    cell,
    figure,
    from_menu,
    press,
    settle,
    stored_games,
    violations,
)


def test_a_hint_marks_every_empty_cell_as_cpython_would(open_page):
    page = open_page(DEAL)
    press(page, "ABCDEFG")
    page.locator("#hint").click()
    game = played("box", 42, "ABCDEFG")
    best, *others = ps.advise(game.grid, game.card, effort="deep")
    expect(cell(page, best.cell)).to_have_attribute("data-heat", "best")
    for other in others:
        mark = cell(page, other.cell).get_attribute("data-mark")
        assert mark.removeprefix("−") == f"{best.expected - other.expected:.1f}"
    expect(page.locator("#message")).to_contain_text(re.compile("row|column", re.IGNORECASE))
    expect(page.locator("#caption")).to_have_text("Deal 42 · assisted")
    press(page, "Y")
    expect(page.locator("[data-mark]")).to_have_count(0)


def test_par_the_review_and_trying_again(open_page):
    page = open_page(DEAL, reduced_motion="reduce")
    press(page, LETTERS)
    page.locator("#open-result").click()
    coach = finish(coach_game(ps.RULES["box"], 42))
    par = coach.score.total
    expect(page.locator("#result-par")).to_contain_text(f"Par is {par}")
    shown = page.locator("#coach-grid .cell")
    assert shown.evaluate_all("cells => cells.map(cell => cell.dataset.shows)") == list(coach.grid)
    best = ps.arrange(coach.grid, "box").total
    expect(page.locator("figcaption").last).to_have_text(re.compile(f"Best .* {best}"))
    assert stored_games(page)[0]["par"] == par

    page.locator("#open-review").click()
    expect(page.locator(".mistake")).to_have_count(3)
    parts = [figure(page, name).inner_text() for name in ("average", "luck", "decisions")]
    total = sum(float(part.replace("−", "-")) for part in parts)
    assert round(total, 1) == played("box", 42).score.total
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert violations(page) == []
    number = int(re.search(r"\d+", page.locator(".mistake h4").first.inner_text())[0])
    page.locator(".mistake button").first.click()
    settle(page)
    assert cards(page) == cards_of(played("box", 42, LETTERS[: number - 1]))
    expect(page.locator("#caption")).to_have_text("Deal 42 · assisted")

    page.locator("#new-game").click()
    from_menu(page, "open-statistics")
    page.locator(".resume").click()
    from_menu(page, "open-share")
    expect(page.locator("#share textarea").first).to_have_value(re.compile(f"par {par}"))


def test_watching_the_coach_gives_away_nothing_of_the_game_in_hand(open_page):
    page = open_page(DEAL)
    press(page, "A")
    from_menu(page, "watch-coach")
    expect(page.locator("#replay .cell[data-shows]").nth(1)).to_be_visible()
    expect(page.locator("#replay-caption")).not_to_have_text("Box Poker · Deal 42")
    page.keyboard.press("Escape")
    press(page, "B")
    assert list(cards(page)) == ["A", "B"]
    expect(page.locator("#caption")).to_have_text("Deal 42")


def test_a_new_shuffle_game_can_be_won_by_watching_the_cards_move(open_page):
    page = open_page("rules=american-shuffle")
    message = page.locator("#message")
    expect(message).to_contain_text(re.compile(r"Best (found|possible): \d+"))
    best = re.search(r": (\d+)", message.inner_text())[1]
    page.locator("#hint").click()
    expect(page.locator("[data-heat]")).to_have_count(2)
    page.locator("#watch-best").click()
    expect(page.locator("[data-heat]")).to_have_count(0)
    page.keyboard.press("ArrowDown")  # which the engine would not otherwise hear of
    page.wait_for_timeout(700)
    stopped = cards(page)
    page.wait_for_timeout(700)
    assert cards(page) == stopped
    page.locator("#watch-best").click()
    expect(page.locator("[data-total]")).to_have_text(best)
    page.locator("#finish").click()
    expect(page.locator("#screen")).to_have_attribute("data-verdict", "won")
    expect(message).to_contain_text(f"Par is {best}")
    expect(page.locator("#caption")).to_contain_text("assisted")
