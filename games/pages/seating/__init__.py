"""How a phone gets to its match: table cards, joining, and the match's own page."""
