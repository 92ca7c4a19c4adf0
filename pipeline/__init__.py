"""One capture to its Result and preview."""
