"""What changes in play: the tracks and their penalties, Ambar, combat figures and improvement."""
