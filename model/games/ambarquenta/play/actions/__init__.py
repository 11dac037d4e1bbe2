"""What a player does at the table. Each module holds the questions and the outcome of a few actions."""
