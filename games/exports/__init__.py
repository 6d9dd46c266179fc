"""What leaves Arbitro as a file, and the game records that come back."""
