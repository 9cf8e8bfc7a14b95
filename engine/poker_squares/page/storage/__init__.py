"""What is kept in the browser. docs/saved-games.md lists the keys."""
