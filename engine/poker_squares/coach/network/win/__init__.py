"""The networks that give a position's chance of reaching a mark, whatever the mark is.

A high mark under a preset's points has a `full` network, which has learned plans that give up many
points for a chance of it. Every other mark and rule set has the small `head`, which turns the value
in points into a chance.
"""
