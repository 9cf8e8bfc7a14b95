"""The lab: a page in which a student writes a bot and races it.

One Python runs `session`, which keeps the saved bots, draws every panel and holds the referees. It
never runs a bot. Each player of a run has another, which runs `sandbox` in a frame with no origin
and no network, and is thrown away afterwards.
"""
