"""The course sites. Each is a module with a `SITE`, which reads the names in its download."""

from poker_squares.marking.sites import blackboard, brightspace, canvas, gradescope, moodle

SITES = {
    module.SITE.name.lower(): module.SITE
    for module in (moodle, blackboard, brightspace, gradescope, canvas)
}
"""By the word that `--from` takes."""
