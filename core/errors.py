"""Failures that a user can act on. Any other exception is a bug."""


class NasionError(Exception):
    """A problem whose message is written for the user."""


class UsageError(NasionError):
    """A wrong argument or configuration: trying again unchanged cannot help."""


class UnreadableScanError(NasionError):
    """A file's content is not a whole, readable scan. The message never names the file."""


class MissingLibraryError(NasionError):
    """The installation lacks something; the message gives the command that installs it."""
