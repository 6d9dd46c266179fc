"""What the whole site shares: its address, headers, limits and error pages."""
