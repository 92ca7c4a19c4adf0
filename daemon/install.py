"""A configuration and a systemd unit, fitted to this installation."""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from nasion.core.errors import NasionError, UsageError
from nasion.core.state import make_private_folder
from nasion.daemon.config import Config, load_config
from nasion.stream.installation import SYSTEM_CONFIG, SYSTEM_STATE, user_config, user_state

_TEMPLATES = Path(__file__).parents[1] / "systemd"


def config_text(state: Path, folders: Sequence[Path], pattern: str | None) -> str:
    def setting(name: str, value: object) -> str:
        return f"{name} = {json.dumps(str(value), ensure_ascii=False)}"

    text = _with_line(_TEMPLATES.joinpath("nasion.toml").read_text(), "state = ", setting("state", state))
    if not folders:
        return text.replace("\n[[watch]]\npath", "\n#[[watch]]\n#path")
    text = _with_line(text, "path = ", setting("path", folders[0]))
    shared = [setting("pattern", pattern)] if pattern else []
    others = ("\n".join(("\n[[watch]]", setting("path", folder), *shared)) for folder in folders[1:])
    text = _with_line(text, "#events = ", "\n".join(("#events = true", *others)))
    return _with_line(text, "#pattern = ", *shared) if shared else text


def unit_text(config: Config, file: Path, *, system: bool) -> str:
    """Everything is read-only to the service but its state and output folders."""
    text = _TEMPLATES.joinpath("nasion.service" if system else "nasion-user.service").read_text()
    text = text.partition("\n")[2]
    command = _quoted(sys.executable, "-P", "-m", "nasion.cli", "run", "--config", file).replace("$", "$$")
    text = _with_line(text, "ExecStart=", f"ExecStart={command}")
    written = config.written_folders
    text = _with_line(text, "ReadWritePaths=", f"ReadWritePaths={_quoted(*written)}")
    text = _with_line(text, "RequiresMountsFor=", f"RequiresMountsFor={_quoted(config.state)}")
    needed = (file, Path(sys.executable), *written, *(watch.path for watch in config.watch))
    if any(path.is_relative_to(hidden) for path in needed for hidden in ("/tmp", "/var/tmp")):
        text = text.replace("PrivateTmp=yes\n", "")
    if not system and not _has_user_namespaces():
        text = re.sub(r"(?s)# The rest needs.*?\n\n", "", text)
    return text


def _with_line(text: str, start: str, line: str) -> str:
    return re.sub(f"(?m)^{re.escape(start)}.*$", lambda _: line, text, count=1)


def _quoted(*words: str | Path) -> str:
    return " ".join(
        word if re.fullmatch(r"[\w/.-]+", word) else json.dumps(word, ensure_ascii=False).replace("%", "%%")
        for word in map(str, words)
    )


def _has_user_namespaces() -> bool:
    probe = ["unshare", "--user", "--map-root-user", "--mount", "true"]
    return bool(shutil.which(probe[0])) and subprocess.run(probe, capture_output=True).returncode == 0


def install(
    *,
    system: bool,
    file: Path | None,
    state: Path | None,
    folders: Sequence[Path],
    pattern: str | None,
    output: Path | None,
) -> tuple[Config, Path, Path]:
    """Writes the unit, and the configuration unless there is one. Gives it, its file and the unit's."""
    units = output or (Path("/etc/systemd/system") if system else user_config().parents[1] / "systemd/user")
    file = (
        file or (output / "nasion.toml" if output else SYSTEM_CONFIG if system else user_config())
    ).absolute()
    try:
        if not file.exists():
            state = (state or (SYSTEM_STATE if system else user_state())).absolute()
            folders = [folder.absolute() for folder in folders]
            load_config(None, state=state, watch=folders, pattern=pattern)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(config_text(state, folders, pattern), "utf-8")
        elif folders or pattern or state:
            raise UsageError(
                f"{file} exists already: edit it, and run `nasion init` again without these options"
            )
        config = load_config(file)
        if not system:  # systemd needs them to exist
            for folder in config.written_folders:
                make_private_folder(folder)
        units.mkdir(parents=True, exist_ok=True)
        (units / "nasion.service").write_text(unit_text(config, file, system=system), "utf-8")
    except OSError as error:
        raise NasionError(f"{error.filename} cannot be written: {error.strerror}") from error
    return config, file, units / "nasion.service"
