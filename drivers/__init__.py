"""Scanner files to Scan."""
