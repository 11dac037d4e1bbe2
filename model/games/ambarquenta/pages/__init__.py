"""Which values stand on which page of the sheet, in which step of creation, and in the stat block."""
