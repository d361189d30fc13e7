"""A linear classifier, and the file that holds its weights."""

import gzip
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from pathlib import Path

BIAS = "*"
"""The feature that every message has."""
_STEPS = 100
_ZERO = 128


def strength(features: Collection[str]) -> float:
    """What each feature counts for, so that a long message is no louder than a short one."""
    return 10 / sqrt(len(features))


@dataclass(frozen=True)
class Classifier:
    labels: Sequence[str]
    rows: Mapping[str, bytes]
    """For each feature, a byte for each label: its weight in hundredths, plus 128."""

    def scores(self, features: Collection[str]) -> dict[str, float]:
        """A margin for each label: about 1 for yes, 0 where it is torn, and -1 for no."""
        found = [self.rows[BIAS], *filter(None, map(self.rows.get, features))]
        sums = map(sum, zip(*found, strict=True))
        scale = strength(features) / _STEPS
        return {
            label: (total - _ZERO * len(found)) * scale
            for label, total in zip(self.labels, sums, strict=True)
        }

    @classmethod
    def of(cls, labels: Sequence[str], weights: Mapping[str, Iterable[float]]) -> "Classifier":
        rows = {
            feature: bytes(min(max(round(weight * _STEPS) + _ZERO, 0), 255) for weight in row)
            for feature, row in weights.items()
        }
        return cls(labels, rows)

    @classmethod
    def load(cls, path: Path) -> "Classifier":
        labels, *lines = gzip.decompress(path.read_bytes()).decode().split("\n")
        pairs = (line.split(" ", 1) for line in lines)
        return cls(labels.split(), {feature: bytes.fromhex(row) for row, feature in pairs})

    def save(self, path: Path) -> None:
        lines = [
            " ".join(self.labels),
            *(f"{row.hex()} {feature}" for feature, row in sorted(self.rows.items())),
        ]
        path.write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))
