"""CURVE keys: the daemon's pair, and the clients that it allows."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path

import zmq

from nasion.core.errors import NasionError, UsageError
from nasion.core.state import StateFolder, write_private

_KEY = re.compile(r"[0-9a-zA-Z.\-:+=^!/*?&<>()\[\]{}@%$#]{40}")


@dataclass(frozen=True)
class ClientKey:
    """All that a subscriber on another machine needs, as Z85 text."""

    server_key: str
    public_key: str
    secret_key: str = field(repr=False)

    @classmethod
    def read(cls, file: Path) -> "ClientKey":
        try:
            key = cls(**json.loads(file.read_bytes()))
            if all(map(_KEY.fullmatch, vars(key).values())):
                return key
        except OSError as error:
            raise UsageError(f"{file} cannot be read: {error.strerror}") from error
        except (ValueError, TypeError):
            pass
        raise UsageError(f"{file} is not a key file: make one with `nasion keys add`")


class Keys:
    def __init__(self, state: Path) -> None:
        self._folder = StateFolder(state).keys

    def server_secret(self) -> bytes:
        """Made when first needed."""
        file = self._folder / "server.secret"
        if not file.exists():
            write_private(file, zmq.curve_keypair()[1], mode=0o600)
        return file.read_bytes().strip()

    def clients(self) -> dict[str, bytes]:
        """Each allowed client's public key, by name."""
        return {file.stem: file.read_bytes().strip() for file in sorted(self._folder.glob("*.public"))}

    def add(self, name: str, output: Path) -> None:
        """Allows a new client and writes its key file. Its secret is kept nowhere else."""
        if self._file(name).exists():
            raise UsageError(f"there is a key named '{name}' already: remove it first")
        if output.exists():
            raise UsageError(f"{output} exists already")
        public, secret = zmq.curve_keypair()
        key = ClientKey(zmq.curve_public(self.server_secret()).decode(), public.decode(), secret.decode())
        write_private(output.absolute(), json.dumps(vars(key), indent=2).encode() + b"\n", mode=0o600)
        write_private(self._file(name), public)

    def remove(self, name: str) -> None:
        if not self._file(name).exists():
            raise NasionError(f"there is no key named '{name}'")
        self._file(name).unlink()

    def _file(self, name: str) -> Path:
        if not re.fullmatch(r"\w[\w.-]{0,63}", name):
            raise UsageError("a key's name may hold letters, digits, '.', '_' and '-'")
        return self._folder / f"{name}.public"
