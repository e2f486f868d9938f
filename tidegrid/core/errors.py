"""The one exception for failures that a user can put right."""


class TidegridError(RuntimeError):
    """Its message gives the cause and the remedy, and is shown without a traceback."""
