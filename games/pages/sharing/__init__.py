"""The page from which pairings, standings, a season or a scorecard leave the bar."""
