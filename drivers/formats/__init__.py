"""One parser for each file format: bytes in, a `Mesh` out, or `UnreadableScanError`.

They are our own because mesh libraries read half a file without a word, round coordinates to float32, and
open any path that a file names.
"""
