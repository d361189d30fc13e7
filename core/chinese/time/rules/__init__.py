"""The rules of the grammar, by subject. Importing them declares them."""

from core.chinese.time.rules import clock, cycles, dates, lengths, weeks, years

__all__ = ["clock", "cycles", "dates", "lengths", "weeks", "years"]
