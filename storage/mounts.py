"""Which folders lie on another machine."""

from pathlib import Path

import psutil

_NETWORK_TYPES = (
    "nfs",
    "cifs",
    "smb",
    "9p",
    "afs",
    "ceph",
    "lustre",
    "gpfs",
    "beegfs",
    "davfs",
    "fuse.sshfs",
)


def mount_of(folder: Path) -> tuple[str, str]:
    """The mount point and file system that hold a resolved folder. Never touches it: it might hang."""
    above = [mount for mount in psutil.disk_partitions(all=True) if folder.is_relative_to(mount.mountpoint)]
    # Of mounts stacked on one point, the last is the one in use.
    nearest = max(reversed(above), key=lambda mount: len(mount.mountpoint), default=None)
    return (nearest.mountpoint, nearest.fstype) if nearest else ("/", "")


def network_type(folder: Path) -> str | None:
    kind = mount_of(folder)[1]
    return kind if kind.startswith(_NETWORK_TYPES) else None
