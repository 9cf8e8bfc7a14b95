"""Text for players: marking messages for gettext, and choosing a language."""
