"""IOF-ASM: a 2D active shape model with invariant optimal features, fitted to two views of a scan."""
