"""Reading and writing the browser's storage by key. docs/saved-games.md lists the keys."""
