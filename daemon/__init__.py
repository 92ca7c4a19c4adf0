"""The service that watches export folders."""
