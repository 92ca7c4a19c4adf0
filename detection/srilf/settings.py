"""Everything about SRILF that a user can change. A model file keeps the settings it was trained with."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field


class Settings(BaseModel):
    """Lengths are millimetres on a face of the training set's average size."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    spacing_mm: Annotated[float, Field(ge=1, le=6)] = 3.5
    """Between the samples that stand in for the scan's vertices."""
    bins: Annotated[int, Field(ge=4, le=32)] = 16
    bin_mm: Annotated[float, Field(ge=0.5, le=6)] = 2.0
    whiten: bool = True
    """False compares spin images by plain correlation."""
    acceptance_radius_mm: Annotated[float, Field(gt=0)] = 20.0
    outlier_factor: Annotated[float, Field(ge=0)] = 1.5
    """Inter-quartile distances above the upper quartile, which gives each landmark's candidate count."""
    separation_mm: Annotated[float, Field(ge=0)] = 10.0
    """Between two candidates for one landmark."""
    fewest_candidates: Annotated[int, Field(ge=1, le=100)] = 5
    most_candidates: Annotated[int, Field(ge=1, le=100)] = 10
    searched: Annotated[int, Field(ge=4, le=12)] = 11
    """How many landmarks take part in the search; the shape model places any others."""
    variance_kept: Annotated[float, Field(gt=0, le=1)] = 0.99
    completion: Literal["gaussian", "paper", "rigid"] = "gaussian"
    beta: Annotated[float, Field(gt=0)] = 4.0
    """The limit of the paper's plausibility test."""
    candidate_sd_mm: Annotated[float, Field(gt=0, le=10)] = 1.5
    """How far a true candidate lies from its landmark, along one axis."""
    confidence: Annotated[float, Field(gt=0, lt=1)] = 0.85
    """The share of true sets of candidates that pass the Gaussian form's chi-square limit."""
    refine: bool = True
