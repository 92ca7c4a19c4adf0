"""Head populations, and the recipes that rebuild the packaged models."""
