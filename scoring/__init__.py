"""The rules of Tressette: pure Python, with no Django, I/O, clock or hidden randomness."""

from scoring.record import replay
from scoring.refusal import Refusal

__all__ = ["Refusal", "replay"]
