"""Many episodes stepped in one call, with their outputs side by side for NumPy to read."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from fourcures.envs.native.episode import Episode, Terms, zeros

# The rows of `flags`.
RESULTS: Final[i64] = 0
TRUNCATED: Final[i64] = 1
ILLEGAL: Final[i64] = 2
SEATS: Final[i64] = 3
FLAG_ROWS: Final[i64] = 4


@final
class Batch:
    def __init__(self, terms: Terms, episodes: list[Episode]) -> None:
        self.terms: Final = terms
        self.episodes: Final = vec[Episode](episodes)
        self.rewards: Final = vec[float]([0.0] * len(episodes))
        self.flags: Final = zeros(FLAG_ROWS * len(episodes))
        self._blank_observations: Final = zeros(terms.encoder.size * len(episodes))
        self._blank_masks: Final = zeros(terms.speller.width * len(episodes))
        self.observations = self._blank_observations
        self.masks = self._blank_masks

    def step(self, actions: list[int]) -> None:
        """An episode that is over ignores its action and starts its next game."""
        self._clear()
        for index in range(len(self.episodes)):
            episode = self.episodes[index]
            if episode.over:
                episode.deal()
                self.rewards[index] = 0.0
            else:
                self.rewards[index] = episode.step(actions[index])
            self._write(episode, index)

    def write(self) -> None:
        self._clear()
        for index in range(len(self.episodes)):
            self._write(self.episodes[index], index)

    def _clear(self) -> None:
        # Copying blanks is one memcpy, where a loop would check every index.
        self.observations = self._blank_observations[:]
        self.masks = self._blank_masks[:]

    def _write(self, episode: Episode, index: i64) -> None:
        size: i64 = len(self.episodes)
        episode.write_observation(episode.seat, self.observations, index * self.terms.encoder.size)
        episode.write_mask(self.masks, index * self.terms.speller.width)
        flags = self.flags
        flags[RESULTS * size + index] = u8(episode.result)
        flags[TRUNCATED * size + index] = 1 if episode.over and episode.result == 0 else 0
        flags[ILLEGAL * size + index] = 1 if episode.illegal else 0
        flags[SEATS * size + index] = u8(episode.seat)
