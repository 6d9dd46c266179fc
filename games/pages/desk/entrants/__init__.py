"""Who plays: entry lists, qualifiers, seeds, clubs and each entrant's page."""
