"""What happens at the table, step by step. See `model.games.procedures`."""
