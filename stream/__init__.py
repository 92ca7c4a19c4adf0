"""Events over ZeroMQ. It knows nothing of storage, so a subscriber stays light and portable."""

from nasion.stream.client import subscribe
from nasion.stream.wire import Event

__all__ = ["Event", "subscribe"]
