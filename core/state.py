"""Where things lie in a state folder, and how files get there. Light to import, and portable."""

import os
from dataclasses import dataclass
from pathlib import Path

FILE_MODE = 0o640
FOLDER_MODE = 0o750


@dataclass(frozen=True)
class StateFolder:
    path: Path

    @property
    def database(self) -> Path:
        return self.path / "nasion.db"

    @property
    def backups(self) -> Path:
        return self.path / "backups"

    @property
    def keys(self) -> Path:
        return self.path / "keys"

    @property
    def status(self) -> Path:
        return self.path / "status.json"

    def preview(self, capture: str) -> Path:
        return self.path / "previews" / capture[:2] / f"{capture}.png"

    def face(self, capture: str) -> Path:
        return self.path / "faces" / capture[:2] / f"{capture}.npz"


def make_private_folder(path: Path) -> None:
    """Makes the folder, and any missing above it, for the owner and group whatever the umask."""
    if not path.is_dir():
        make_private_folder(path.parent)
        path.mkdir(FOLDER_MODE, exist_ok=True)
        path.chmod(FOLDER_MODE)
        inherit_owner(path)


def inherit_owner(path: Path) -> None:
    """What root makes in the service's folder, through sudo, must stay usable by the service."""
    if os.name == "posix" and os.geteuid() == 0:
        folder = path.parent.stat()
        if not folder.st_mode & 0o007:  # a folder that is open to all is not the service's
            os.chown(path, folder.st_uid, folder.st_gid, follow_symlinks=False)


def write_private(path: Path, content: bytes, *, mode: int = FILE_MODE, durable: bool = True) -> None:
    """Replaces the file in one step, so that no reader sees half of it."""
    make_private_folder(path.parent)
    draft = draft_of(path)
    draft.unlink(missing_ok=True)
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.chmod(mode)
        inherit_owner(draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def draft_of(path: Path) -> Path:
    """A fixed name, so that a draft left by a crash is overwritten or erased with its file."""
    return path.with_name(f".{path.name}.part")
