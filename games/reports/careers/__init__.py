"""What the public pages show of members over the years."""
