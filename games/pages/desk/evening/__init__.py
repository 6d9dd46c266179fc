"""The desk during play: the tables, the next step, draws and the finish."""
