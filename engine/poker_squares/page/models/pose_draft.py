CARD = "card"
