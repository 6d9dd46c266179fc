"""What comes before a tournament: its notice, its sign-ups and its fees."""
