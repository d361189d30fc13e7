"""Fit both classifiers, print how they do on examples held back, and write their weights."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sklearn.feature_extraction.text import CountVectorizer
from sklearn.svm import LinearSVC

from core.planning.classifier import BIAS, Classifier, strength
from core.planning.features import features
from core.planning.intents import WEIGHTS
from training.corpus import examples

_FOLDS = 5
_PENALTY = 0.05
_LEAST_USES = 2
_LEAST_WEIGHT = 0.03
"""A feature that never weighs this much is left out, which keeps the files small."""


class Sample(NamedTuple):
    features: set[str]
    label: str
    fold: int


def fit(samples: Sequence[Sample]) -> Classifier:
    """Fitted twice: the second time with only the features that mattered."""
    uses = Counter(name for one in samples for name in one.features)
    kept = {name for name, count in uses.items() if count >= _LEAST_USES}
    for _ in range(2):
        names = sorted({BIAS, *kept})
        present = CountVectorizer(analyzer=list, vocabulary=names).transform(
            [BIAS, *one.features] for one in samples
        )
        table = present.multiply([[strength(one.features)] for one in samples]).tocsr()
        model = LinearSVC(C=_PENALTY, dual=True, fit_intercept=False, random_state=0)
        model.fit(table, [one.label for one in samples])
        weights = dict(zip(names, model.coef_.T.tolist(), strict=True))
        kept = {name for name, row in weights.items() if max(map(abs, row)) >= _LEAST_WEIGHT}
    return Classifier.of(model.classes_.tolist(), weights)


def report(name: str, samples: Sequence[Sample]) -> None:
    right: Counter[str] = Counter()
    for fold in range(_FOLDS):
        classifier = fit([one for one in samples if one.fold != fold])
        for one in (one for one in samples if one.fold == fold):
            scores = classifier.scores(one.features)
            right[one.label] += max(scores, key=scores.__getitem__) == one.label
    print(f"{name}: {right.total() / len(samples):.1%} of {len(samples)}, cross-validated")
    for label, count in Counter(one.label for one in samples).most_common():
        print(f"  {label:12}{right[label] / count:7.1%} of {count}")


def main() -> None:
    seen = [(one, features(one.text, one.now)) for one in examples()]
    for name in "intent", "talk":
        samples = [
            Sample(found, label, one.lot % _FOLDS) for one, found in seen if (label := getattr(one, name))
        ]
        report(name, samples)
        fit(samples).save(WEIGHTS / f"{name}.txt.gz")


if __name__ == "__main__":
    main()
