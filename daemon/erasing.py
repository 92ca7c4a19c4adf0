"""Erasure, through to everything that Nasion made from a person's scans."""

import logging
import time

from nasion.daemon.outputs import remove_erased
from nasion.storage import Store
from nasion.storage.erasure import erase
from nasion.storage.study_figures import refresh_study


def erase_everywhere(store: Store, *, subject: str | None = None, capture: str | None = None) -> list[str]:
    """Gives the erased captures. It does not return while deleted text may still be on disk."""
    gone = erase(store, subject=subject, capture=capture)
    remove_erased(store)
    refresh_study(store)
    while not store.scrub():
        logging.getLogger(__name__).warning("waiting for another program to finish reading the database")
        time.sleep(1)
    return gone
