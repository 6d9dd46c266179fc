"""The organiser's pages: set-up, entrants, draws, and the desk itself."""
