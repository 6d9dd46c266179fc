"""Help: a few pages of the manual, shown with no internet."""
