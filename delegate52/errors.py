"""Errors that reach the user as one line, without a traceback."""


class Delegate52Error(Exception):
    """A failure with a cause that the user can act on. The command exits with status 1."""


class InputError(Delegate52Error, ValueError):
    """Bad usage or input. The message names the file and the cause; the exit status is 2."""


class UnreadableError(InputError):
    """A file cannot be read as its format at all, or is past a stated limit.

    For an original this is the user's error. For a candidate it is a low score.
    """
