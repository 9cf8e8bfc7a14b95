"""The lab: a page in which a student writes a bot and races it.

Two Pythons take part. One runs `session`, which keeps the saved bots and draws every panel, and it
never runs a bot. The other runs `sandbox`, in a frame with no origin and no network, and is thrown
away after each run. It plays the matches and reports each step as a line of text.

A bot can take over the Python that it runs in, so `run` believes nothing in those lines. It plays
the reported moves again, works out each total itself, and keeps all else as text of limited length.
"""
