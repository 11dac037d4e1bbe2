"""Other people's spreadsheets and stat blocks, read by their labels and never by position."""
