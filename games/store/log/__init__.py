"""The append-only, hash-chained log that holds every game's and tournament's events."""
