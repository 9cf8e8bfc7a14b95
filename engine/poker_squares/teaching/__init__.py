"""What teaches the game: draws, reasons, grades, reviews, strategy tips and puzzles."""
