"""The recipe for the `auto` model: `python -m nasion.training.auto.recipe`."""
