"""The tables. Users query the views of `views.sql` instead, so these may change with a migration."""

from datetime import UTC, datetime

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Date,
    Dialect,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
)


class UtcTime(TypeDecorator[datetime]):
    """ISO 8601 text in UTC. SQLAlchemy's own type would drop the offset without converting."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> str | None:
        return value.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ") if value else None

    def process_result_value(self, value: str | None, dialect: Dialect) -> datetime | None:
        return datetime.fromisoformat(value) if value else None


metadata = MetaData()

settings = Table(
    "settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", JSON, nullable=False),
)

captures = Table(
    "captures",
    metadata,
    Column("number", Integer, primary_key=True),  # the order of arrival
    Column("capture", Text, nullable=False, unique=True),
    Column("path", Text, nullable=False),
    Column("driver", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("size", Integer, nullable=False),  # of the geometry file, in bytes
    Column("side_files", Text, nullable=False),  # a hash of their content
    Column("readable", Boolean, nullable=False),
    Column("set_aside", Boolean, nullable=False),  # no worker survived it; `nasion retry` tries again
    Column("subject", Text),
    Column("visit", Text),
    Column("subject_fixed", Boolean, nullable=False, default=False),  # by a user, so moves leave it alone
    Column("visit_fixed", Boolean, nullable=False, default=False),
    Column("captured_at", UtcTime),
    Column("day", Text),  # captured_at's local date
    Column("dated_by", Text),  # user, path, file or arrival
    Column("received_at", UtcTime, nullable=False),
    Column("current_set", Integer),
    Column("verdict", Text, nullable=False),  # the current set's, repeated so that lists need no join
    Index("captures_by_subject", "subject"),
    Index("captures_by_verdict", "verdict"),
    sqlite_autoincrement=True,
)

sets = Table(
    "sets",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("capture", ForeignKey("captures.capture", ondelete="CASCADE"), nullable=False),
    Column("revision", Integer, nullable=False),
    Column("kind", Text, nullable=False),  # automatic, correction or imported
    Column("method", Text, nullable=False),  # the observer, else the model, else the detector
    Column("latest", Boolean, nullable=False),  # of this capture's sets with this kind and method
    Column("detector", Text, nullable=False),
    Column("model", Text),
    Column("observer", Text),
    Column("created_at", UtcTime, nullable=False),
    Column("verdict", Text, nullable=False),
    Column("reasons", JSON, nullable=False),
    Column("mm_per_unit", Float),
    Column("unit_source", Text),
    Column("expression", JSON, nullable=False),
    Column("head_axes", JSON(none_as_null=True)),
    Column("measurements", JSON, nullable=False),  # {name: value}
    Column("landmarks", JSON, nullable=False),  # {name: [x, y, z, origin, error_mm]}
    Index("sets_by_capture", "capture", "kind", "method"),  # so that SQLite prefers it to the next
    Index("sets_by_method", "kind", "method", "verdict"),
    sqlite_autoincrement=True,
)

definitions = Table(
    "definitions",
    metadata,
    Column("name", Text, primary_key=True),
    Column("title", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("landmarks", JSON, nullable=False),
    Column("unit", Text, nullable=False),
    Column("formula", Text, nullable=False),
    Column("built_in", Boolean, nullable=False),
)

people = Table(
    "people",
    metadata,
    Column("subject", Text, primary_key=True),
    Column("sex", Text),
    Column("birth_date", Date),
    Column("group_name", Text),
)

norms = Table(
    "norms",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("measurement", Text, nullable=False),
    Column("sex", Text),
    Column("age_from", Float, nullable=False),
    Column("age_below", Float, nullable=False),
    Column("mean", Float, nullable=False),
    Column("sd", Float, nullable=False),
    Column("source", Text),
    Index("norms_by_measurement", "measurement"),
)

# One method's sets on one subject's repeats. A row is replaced, never changed, so its id shows what is new.
repeats = Table(
    "repeats",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("subject", Text, nullable=False),
    Column("visit", Text),
    Column("day", Text),  # only where there is no visit
    Column("kind", Text, nullable=False),
    Column("method", Text, nullable=False),
    Column("signature", Text, nullable=False),  # a hash of all that the row was worked out from
    Column("captures", JSON, nullable=False),  # in the order of capture
    Column("mismatches", JSON, nullable=False),  # the pairs of sets that have been announced
    # The sets again as arrays, which the study's figures read a hundred times faster than JSON.
    Column("names", Text, nullable=False),  # JSON: [measurements, landmarks]
    Column("measurements", LargeBinary, nullable=False),
    Column("points", LargeBinary, nullable=False),
    Column("figures", JSON, nullable=False),  # {measurement: [n_pairs, mad, tem, largest difference]}
    Column("scatter", JSON, nullable=False),  # {landmark: mm}
    Index("repeats_by_subject", "subject"),
    Index("repeats_by_method", "kind", "method"),
    sqlite_autoincrement=True,
)

# The whole study's figures. Each topic is the name of the view that shows it.
figures = Table(
    "figures",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("topic", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("method", Text, nullable=False),
    Column("observer", Text),  # with whom the method is compared
    Column("name", Text),  # the measurement or landmark
    Column("data", JSON, nullable=False),
)

events = Table(
    "events",
    metadata,
    Column("seq", Integer, primary_key=True),
    Column("type", Text, nullable=False),
    # Whom the event concerns, so that erasure can find it.
    Column("capture", Text),
    Column("subject", Text),
    Column("data", Text, nullable=False),  # JSON, passed to subscribers without parsing
    Index("events_by_capture", "capture"),
    sqlite_autoincrement=True,
)

# Each geometry file that has been dealt with, so that a restart reads none of them again.
files = Table(
    "files",
    metadata,
    Column("key", LargeBinary, primary_key=True),  # a hash of the path, which outlives erasure
    Column("path", LargeBinary),  # bytes, since a name need not be UTF-8
    Column("signature", LargeBinary),  # of its files' sizes and times when read; null once it has gone
    Column("capture", Text),
    Index("files_by_capture", "capture"),
)

# Counted before each try, so that a capture that kills the daemon cannot do so for ever.
strikes = Table(
    "strikes",
    metadata,
    Column("capture", Text, primary_key=True),
    Column("strikes", Integer, nullable=False),
)

erased = Table("erased", metadata, Column("capture", Text, primary_key=True))
