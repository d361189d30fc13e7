"""The Chinese language: normalising, numerals, time, calendars, words and display text."""
