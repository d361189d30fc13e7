"""The loops that every front end shares. Only this package holds a clock."""
