"""The referee's pages: a game's disputes and timeline, rulings, claims and the queue."""
