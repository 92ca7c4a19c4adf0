"""Where the recipes find their material, and where they keep what they derive from it."""

import os
from pathlib import Path

from nasion.core.errors import UsageError


def source(name: str) -> Path:
    path = Path(os.environ.get("NASION_DATA", ".")) / name
    if not path.exists():
        raise UsageError(f"set NASION_DATA to a folder that holds {name}: see docs/auto.md")
    return path


def cache_folder() -> Path:
    folder = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "nasion"
    folder.mkdir(parents=True, exist_ok=True)
    return folder
