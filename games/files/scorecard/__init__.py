"""A game's scorecard: one description, and each form that is made from it."""
