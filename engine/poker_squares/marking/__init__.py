"""Marking a class's bots, from the files handed in to the feedback. See docs/marking.md."""
