"""The pages of the computer that serves: where its browser opens, and how phones reach it."""
