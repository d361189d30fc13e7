"""What a message is for, as learned from the examples in `training/`."""

from collections.abc import Mapping
from datetime import datetime
from functools import cache, lru_cache
from pathlib import Path

from core.planning.classifier import Classifier
from core.planning.features import features

WEIGHTS = Path(__file__).with_name("weights")


def intent_scores(text: str, now: datetime) -> Mapping[str, float]:
    """For task, chat, lookup, profile, and the five questions about a period."""
    return _scores("intent", text, now, now.tzinfo)


def talk_scores(text: str, now: datetime) -> Mapping[str, float]:
    """For each kind of chat, given that it is chat."""
    return _scores("talk", text, now, now.tzinfo)


@lru_cache(maxsize=8)
def _scores(name: str, text: str, now: datetime, _zone: object) -> Mapping[str, float]:
    return _classifier(name).scores(features(text, now))


@cache
def _classifier(name: str) -> Classifier:
    return Classifier.load(WEIGHTS / f"{name}.txt.gz")
