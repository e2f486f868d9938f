"""Writing to a pipe whose reader may have gone."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager

READER_GONE = (errno.EPIPE, errno.EINVAL)  # the second is how Windows says it


@contextmanager
def until_reader_leaves() -> Iterator[None]:
    """Ends the block quietly if it writes to a pipe that has been closed at the other end."""
    try:
        yield
    except OSError as error:
        if error.errno not in READER_GONE:
            raise
