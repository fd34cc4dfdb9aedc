"""Follows a share that may jump, such as that of repeats, from the days seen so far."""

from collections.abc import Sequence

import numpy as np

_JUMP = 1 / 365  # each day's chance that the editor changes course
_SHARES = 1 / (1 + np.exp(-np.linspace(-4, 2, 19)))  # to which: 2% to 88%


def followed_share(fitted: float, happened: Sequence[bool]) -> float:
    """The chance for the next day. It is the fitted one until the days speak against that."""
    shares = np.append(_SHARES, fitted)
    # Half of all jumps lead back to the fitted share.
    landing = _JUMP * np.append(np.full(len(_SHARES), 0.5 / len(_SHARES)), 0.5)
    belief, likelihoods = (np.arange(len(shares)) == len(_SHARES)) * 1.0, (1 - shares, shares)
    for outcome in happened:
        belief = ((1 - _JUMP) * belief + landing) * likelihoods[outcome]
        belief /= belief.sum()
    return float((belief * shares).sum())
