"""Playing a hand out with open cards: what each side is sure of, proved and never estimated."""
