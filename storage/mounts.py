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


def network_type(folder: Path) -> str | None:
    """The kind of network file system that holds a resolved folder. Never touches it: it might hang."""
    above = [mount for mount in psutil.disk_partitions(all=True) if folder.is_relative_to(mount.mountpoint)]
    # Of mounts stacked on one point, the last is the one in use.
    nearest = max(reversed(above), key=lambda mount: len(mount.mountpoint), default=None)
    return nearest.fstype if nearest and nearest.fstype.startswith(_NETWORK_TYPES) else None
