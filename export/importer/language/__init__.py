"""What the text of one cell says: its words, figures, labels and names."""
