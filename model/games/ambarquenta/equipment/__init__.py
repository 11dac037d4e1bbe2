"""What a character owns, and how it protects, burdens and slows: weapons, armour, gear, money and movement."""
