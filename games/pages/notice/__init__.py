"""A tournament's notice and poster, and whether the public sees it at all."""
