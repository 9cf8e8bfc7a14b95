"""What teaches the game: draws, reasons, grades, reviews, habits, the course and puzzles."""
