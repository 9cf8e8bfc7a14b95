"""What a panel's arguments stand for. Actions change them, and views draw them."""
