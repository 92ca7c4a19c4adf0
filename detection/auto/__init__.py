"""The `auto` detector: networks on height images of the surface, trained on simulated scans."""
