"""Outside services, each behind a small Protocol."""
