"""How a rule becomes a number, an explanation and a formula. It knows no game and no file."""
