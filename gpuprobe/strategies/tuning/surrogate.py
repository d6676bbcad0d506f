"""A Gaussian process: from the variants that were timed, what to expect of the others."""

import numpy as np

from gpuprobe.model.plan import Array

_NOISE = 0.02
_USUAL_RELEVANCE = 0.6
_STEPS, _STEP = 4, 0.25


class Surrogate:
    """Features come in groups, one for each axis. It learns how much each group matters."""

    def __init__(self, groups: Array) -> None:
        """`groups` has the number of each feature's group."""
        self._groups = groups
        self._log_relevance = np.zeros(groups.max(initial=-1) + 1)

    def fit(self, features: Array, scores: Array) -> None:
        """Takes a few steps up the marginal likelihood, from where the last fit ended."""
        self._known, self._mean, self._scale = features, scores.mean(), scores.std() or 1.0
        scores, identity = (scores - self._mean) / self._scale, np.eye(len(scores))
        for step in range(_STEPS + 1):
            kernel = self._kernel(features, features)
            self._inverse = np.linalg.inv(kernel + _NOISE * identity)
            self._weights = self._inverse @ scores
            self._variance = max(scores @ self._weights / len(scores), 1e-6)
            if step == _STEPS:
                return
            pull = np.outer(self._weights, self._weights) / self._variance - self._inverse
            pull, scaled = pull * kernel, self._scaled(features)
            slopes = (scaled * (pull @ scaled)).sum(0) - pull.sum(1) @ scaled**2
            slopes = np.bincount(self._groups, slopes) - self._log_relevance
            self._log_relevance += _STEP * np.tanh(slopes / 2)

    def predict(self, features: Array) -> tuple[Array, Array]:
        """The expected score of each, and its standard deviation."""
        near = self._kernel(features, self._known)
        unexplained = np.maximum(1 - (near @ self._inverse * near).sum(1), 0)
        mean = self._mean + self._scale * near @ self._weights
        return mean, self._scale * np.sqrt(self._variance * unexplained)

    def choose(self, features: Array, taken: int, count: int, daring: float) -> list[int]:
        """The places of those that could score lowest. The first `taken` are chosen already.

        Each choice takes away the doubt about its like, so that a batch is spread out.
        """
        near = self._kernel(features, self._known)
        through = near @ self._inverse
        mean, doubt = near @ self._weights, 1 - (through * near).sum(1)
        told = np.zeros((min(taken + count, len(features)), len(features)))
        chosen: list[int] = []
        for turn in range(len(told)):
            hope = mean - daring * np.sqrt(self._variance * np.maximum(doubt, 0))
            hope[chosen] = np.inf
            chosen.append(at := turn if turn < taken else int(hope.argmin()))
            shared = self._kernel(features, features[[at]])[:, 0] - through @ near[at]
            told[turn] = (shared - told[:, at] @ told) / np.sqrt(max(doubt[at], 0) + _NOISE)
            doubt = doubt - told[turn] ** 2
        return chosen[taken:]

    def _scaled(self, features: Array) -> Array:
        scaled: Array = (
            features * np.sqrt(_USUAL_RELEVANCE * np.exp(self._log_relevance))[self._groups]
        )
        return scaled

    def _kernel(self, these: Array, those: Array) -> Array:
        these, those = self._scaled(these), self._scaled(those)
        distances = (these**2).sum(1)[:, None] + (those**2).sum(1) - 2 * these @ those.T
        kernel: Array = np.exp(-distances)
        return kernel
