"""What outlasts a game: its record, files of records, daily deals and statistics."""
