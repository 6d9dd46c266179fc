"""The rules of Tressette: pure Python, with no Django, I/O, clock or hidden randomness."""
