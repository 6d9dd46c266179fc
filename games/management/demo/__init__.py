"""A club of made-up players, with a tournament in mid-evening, for trying Arbitro out."""
