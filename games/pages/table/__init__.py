"""The home page, a new game, and the table's own page."""
