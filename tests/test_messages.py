"""What `build.py messages` does to a translator's file."""

import pytest

from tools import messages

HEADER = """\
# Poker Squares, in Italian.
#
# A second paragraph.
msgid ""
msgstr ""
"Language: it\\n"
"Last-Translator: A. Translator\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"
"X-Generator: An editor\\n"
"""
ENTRIES = """
# The word used in bridge.
msgid "Deal {number}"
msgstr "Smazzata {number}"

# Not sure yet.
#, fuzzy
msgid "Share"
msgstr "Condividi"

msgid "A message that is gone"
msgstr "Sparito"
"""


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_it_keeps_the_header_and_comments_and_flags_placeholders(tmp_path, monkeypatch, newline):
    monkeypatch.setattr(messages, "FOLDER", tmp_path)
    monkeypatch.setattr(messages, "REGIONS", tmp_path / "regions.json")
    monkeypatch.setattr("sys.argv", ["messages", "pt-br"])
    (tmp_path / "it.po").write_text(HEADER + ENTRIES, encoding="utf-8", newline=newline)
    assert messages.main() == 1  # since most is still to be translated

    assert (tmp_path / "it.po").read_text(encoding="utf-8").startswith(HEADER + "\n#")
    italian, portuguese = messages.catalogues().values()
    deal, share = italian["Deal {number}"], italian["Share"]
    assert (deal.string, deal.user_comments) == ("Smazzata {number}", ["The word used in bridge."])
    assert (share.flags, share.user_comments) == ({"fuzzy"}, ["Not sure yet."])
    assert "A message that is gone" not in italian
    assert "Your code" in portuguese  # from the embed's builder
    # Babel adds the flag by itself as it reads, so look at the text.
    flagged = '#, python-brace-format\nmsgid "Deal {number}"\n'
    assert flagged in (tmp_path / "pt-br.po").read_text(encoding="utf-8")
    assert '"pt-BR"' in (tmp_path / "regions.json").read_text(encoding="utf-8")
