"""Makes a player's choices with the dice, in keeping with a concept: one step, the rest, or a whole character."""
