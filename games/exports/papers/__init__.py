"""A tournament's papers."""
