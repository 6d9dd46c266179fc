"""A club's tournament regulations: who meets whom, what a result is worth, and who wins.

A `Tournament` is the fold of its events. Each decision is a function that takes the tournament
and returns the events to append, or raises `Objection`. Asked twice, a decision returns none.
"""
