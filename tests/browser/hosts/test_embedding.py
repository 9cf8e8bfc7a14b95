"""The game inside a page from another origin."""

import re

import pytest
from playwright.sync_api import expect

import poker_squares as ps
from poker_squares.core.cells import LETTERS
from tests.support.page import (
    PHONE,
    cards,
    cards_of,
    expect_message,
    expect_note,
    follow,
    from_menu,
    keep_coach_shallow,
    planting,
    violations,
)
from tests.support.site import SITE, place, placed, reaches
from tools.serve import Host, redirect

RECORD_EVENTS = """
    window.events = [];
    for (const type of ["ready", "move", "answer", "gameover", "result", "error"]) {
        const record = ({target, detail}) => events.push({id: target.id, type, detail});
        addEventListener(type, record, {capture: true});
    }
"""


@pytest.fixture
def embed(page, host):
    """Opens a page of another origin, which allows itself no WebAssembly and no inline style."""
    site = "http://127.0.0.1:*"
    policy = f"default-src 'none'; script-src {site}; frame-src {site}; style-src 'self'"
    files = {"/host.css": b".tall { height: 5000px } * { color: red !important }"}
    with Host(files) as other:
        other.tamper = lambda _path, reply: reply.headers.update(
            {"Content-Security-Policy": policy}
        )

        def embed(body, name="localhost", site=host.url, link=""):
            head = f'<link rel="stylesheet" href="host.css"><script src="{site}{SITE}embed.js">'
            files["/index.html"] = f"<!doctype html>{head}</script>{body}".encode()
            page.add_init_script(RECORD_EVENTS)
            page.goto(other.url.replace("127.0.0.1", name) + link)

        yield embed


def game(page, selector="poker-squares"):
    frame = page.frame_locator(f"{selector} iframe")
    reaches(frame, "ready")
    return frame


def events(page, count):
    page.wait_for_function("count => events.length >= count", arg=count)
    return page.evaluate("events")


def detail_of(game):
    grid = " ".join(str(game.grid).split())
    return {"rules": game.rules.name, "deal": game.deal, "grid": grid, "total": game.score.total}


def flat(detail):
    return detail | {"grid": " ".join(detail["grid"].split())}


def test_two_lines_give_a_game_that_reports_every_move_and_leaks_nothing(page, embed):
    embed('<input autofocus><poker-squares rules="box" deal="42" theme="dark"></poker-squares>')
    frame = game(page)
    keep_coach_shallow(page)
    expect(frame.locator("html")).to_have_attribute("data-theme", "dark")
    expect(frame.locator("[data-total]")).not_to_have_css("color", "rgb(255, 0, 0)")
    expect(page.locator("input")).to_be_focused()
    page.keyboard.type("bc")
    expect(page.locator("input")).to_have_value("bc")

    page.evaluate("addEventListener('keydown', () => { window.heardKey = true })")
    place(frame, "A")
    page.keyboard.type(LETTERS[1:].lower())
    games = [ps.Game("box", deal=42)]
    for letter in LETTERS:
        games.append(games[-1].place(letter))
    assert [(event["type"], flat(event["detail"])) for event in events(page, 28)[:27]] == [
        ("ready", detail_of(games[0])),
        *(("move", detail_of(after)) for after in games[1:]),
        ("gameover", ended := detail_of(games[-1]) | {"won": False, "assisted": False}),
    ]
    result = events(page, 28)[-1]
    figures = {name: result["detail"].pop(name) for name in ("par", "accuracy")}
    assert (result["type"], flat(result["detail"])) == ("result", ended)
    assert figures["par"] > ended["total"]
    assert 0 <= figures["accuracy"] < 50
    assert not page.evaluate("window.heardKey")
    assert page.evaluate("history.length") == 2  # about:blank and this page


def test_it_follows_its_attributes_and_its_width(page, embed):
    embed('<poker-squares deal="1"></poker-squares>')
    element = page.locator("poker-squares")
    element.evaluate("game => game.setAttribute('deal', '42')")  # while it is still loading
    frame = game(page)
    face_up = frame.locator("[data-face-up]")
    expect(face_up).to_have_attribute("data-card", ps.Game("box", deal=42).card)

    element.evaluate(
        """game => {
            game.setAttribute("rules", "american");
            game.setAttribute("deal", "7");
            game.setAttribute("theme", "light");
        }"""
    )
    expect(frame.locator("html")).to_have_attribute("data-theme", "light")
    from_menu(frame, "open-settings")
    frame.locator("[name=theme][value=dark]").click()
    frame.locator("[data-close]").click()
    for asked, shown in [("auto", "auto"), ("pink", "dark"), ("light", "light"), (None, "dark")]:
        change = "(game, t) => t ? game.setAttribute('theme', t) : game.removeAttribute('theme')"
        element.evaluate(change, asked)
        expect(frame.locator("html")).to_have_attribute("data-theme", shown)
    expect(face_up).to_have_attribute("data-card", ps.Game("american", deal=7).card)
    place(frame, "A")
    assert flat(events(page, 2)[-1]["detail"]) == detail_of(ps.Game("american", deal=7).place("A"))

    element.evaluate("game => game.newGame()")
    expect(placed(frame)).to_have_count(0)
    place(frame, "A")
    fresh = events(page, 3)[-1]["detail"]
    assert fresh["rules"] == "american"
    assert fresh["deal"] != 7

    for width in (320, 360, 439, 440, 639, 640, 1200):
        element.evaluate("(game, width) => { game.style.width = `${width}px` }", width)
        page.frames[1].wait_for_function("w => innerWidth === Math.min(w, 1120)", arg=width)
        fits = "root => root.scrollHeight <= innerHeight && root.scrollWidth <= innerWidth"
        assert frame.locator("html").evaluate(fits), width
        assert frame.locator('[data-cell="Y"]').bounding_box()["width"] >= 40, width
    element.evaluate("game => { game.style.height = '500px' }")
    assert page.locator("iframe").bounding_box()["height"] == 500

    element.evaluate("game => game.setAttribute('deal', '<b>x</b>')")
    expect(frame.locator("#bad-link-text")).to_contain_text("<b>x</b>")
    assert page.evaluate("events.filter(event => event.type === 'ready').length") == 1


def test_several_load_when_near_keep_their_own_games_and_free_their_workers(page, embed):
    # Another origin of the same site: a private profile gives other sites' frames no storage.
    near = '<poker-squares deal="1"></poker-squares>'
    body = f'{near}<p class="tall"></p><poker-squares id="far" deal="1">'
    embed(body, name="127.0.0.1")
    near = game(page, "poker-squares:not(#far)")
    place(near, "A")
    assert page.locator("#far iframe").get_attribute("src") is None
    assert len(page.workers) == 1

    page.locator("#far").scroll_into_view_if_needed()
    place(game(page, "#far"), "B")
    assert [(event["id"], event["type"]) for event in events(page, 4)] == [
        ("", "ready"),
        ("", "move"),
        ("far", "ready"),
        ("far", "move"),
    ]

    page.reload()
    for selector, letter in (("poker-squares:not(#far)", "A"), ("#far", "B")):
        page.locator(selector).scroll_into_view_if_needed()
        expect(placed(game(page, selector))).to_have_attribute("data-cell", letter)

    assert len(page.workers) == 2
    with page.workers[-1].expect_event("close"):
        page.locator("poker-squares").evaluate_all("games => games.forEach(game => game.remove())")
    assert len(page.frames) == 1


def test_it_leaves_the_hosts_focus_and_scrolling_to_the_reader(page, embed):
    embed('<input autofocus><poker-squares deal="x"></poker-squares><p class="tall"></p>')
    page.set_viewport_size({"width": 900, "height": 300})
    frame, element = game(page), page.locator("poker-squares")

    steps = page.evaluate("history.length")

    def expect_left_alone():
        page.keyboard.type("a")
        assert page.evaluate("[document.activeElement.localName, scrollY]") == ["input", 0]

    expect(frame.locator("#bad-link")).to_be_visible()
    expect_left_alone()
    element.evaluate("game => game.setAttribute('deal', '42')")
    expect(frame.locator("#bad-link")).to_be_hidden()
    expect_left_alone()

    from_menu(frame, "open-help")
    expect(frame.locator("#help")).to_be_visible()
    page.focus("input")
    page.evaluate("scrollTo(0, 0)")
    element.evaluate("game => game.newGame()")
    expect(frame.locator("#help")).to_be_hidden()
    expect_left_alone()
    expect(page.locator("input")).to_have_value("aaa")

    page.set_viewport_size({"width": 900, "height": 700})
    device = page.context.new_cdp_session(page)

    def wheel():
        gesture = {"x": 480, "y": 330, "yDistance": -150, "gestureSourceType": "mouse"}
        device.send("Input.synthesizeScrollGesture", gesture)

    def swipe():
        for type, ys in [("Start", [330]), ("Move", [280]), ("Move", [230]), ("Cancel", [])]:
            points = [{"x": 480, "y": y} for y in ys]
            device.send("Input.dispatchTouchEvent", {"type": f"touch{type}", "touchPoints": points})

    for panel in ("", "#open-chart"):
        if panel:
            frame.locator(panel).click()
            expect(frame.locator("dialog")).to_be_visible()
        for scroll in (wheel, swipe):
            page.evaluate("scrollTo(0, 0)")
            scroll()
            page.wait_for_function("() => scrollY > 0")
    assert page.evaluate("history.length") == steps


@pytest.fixture
def alias(host):
    """Another origin, which redirects to the site as `www` does."""
    with Host({"/blank.html": b"<!doctype html>"}) as alias:
        alias.tamper = lambda path, _reply: path.startswith(SITE) and redirect(host.url + path)
        yield alias


def test_events_cross_a_redirect_and_other_senders_and_shapes_are_ignored(page, host, alias, embed):
    host.files["/blank.html"] = b"<!doctype html>"
    body = f'<iframe src="{host.url}/blank.html"></iframe><poker-squares deal="42"></poker-squares>'
    embed(body, site=alias.url)
    frame = game(page)
    place(frame, "A")
    stranger, inner = (next(f for f in page.frames if part in f.url) for part in ("blank", SITE))
    usual = {"rules": "box", "deal": 1, "grid": "", "total": 999}
    detail = usual | {"won": False, "assisted": False}
    event = {"channel": "poker-squares", "type": "gameover", "detail": detail}
    command = {"channel": "poker-squares", "type": "newGame"}

    to_host = "messages => messages.forEach(message => parent.postMessage(message, '*'))"
    stranger.evaluate(to_host, [event])
    wrong = [event | {"type": "click"}, event | {"detail": detail | {"total": "9"}}]
    wrong.append(event | {"detail": usual})
    inner.evaluate(to_host, [None, "gameover", event | {"channel": "other"}, *wrong])
    inner.evaluate("command => postMessage(command, '*')", command)
    page.locator("poker-squares iframe").evaluate(
        "(frame, messages) => messages.forEach(m => frame.contentWindow.postMessage(m, '*'))",
        [None, {"type": "newGame"}, command | {"type": "open", "deal": {}}],
    )

    place(frame, "B")
    assert cards(inner) == cards_of(ps.Game("box", deal=42).place("A").place("B"))
    assert [event["type"] for event in events(page, 3)] == ["ready", "move", "move"]

    # Nor is a page of any other origin heard, should it come to be in the game's own frame.
    inner.goto(f"{alias.url}/blank.html")
    inner.evaluate(to_host, [event])
    inner.goto(f"{host.url}/blank.html")
    inner.evaluate(to_host, [event | {"type": "move"}])
    assert [event["type"] for event in events(page, 4)[3:]] == ["move"]


def test_a_picture_costs_under_50_kb_until_it_is_clicked(page, host, embed):
    embed('<poker-squares loading="click" deal="1" lang="fr-CA"></poker-squares>')
    element = page.locator("poker-squares")
    picture = element.get_by_role("button", name="Jouer à Poker Squares", exact=True)
    room = picture.bounding_box()
    element.evaluate("game => game.setAttribute('deal', '42')")
    page.wait_for_load_state("networkidle")
    assert [path for path, _size in host.sent] == [f"{SITE}embed.js"]
    assert sum(size for _path, size in host.sent) < 50_000

    picture.press("Enter")
    frame = game(page)
    assert page.locator("iframe").bounding_box() == room
    page.keyboard.press("a")  # which the game now gets
    expect(placed(frame)).to_have_attribute("data-card", ps.Game("box", deal=42).card)
    assert page.evaluate("history.length") == 2


def test_a_link_to_the_owners_page_opens_in_the_embed_that_shares(page, embed):
    plain = '<poker-squares loading="click"></poker-squares><p class="tall"></p>'
    sharing = 'id="own" loading="click" share="https://example.org/" rules="american" deal="1"'
    embed(f"{plain}<poker-squares {sharing}></poker-squares>", link="#rules=box&deal=42")
    face_up = game(page, "#own").locator("[data-face-up]")
    assert flat(events(page, 1)[0]["detail"]) == detail_of(ps.Game("box", deal=42))
    expect(page.locator("#own")).to_be_in_viewport()
    assert len(page.frames) == 2

    follow(page, "comments")
    follow(page, "rules=box&deal=7&type=newGame")
    expect(face_up).to_have_attribute("data-card", ps.Game("box", deal=7).card)
    page.locator("#own").evaluate("game => game.setAttribute('deal', '3')")
    expect(face_up).to_have_attribute("data-card", ps.Game("american", deal=3).card)


@pytest.mark.parametrize(
    ("file", "attributes", "headers"),
    [
        ("", 'sandbox="allow-scripts"', {"Access-Control-Allow-Origin": "*"}),
        ("poker-squares.html", 'sandbox="allow-scripts"', {}),
    ],
)
def test_a_sandboxed_iframe(page, host, embed, file, attributes, headers):
    host.tamper = lambda _path, reply: reply.headers.update(headers)
    source = f"{host.url}{SITE}{file}#deal=42"
    embed(f'<iframe src="{source}" width="800" height="500" {attributes}></iframe>')
    frame = page.frame_locator("iframe")
    reaches(frame, "ready")
    place(frame, "A")
    place(frame, "B")
    from_menu(frame, "open-statistics")
    frame.locator("#export").click()  # whose download a sandbox blocks without a word
    expect_note(frame, "export-offered")
    expect(frame.locator("#exported")).to_have_value(re.compile('"moves":"AB"'))


# The least contrast of the coach's figures. axe-core does not see those that the style puts in.
LEAST_CONTRAST = """() => {
    const paper = new OffscreenCanvas(1, 1).getContext("2d", {willReadFrequently: true});
    const luminance = colour => {
        paper.fillStyle = colour;
        paper.fillRect(0, 0, 1, 1);
        const [r, g, b] = [...paper.getImageData(0, 0, 1, 1).data].map(
            part => (part <= 10 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4));
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    return Math.min(...[...document.querySelectorAll(".cell[data-mark], .line em")].map(node => {
        const {color, backgroundColor} = getComputedStyle(node);
        const ratio = luminance(color) / luminance(backgroundColor);
        return Math.max(ratio, 1 / ratio);
    }));
}"""


def test_it_takes_a_pages_colours_language_position_and_replay(page, embed):
    # Some browsers deny a frame its storage, and so would warn whatever had been stored.
    page.add_init_script(planting({"poker-squares:setting/warned": ""}))
    embed('<poker-squares deal="42" lang="de-AT" theme="light"></poker-squares>')
    frame, element = game(page), page.locator("poker-squares")
    inner = next(one for one in page.frames if SITE in one.url)
    keep_coach_shallow(page)
    expect(frame.locator("html")).to_have_attribute("lang", "de")
    for letter in "ABCDEF":
        place(frame, letter)
    frame.locator("#hint").click()
    expect_message(frame, "hint")
    frame.locator("#ask").click()
    frame.locator("[data-cell=K]").click()
    expect(frame.locator(".line[data-effect=gain] em").first).to_be_visible()

    def paint(table, accent, back):
        element.evaluate(
            "(game, all) => all.forEach(([name, colour]) => game.style.setProperty(name, colour))",
            [
                ("--poker-squares-table", table),
                ("--poker-squares-accent", accent),
                ("--poker-squares-card-back", back),
            ],
        )

    for colour, rgb in [
        ("#777", "rgb(119, 119, 119)"),
        ("#20324d", "rgb(32, 50, 77)"),
        ("navy", "rgb(0, 0, 128)"),
        ("hsl(60 100% 50%)", "rgb(255, 255, 0)"),
        ("color-mix(in srgb, red, red)", "rgb(255, 0, 0)"),
    ]:
        paint(colour, colour, colour)
        expect(frame.locator("body")).to_have_css("background-color", rgb)
        expect(frame.locator(".stock")).to_have_css("background-color", rgb)
        # A gradient, even of one colour, would leave axe-core undecided.
        inner.evaluate("document.body.style.backgroundImage = 'none'")
        assert violations(inner) == [], colour
        assert inner.evaluate(LEAST_CONTRAST) >= 4.5, colour
    from_menu(frame, "open-statistics")
    expect(frame.locator("#export")).to_be_visible()
    assert violations(inner) == []
    paint("url(https://example.org/x.png)", "12px", "transparent")
    expect(frame.locator("body")).to_have_css("background-color", "rgb(241, 227, 196)")
    expect(frame.locator(".stock")).to_have_css("background-color", "rgb(142, 43, 52)")
    expect(placed(frame)).to_have_count(6)

    change = "(game, all) => Object.entries(all).forEach(pair => game.setAttribute(...pair))"
    element.evaluate(change, {"lang": "fr", "grid": "QH QS" + " --" * 23, "card": "QD"})
    expect_message(frame, "puzzle")
    expect(frame.locator("html")).to_have_attribute("lang", "fr")
    frame.locator("[data-cell=C]").click()
    expect_message(frame, "right")
    element.evaluate(change, {"grid": "", "card": "", "deal": "7", "moves": "MN"})
    frame.locator("#replay-next").click()
    frame.locator("#agree").click()
    expect(frame.locator("#replay-board [data-letter=M]")).to_have_attribute(
        "data-shows", ps.Game(deal=7).card
    )


def expect_the_cause_and_no_code_for_what_cannot_work(page):
    page.locator("details").evaluate_all("all => all.forEach(one => { one.open = true })")
    for fields, cause in [
        ({"deal": "abc"}, "abc"),  # while the preview is still loading
        ({"house": "box.flush_x"}, "flush"),
        ({"house": "box.flush_10", "deal": "daily"}, "daily"),
        ({"moves": "AA"}, "A"),
        ({"share": "example.org/post"}, "http"),
        ({"grid": "QH QS" + " --" * 23, "card": "QH"}, re.compile("QH|queen of hearts|Q♥", re.I)),
    ]:
        for name, value in fields.items():
            page.fill(f"[name={name}]", value)
        expect(page.locator("#refusal")).to_be_visible()
        expect(page.locator("#cause")).to_contain_text(cause)
        expect(page.locator("#copy")).to_be_hidden()
        expect(page.locator("#snippet")).to_be_empty()
        for name in fields:
            page.fill(f"[name={name}]", "42" if name == "deal" else "")
        expect(page.locator("#snippet")).to_contain_text('deal="42"')
        expect(page.locator("#refusal")).to_be_hidden()


def test_the_builder_writes_only_code_that_works(page, host, embed):
    errors = []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"{host.url}{SITE}demo.html")
    values = page.locator("[name=rules] option").evaluate_all("all => all.map(one => one.value)")
    assert values == list(ps.RULES)
    expect_the_cause_and_no_code_for_what_cannot_work(page)
    frame = game(page, "#first")
    page.select_option("[name=rules]", "american")
    page.select_option("[name=lang]", "es")
    page.fill("[name=table]", "#102030")
    expect(frame.locator("#title")).to_have_text("Americano")
    expect(frame.locator("body")).to_have_css("background-color", "rgb(16, 32, 48)")
    place(frame, "A")
    expect(page.locator("#event")).to_contain_text('"rules": "american"')
    page.click("#copy")
    expect(page.locator("#copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == [
        f'<script src="{host.url}{SITE}embed.js"></script>',
        '<poker-squares rules="american" deal="42" lang="es"'
        ' style="--poker-squares-table: #102030;" loading="click"></poker-squares>',
    ]
    picture = page.locator("#picture button")
    expect(picture).to_have_css("background-color", "rgb(16, 32, 48)")
    page.check("[name=kind][value=iframe]")
    expect(picture).to_be_hidden()
    page.select_option("[name=vs]", "8")
    expect(page.locator("#snippet")).to_contain_text("vs=8")
    iframe = page.text_content("#snippet")
    page.click("#example")
    expect_message(frame, "puzzle")
    expect(page.locator("#snippet")).to_contain_text("card=8H")
    assert errors == []

    embed(iframe)
    frame = page.frame_locator("iframe")
    reaches(frame, "ready")
    expect(frame.locator("#title")).to_have_text("Americano")
    expect(frame.locator("body")).to_have_css("background-color", "rgb(16, 32, 48)")
    place(frame, "A")


def test_the_builder_speaks_each_language_and_fits_a_phone(browser, host):
    del host.files[SITE + "index.html"]  # which spares starting the preview
    with browser.new_page(locale="de-AT", **PHONE) as page:
        page.goto(f"{host.url}{SITE}demo.html")
        expect(page).to_have_title("Poker Squares auf deiner eigenen Seite")
        for code, american in [("es", "Americano"), ("fr", "Américain"), ("en", "American")]:
            page.click(f"nav [lang={code}]")
            expect(page.locator("html")).to_have_attribute("lang", code)
            expect(page.locator("option[value=american]")).to_contain_text(american)
            page.locator("details").evaluate_all("all => all.forEach(one => { one.open = true })")
            assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_position_is_answered_and_played_out_and_a_replay_opens_at_its_end(page, embed):
    ended = ps.Game("box", deal=42, moves=LETTERS)
    before = ps.Game("box", deal=42, moves=LETTERS[:23])
    grid = " ".join(str(before.grid).split())
    own = "https://example.org/post?id=1"
    embed(f'<poker-squares grid="{grid}" card="{before.card}" share="{own}"></poker-squares>')
    frame, element = game(page), page.locator("poker-squares")
    keep_coach_shallow(page)
    best = str(before.advise()[0].cell)
    frame.locator(f"[data-cell={best}]").click()
    answer = events(page, 2)[1]
    assert (answer["type"], answer["detail"]["cell"], answer["detail"]["right"]) == (
        "answer",
        best,
        True,
    )
    frame.locator("#ask").click()  # Play on
    expect_message(frame, "hint")
    place(frame, best)
    place(frame, "XY".replace(best, ""))
    assert [event["type"] for event in events(page, 5)[2:5]] == ["move", "move", "gameover"]

    change = "(game, all) => Object.entries(all).forEach(pair => game.setAttribute(...pair))"
    element.evaluate(
        change, {"grid": "", "card": "", "deal": "42", "moves": LETTERS, "step": "end"}
    )
    expect(frame.locator("#replay-total")).to_have_text(str(ended.score.total))
    expect(frame.locator("#replay-board [data-shows]")).to_have_count(25)

    element.evaluate(change, {"moves": "", "step": "", "deal": "7"})
    expect(frame.locator("#replay-board")).to_be_hidden()
    from_menu(frame, "open-share")
    expect(frame.locator("#shared-deal")).to_have_value(f"{own}#rules=box&deal=7")
