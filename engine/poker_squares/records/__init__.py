"""What outlasts a game: its record, files of records, links, daily deals and statistics."""
