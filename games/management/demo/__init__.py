"""A tournament in mid-evening with made-up players, for trying Arbitro out."""
