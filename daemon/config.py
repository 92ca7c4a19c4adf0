"""The configuration. docs/daemon.md explains each setting."""

import difflib
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    field_validator,
)

from nasion.core.errors import UsageError
from nasion.core.landmarks import NAMES
from nasion.core.state import StateFolder
from nasion.daemon.patterns import compile_pattern, place_of
from nasion.detection.detector import DETECTORS
from nasion.drivers import DriverOptions
from nasion.storage import Database, Place
from nasion.stream.addresses import is_loopback, split_tcp
from nasion.stream.installation import SYSTEM_CONFIG, read_toml, state_of, user_config

if TYPE_CHECKING:
    from nasion.morphometrics import Measurement

_Value = TypeVar("_Value")


def _checked(check: Callable[[Any], object]) -> AfterValidator:
    """Lets the code that uses a setting be the one that judges it."""

    def validate(value: _Value) -> _Value:
        try:
            check(value)
        except UsageError as error:
            raise ValueError(str(error)) from error
        return value

    return AfterValidator(validate)


def _for_drivers(name: str) -> AfterValidator:
    return _checked(lambda value: DriverOptions(**{name: value}))


def _located(path: Path, info: ValidationInfo) -> Path:
    return Path(os.path.realpath((info.context or {}).get("folder", Path()) / path.expanduser()))


def _not_empty(path: object) -> object:
    if path == "":
        raise ValueError("a path cannot be empty")
    return path


_Located = Annotated[Path, BeforeValidator(_not_empty), AfterValidator(_located)]
_Seconds = Annotated[float, Field(ge=0, le=86_400)]


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class _Reading(_Section):
    """What each watched folder may set for itself."""

    pattern: Annotated[str, _checked(compile_pattern)] | None = None
    driver: Annotated[str, AfterValidator(str.lower), _for_drivers("driver")] | None = None
    unit: Annotated[str, AfterValidator(str.lower), _for_drivers("unit")] | None = None
    range_maps: Annotated[str, _for_drivers("range_maps")] = DriverOptions.range_maps
    photographs: Annotated[str, _for_drivers("photographs")] = DriverOptions.photographs
    quiet_seconds: _Seconds | None = None
    image_wait_seconds: _Seconds = 30.0
    events: bool = True

    @property
    def driver_options(self) -> DriverOptions:
        return DriverOptions(**self.model_dump(include={"driver", "unit", "range_maps", "photographs"}))


class Watch(_Reading):
    path: _Located
    marker: str | None = None

    def place(self, file: Path) -> Place:
        return place_of(file, self.path, self.pattern)


class Output(_Section):
    folder: _Located
    formats: tuple[Annotated[str, AfterValidator(str.lower)], ...] = Field(min_length=1)

    @field_validator("formats")
    @classmethod
    def _known(cls, formats: tuple[str, ...]) -> tuple[str, ...]:
        from nasion.morphometrics.files import FORMATS

        if unknown := [name for name in formats if name not in FORMATS]:
            raise ValueError(f"there is no format {', '.join(unknown)}: choose from {', '.join(FORMATS)}")
        return formats


class Stream(_Section):
    tcp: Annotated[str, _checked(split_tcp)] | None = None
    curve: bool | None = None

    @field_validator("curve")
    @classmethod
    def _private(cls, curve: bool | None, info: ValidationInfo) -> bool | None:
        if curve is False and info.data.get("tcp") and not is_loopback(info.data["tcp"]):
            raise ValueError("an address beyond this machine needs CURVE")
        return curve

    @property
    def uses_curve(self) -> bool:
        return bool(self.tcp and (self.curve or not is_loopback(self.tcp)))


class Config(_Reading):
    state: _Located
    watch: tuple[Watch, ...] = ()
    detector: Annotated[str, AfterValidator(str.lower)] = "auto"
    model: _Located | None = None
    workers: Annotated[int, Field(ge=1, le=256)] | None = None
    timeout_seconds: Annotated[float, Field(gt=0)] = 300.0
    memory_mb: Annotated[int, Field(ge=100)] = 4000
    keep_faces: bool = True
    mismatch_mm: Annotated[float, Field(gt=0)] = 2.0
    measurements: dict[str, str] = Field(default_factory=dict)
    output: Output | None = None
    stream: Stream = Stream()

    @field_validator("watch", mode="before")
    @classmethod
    def _paths_alone(cls, watch: Any) -> Any:
        items = watch if isinstance(watch, list | tuple) else [watch]
        return [{"path": item} if isinstance(item, str | Path) else item for item in items]

    @field_validator("watch")
    @classmethod
    def _inherit(cls, watch: tuple[Watch, ...], info: ValidationInfo) -> tuple[Watch, ...]:
        for number, one in enumerate(watch):
            for other in watch[:number]:
                if one.path.is_relative_to(other.path) or other.path.is_relative_to(one.path):
                    raise ValueError(
                        f"{one.path} and {other.path} overlap, and folders are watched at any depth"
                    )
            if info.data.get("state") == one.path:
                raise ValueError(
                    f"{one.path} is the state folder too, and watched folders are only ever read"
                )
        shared = {name: value for name, value in info.data.items() if name in _Reading.model_fields}
        return tuple(one.model_copy(update=shared | one.model_dump(exclude_unset=True)) for one in watch)

    @field_validator("detector")
    @classmethod
    def _known(cls, detector: str) -> str:
        if detector not in DETECTORS:
            raise ValueError(f"there is no detector '{detector}': choose one of {', '.join(DETECTORS)}")
        return detector

    @field_validator("model")
    @classmethod
    def _present(cls, model: Path | None, info: ValidationInfo) -> Path | None:
        if model and info.context and not os.access(model, os.R_OK):
            raise ValueError(f"{model} is not a file that can be read")
        return model

    @field_validator("measurements")
    @classmethod
    def _parsed(cls, formulas: dict[str, str], info: ValidationInfo) -> dict[str, str]:
        try:
            _measurements(formulas, own_model=info.data.get("model", True) is not None)
        except UsageError as error:
            raise ValueError(str(error)) from error
        return formulas

    @field_validator("output")
    @classmethod
    def _outside(cls, output: Output | None, info: ValidationInfo) -> Output | None:
        if output and any(output.folder.is_relative_to(one.path) for one in info.data.get("watch", ())):
            raise ValueError("the folder lies in a watched folder, and those are only ever read")
        return output

    @property
    def extra_measurements(self) -> tuple["Measurement", ...]:
        return _measurements(self.measurements, own_model=self.model is not None)

    @property
    def written_folders(self) -> list[Path]:
        return [self.state, *([self.output.folder] if self.output else [])]

    def watch_of(self, file: Path) -> Watch | None:
        return next((one for one in self.watch if file.is_relative_to(one.path)), None)

    def with_model(self, detector: str | None, model: Path | None) -> "Config":
        """Another detector brings its own packaged model, unless one is given."""
        chosen = _validated({"state": self.state, "detector": self.detector}, {"detector": detector}, Path())
        kept = self.model if chosen.detector == self.detector else None
        return self.model_copy(update={"detector": chosen.detector, "model": model or kept})

    def for_archive(self, folder: Path, pattern: str | None) -> "Config":
        """Reads a folder as if it were watched. The watched folders' pattern is not meant for any other."""
        if pattern:
            compile_pattern(pattern)
        elif self.watch_of(folder):
            return self
        settings = (self.watch_of(folder) or self).model_dump(include=set(_Reading.model_fields))
        archive = Watch.model_validate(settings | {"path": folder, "pattern": pattern})
        return self.model_copy(update={"watch": (archive, *self.watch)})


def _measurements(formulas: Mapping[str, str], *, own_model: bool) -> tuple["Measurement", ...]:
    from nasion.morphometrics import parse_measurements

    return parse_measurements(formulas, None if own_model else NAMES)


def load_config(file: Path | None, **overrides: Any) -> Config:
    """Raises one UsageError for all its mistakes. Paths in the file start from the file's folder."""
    settings = read_toml(file) if file else {}
    if file:
        settings.setdefault("state", state_of(file))
    return _validated(settings, overrides, file.absolute().parent if file else Path())


def usual_config() -> Path | None:
    return next((file for file in (user_config(), SYSTEM_CONFIG) if os.access(file, os.R_OK)), None)


def find_config(state: Path, file: Path | None) -> Config:
    """The named file, else what the daemon last ran with in this state folder, else the defaults."""
    if file is None and os.access(StateFolder(state).database, os.F_OK):
        with Database(state) as database:
            if saved := database.setting("config"):
                return Config.model_validate(saved | {"state": state})
    usual = usual_config()
    return load_config(file or (usual if usual and state_of(usual) == state else None), state=state)


def _validated(settings: dict[str, Any], overrides: Mapping[str, Any], folder: Path) -> Config:
    given = {name: value for name, value in overrides.items() if value is not None}
    try:
        return Config.model_validate(settings | given, context={"folder": folder})
    except ValidationError as error:
        lines = [_describe(mistake) for mistake in error.errors()]
        raise UsageError("the configuration is wrong:\n" + "\n".join(f"  {line}" for line in lines)) from None


def _describe(mistake: Any) -> str:
    where = "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in mistake["loc"])[1:]
    if mistake["type"] != "extra_forbidden":
        return f"{where}: {mistake['msg'].removeprefix('Value error, ')}"
    *above, name = mistake["loc"]
    sections: dict[str, type[BaseModel]] = {"watch": Watch, "output": Output, "stream": Stream}
    if above and name in Config.model_fields:
        return f"{where}: move it above the first [section]"
    near = difflib.get_close_matches(name.lower(), (sections[above[0]] if above else Config).model_fields, 1)
    return f"{where}: there is no such setting" + (f"; did you mean {near[0]}?" if near else "")
