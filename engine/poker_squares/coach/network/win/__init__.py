"""The networks that give a position's chance of reaching a mark, whatever the mark is.

The likeliest marks under a preset's points have a `full` network, which has learned plans that give
up points for a chance of the mark. Every other mark and rule set has the small `head`, which turns
the value in points into a chance.
"""
