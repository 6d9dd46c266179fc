"""A game's state and history."""
