"""Reading a message as memories."""
