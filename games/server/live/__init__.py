"""Live screens: a change is announced on commit, and each watching screen is redrawn."""
