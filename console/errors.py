"""Faults that the user can mend. The command line prints them without a traceback."""


class UserError(Exception):
    """Its message names the cause and the next step."""

    exit_status = 2


class NoDisplayError(UserError):
    """There is nowhere to draw. `make run` knows this status and plays the demo instead."""

    exit_status = 3


class ScreenLostError(Exception):
    """The screen has gone away in play. It is tried again at the next frame."""
