"""Type aliases for the numpy arrays that the engine passes around."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Bools: TypeAlias = NDArray[np.bool_]
Bytes: TypeAlias = NDArray[np.uint8]
Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[np.integer[Any]]
Points: TypeAlias = NDArray[np.complexfloating[Any, Any]]  # x + zj on the ground plane
Records: TypeAlias = NDArray[np.void]
