"""Finding a member's name wherever it is stored, and taking it out."""
