"""Build what a site owner embeds the game with: embed.js, and the builder demo.html."""

import html
import json
from collections.abc import Mapping

from poker_squares import RULES
from poker_squares.markup import as_html, el
from poker_squares.opponents import OPPONENTS
from poker_squares.page.views.company.versus import titled
from poker_squares.text.messages import _, translated
from tools.messages import MARKED_IN_HTML

from .early import each_language, language_names
from .esbuild import bundle
from .page import WEB, csp, csp_hash, fill, icon_link


def embed_script(catalogues: Mapping[str, bytes]) -> bytes:
    play = {code: _("Play Poker Squares") for code in each_language(catalogues)}
    given = {"STYLE": json.dumps(bundle("embed/embed.css")), "PLAY": json.dumps(play)}
    return bundle("embed/embed.js", define=given).encode()


def builder(catalogues: Mapping[str, bytes]) -> bytes:
    style, script = bundle("embed/demo.css"), bundle("embed/demo.js")
    allow = {
        "script-src": f"'self' {csp_hash(script)}",
        "style-src": csp_hash(style),
        "frame-src": "'self'",
        "img-src": "data:",
    }
    names = language_names(catalogues)
    links = [("a", {"href": f"?lang={code}", "lang": code}, [names[code]]) for code in names]
    return fill(
        (WEB / "embed/demo.html").read_text(encoding="utf-8"),
        head=f"{csp(allow)}\n{icon_link()}\n<style>{style}</style>",
        links=" ".join(as_html(link) for link in links),
        forms="\n".join(
            f'<template lang="{code}">{_form(names)}</template>'
            for code in each_language(catalogues)
        ),
        scripts=f"<script>{script}</script>",
    ).encode()


def _form(language_names: Mapping[str, str]) -> str:
    """Write the builder's content in the language now being spoken."""
    template = (WEB / "embed/demo-form.html").read_text(encoding="utf-8")
    return fill(
        MARKED_IN_HTML.sub(lambda marked: html.escape(_(marked[1])), template),
        rules=_options({name: translated(rules.title) for name, rules in RULES.items()}),
        opponents=_options({str(who.level): titled(who) for who in OPPONENTS}),
        languages=_options(language_names),
    )


def _options(titles: Mapping[str, str]) -> str:
    return "".join(as_html(el("option", {"value": value}, text)) for value, text in titles.items())
