"""Exact expected values and strategy, from what a player can see."""

import os

# On busy cores, BLAS threads make a small matrix product many times slower. NumPy reads these
# once, when it is first imported.
for _variable in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_variable, "1")
