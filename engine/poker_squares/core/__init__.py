"""The game itself: cards, cells, rules, moves, positions, scoring and deals."""
