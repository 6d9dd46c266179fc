"""Playing a hand out with open cards: a quarrel, a fair score after a revoke, a review."""
