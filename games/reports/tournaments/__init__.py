"""A tournament's names, pairings, standings and changes."""
