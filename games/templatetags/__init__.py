"""Template tags, by which one subpackage adds to a page of another."""
