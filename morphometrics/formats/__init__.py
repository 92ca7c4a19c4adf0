"""Other tools' landmark files. One module reads and writes each format."""
