"""A tournament's public pages: what anyone in the hall may see."""
