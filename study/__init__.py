"""Work on many captures."""
