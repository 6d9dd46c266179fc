"""Help: two pages of the manual, shown with no internet."""
