"""Playing with somebody: an opponent, friends by link, a party on one device, or a room."""
