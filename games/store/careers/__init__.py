"""What members have done over the years: places, titles, opponents and ratings."""
