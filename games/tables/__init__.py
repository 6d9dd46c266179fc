"""A game: its storage, the road of an entry, and its pages."""
