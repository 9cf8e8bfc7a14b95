"""Take the README's screenshot: a game that the coach has begun, with its hint showing."""

from poker_squares import RULES

from .bench.support.players import played, quick
from .built import built
from .chromium import launch_chromium
from .env import ROOT

DEAL = 42
CARDS_PLACED = 17


def main() -> None:
    game = played(quick, RULES["box"], DEAL)
    with launch_chromium() as browser:
        page = browser.new_page(
            viewport={"width": 1180, "height": 620}, color_scheme="dark", reduced_motion="reduce"
        )
        page.goto(f"{(built() / 'poker-squares.html').as_uri()}#rules=box&deal={DEAL}")
        page.wait_for_selector("[data-state=ready]")
        page.keyboard.type(f"{game.moves[:CARDS_PLACED]}?")
        page.mouse.move(0, 0)
        page.wait_for_selector("[data-heat=best]")
        page.screenshot(path=ROOT / "docs/screenshot.png")


if __name__ == "__main__":
    main()
