"""Hints, par, the review and the best layout, as a player meets them."""

import re

import pytest
from playwright.sync_api import expect

import poker_squares as ps
from poker_squares.coach import coach_game
from poker_squares.core.cells import LETTERS
from poker_squares.steps import finish
from poker_squares.teaching.course import LESSONS
from tests.support.games import played
from tests.support.page import (
    DEAL,
    PHONE,
    cards,
    cards_of,
    cell,
    expect_message,
    expect_note,
    from_menu,
    press,
    reload,
    settle,
    stored_games,
    violations,
)


@pytest.mark.deep
def test_a_hint_marks_every_empty_cell_as_cpython_would(open_page):
    page = open_page(DEAL)
    press(page, "ABCDEFG")
    page.locator("#hint").click()
    game = played("box", 42, "ABCDEFG")
    best, *others = ps.advise(game.grid, game.card, effort="deep")
    expect(cell(page, best.cell)).to_have_attribute("data-heat", "best")
    expect(page.locator("[data-mark]")).to_have_count(1)
    expect(page.locator("#message")).to_contain_text(re.compile("row|column|harm"))
    page.click("#ask")
    expect_message(page, "ask")
    for other in others:
        mark = cell(page, other.cell).get_attribute("data-mark")
        assert mark.removeprefix("−") == f"{best.expected - other.expected:.1f}"
    expect(page.locator("#caption")).to_have_text("Deal 42 · assisted")
    cell(page, "Y").click()
    expect_message(page, "asked")
    page.click("#aim")
    best = ps.advise(game.grid, game.card, effort="deep", goal="win")[0]
    expect(cell(page, best.cell)).to_have_attribute("data-mark", f"{best.win_chance:.1%}")
    expect(page.locator("#goal")).to_contain_text(f"{best.win_chance:.1%}")
    page.click("#ask")
    press(page, "Y")
    expect(page.locator("[data-mark]")).to_have_count(0)


@pytest.mark.usefixtures("shallow_coach")
def test_par_the_review_trying_again_and_learning_from_a_mistake(open_page):
    page = open_page(DEAL, **PHONE)
    press(page, LETTERS)
    page.locator("#open-result").click()
    coach = finish(coach_game(ps.RULES["box"], 42))
    par = coach.score.total
    expect(page.locator("#result-par")).to_contain_text(f"Par is {par}")
    shown = page.locator("#coach-grid .cell")
    assert shown.evaluate_all("cells => cells.map(cell => cell.dataset.shows)") == list(coach.grid)
    assert stored_games(page)[0]["par"] == par

    page.locator("#open-review").click()
    best = ps.arrange(coach.grid, "box").total
    expect(page.locator("#best-grid figcaption")).to_have_text(re.compile(f"Best .* {best}"))
    page.tap("#review-next")
    move = page.locator("#review-move")
    expect(move).to_have_attribute("data-move", "0")
    for key in ["End", "ArrowLeft", "ArrowLeft", "ArrowRight"]:
        page.keyboard.press(key)
    expect(move).to_have_attribute("data-move", "23")
    page.locator("#review .point").nth(6).tap()
    page.tap("#review-next")
    expect(move).to_have_attribute("data-move", "7")
    expect(page.locator("#review [data-shows]")).to_have_count(8)
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert violations(page) == []
    page.tap("#review-retry")
    settle(page)
    assert cards(page) == cards_of(played("box", 42, LETTERS[:7]))
    expect(page.locator("#caption")).to_have_text("Deal 42 · assisted")

    from_menu(page, "open-practice")
    page.locator("#practise-more").dispatch_event("click")  # a tap here would be a double tap
    ((worst, *_),) = (game["mistakes"] for game in stored_games(page) if "mistakes" in game)
    expect(page.locator("#exercise [data-shows]")).to_have_count(worst)
    page.tap(f"#exercise [data-letter={LETTERS[worst]}]")
    expect(page.locator("#exercise-text")).to_have_attribute("data-result", "wrong")
    page.keyboard.press("Escape")

    page.locator("#new-game").click()
    from_menu(page, "open-statistics")
    page.locator(".resume").click()
    from_menu(page, "open-share")
    expect(page.locator("#share textarea").first).to_have_value(re.compile(f"par {par}"))


def test_a_puzzle_by_keys_and_then_on_the_analysis_board(open_page):
    page = open_page(DEAL, **PHONE)
    press(page, "ABCDEFG")
    page.tap("#board [data-line=row-2]")
    expect(page.locator("#waiting .card").first).to_be_visible()
    assert violations(page) == []
    page.tap("#waiting")
    expect(page.locator("#waiting")).to_have_count(0)

    puzzle = LESSONS["ranks"].positions[0]
    from_menu(page, "open-practice")
    expect(page.locator("#lesson-ranks")).to_have_attribute("data-solved", "0")
    assert violations(page) == []
    page.tap("#lesson-ranks")
    expect(page.locator("#lesson .board")).to_be_visible()
    assert violations(page) == []
    page.tap("#lesson-start")
    expect(page.locator("#exercise .board")).to_be_visible()
    page.keyboard.press("ArrowDown")
    expect(page.locator("#exercise [data-letter=M]")).to_be_focused()
    page.keyboard.press(puzzle.answers[0])
    expect(page.locator("#exercise-text")).to_have_attribute("data-result", "right")
    assert violations(page) == []
    page.tap("#exercise-analyse")
    expect(cell(page, puzzle.answers[0])).to_have_attribute("data-heat", "best")
    press(page, puzzle.answers[0])
    posed = cards(page)
    reload(page)
    assert cards(page) == posed
    page.tap("#leave-pose")
    expect(page.locator("#caption")).to_have_text("Deal 42")
    assert list(cards(page)) == list("ABCDEFG")
    from_menu(page, "open-practice")
    expect(page.locator("#lesson-ranks")).to_have_attribute("data-solved", "1")


def test_a_position_is_posed_by_link_by_pasting_and_by_tapping(open_page):
    page = open_page(f"grid=AH+KH+--+JH+TH{'+--' * 20}&card=QH", **PHONE)
    expect(cell(page, "C")).to_have_attribute("data-heat", "best")
    assert violations(page) == []
    page.tap("#edit-pose")
    page.fill("#pose-text", "2C 2C" + " --" * 23)
    page.tap("#pose-read")
    expect_note(page, "repeated-card")
    page.fill("#pose-text", "2C,2D,,,\n,,,,\n,,,,\n,,,,\n,,,,9S")
    page.tap("#pose-read")
    page.tap("[data-put='2H']")
    page.tap("#pose [data-letter=M]")
    page.tap("[data-put='KS']")
    assert violations(page) == []
    page.tap("#pose-analyse")
    expect(page.locator("[data-face-up]")).to_have_attribute("data-card", "2H")
    assert cards(page) == {"A": "2C", "B": "2D", "M": "KS", "Y": "9S"}
    assert stored_games(page) == []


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
