"""Seeded random generators, one for each purpose, so that visual effects never alter the rules."""

import hashlib
import random

import numpy as np


def new_seed() -> str:
    """A seed for a world that nobody has named, short enough to note down."""
    return str(random.randrange(1000, 10_000))


def stream(seed: str, purpose: str) -> np.random.Generator:
    """The random generator for a seed and a purpose.

    Rules should draw only `random` and `uniform`: numpy may change its other distributions.
    """
    digest = hashlib.sha256(f"{purpose}:{seed}".encode(errors="surrogatepass")).digest()
    return np.random.Generator(np.random.PCG64(int.from_bytes(digest, "big")))
