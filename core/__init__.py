"""Kept's decisions, free of any front end."""
