"""The units of length that scans come in."""

MM_PER_UNIT = {"mm": 1.0, "cm": 10.0, "inch": 25.4, "m": 1000.0}

_SOURCES = {"configured": "as configured", "driver": "by the driver", "face size": "by the face's size"}


def describe_unit(mm_per_unit: float | None, source: str | None) -> str:
    """The file's unit and how it is known, such as `file in mm (by the driver)`."""
    if mm_per_unit is None:
        return "unit unknown"
    unit = next(
        (name for name, size in MM_PER_UNIT.items() if size == mm_per_unit), f"{mm_per_unit:g} mm units"
    )
    return f"file in {unit} ({_SOURCES[source]})" if source else f"file in {unit}"
