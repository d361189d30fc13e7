"""When a memory comes back: by time, cycle, place or person."""
