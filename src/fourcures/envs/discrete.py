"""The action space. Gymnasium's masked sampling costs several times what a step does."""

from typing import Any

import numpy as np
from gymnasium import spaces


class Discrete(spaces.Discrete):
    """Draws the same samples as its parent, whose name it keeps for libraries that go by name."""

    def sample(self, mask: Any = None, probability: Any = None) -> np.int64:
        usual = type(mask) is np.ndarray and mask.dtype == np.int8 and mask.shape == (self.n,)
        if usual and probability is None:
            allowed = mask.view(np.bool_).nonzero()[0]
            if len(allowed):
                return allowed[self.np_random.integers(len(allowed))]  # type: ignore[no-any-return]
        return super().sample(mask, probability)

    def __reduce__(self) -> tuple[Any, ...]:
        # A saved model holds its spaces, and should not depend on this private class.
        return spaces.Discrete, (int(self.n),), vars(self)
