"""Each subject's repeatability, kept current in the transaction that changes its captures."""

from nasion.storage.transaction import Transaction


def refresh_subject(transaction: Transaction, subject: str) -> None:
    """Called before the commit, for every subject that gained, lost or changed a capture or set."""
