"""Setting a tournament up: its form, the ready regulations, and reading one back."""
