"""Random streams named by purpose, so that decoration never disturbs the rules."""

import hashlib

import numpy as np


def stream(seed: str, purpose: str) -> np.random.Generator:
    """Rules should draw only `random` and `uniform`: numpy may change its other distributions."""
    digest = hashlib.sha256(f"{purpose}:{seed}".encode(errors="surrogatepass")).digest()
    return np.random.Generator(np.random.PCG64(int.from_bytes(digest, "big")))
