"""The database itself: whether it is sound, who is using it, and when it fails."""
