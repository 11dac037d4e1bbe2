"""A party in its tab: its members and foes, the fight, secret rolls, travel and the log."""
