"""The ZeroMQ event stream."""
