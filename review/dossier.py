"""All that is stored of one capture, from one snapshot of the database."""

from dataclasses import dataclass

from sqlalchemy import select

from nasion.core.landmarks import NAMES
from nasion.core.result import Result
from nasion.morphometrics import Measurement
from nasion.storage import Database, LandmarkSet, UnknownCaptureError
from nasion.storage.definitions import defined
from nasion.storage.schema import captures, sets, settings
from nasion.storage.sets import EVERY_SET, to_set

_EXAMPLES = 10  # of a model's accepted sets, which between them show all the names that it gives


@dataclass(frozen=True)
class Dossier:
    capture: str
    side_files: str
    revision: int
    log: str
    sets: list[LandmarkSet]
    """Oldest first."""
    definitions: dict[str, Measurement]
    model_names: tuple[str, ...]

    @property
    def current(self) -> LandmarkSet:
        return next(found for found in self.sets if found.current)

    @property
    def version(self) -> str:
        """What an edit is made against. A restored backup uses sets' ids again, but under another log."""
        return f"{self.log}:{self.capture}:{self.revision}:{self.current.id}"

    @property
    def automatic(self) -> Result:
        """The latest set of the model that the current one is, or was corrected from."""
        model = self.current.result.model
        return [s.result for s in self.sets if s.kind == "automatic" and s.result.model == model][-1]

    @property
    def start(self) -> Result:
        """Where editing begins. A rejection holds no points, so undoing it returns to those before it."""
        current = self.current
        if current.kind == "automatic":
            return current.result
        corrections = [s.result for s in self.sets if s.kind == "correction" and s.result.landmarks]
        return corrections[-1] if corrections else self.automatic

    @property
    def names(self) -> list[str]:
        """The landmarks that may be placed. Four from the catalogue are needed to tell the unit."""
        own = dict.fromkeys([*self.model_names, *self.automatic.landmarks, *self.start.landmarks])
        known = [name for name in NAMES if name in own]
        enough = len(known) >= 4 and (self.model_names or self.automatic.landmarks)
        return [*(name for name in own if name not in NAMES), *(known if enough else NAMES)]


def read_dossier(database: Database, capture: str) -> Dossier:
    with database.read() as connection:
        row = connection.execute(select(captures).where(captures.c.capture == capture)).first()
        if row is None:
            raise UnknownCaptureError(capture)
        every = EVERY_SET.where(captures.c.capture == capture).order_by(sets.c.id)
        found = [to_set(each) for each in connection.execute(every)]
        model = next(each.result.model for each in found if each.current)
        examples = select(sets.c.landmarks).where(
            sets.c.kind == "automatic", sets.c.method == model, sets.c.verdict == "accepted"
        )
        names = [name for points in connection.scalars(examples.limit(_EXAMPLES)) for name in points]
        log = str(connection.scalar(select(settings.c.value).where(settings.c.name == "log")))
        return Dossier(
            capture,
            row.side_files,
            row.revision,
            log,
            found,
            defined(connection),
            tuple(dict.fromkeys(names)),
        )
