"""What Kept does with a message, a command or a button."""
