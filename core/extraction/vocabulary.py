"""The word classes of extraction, in `data/`, and the cues that are written over them."""

from functools import cache
from pathlib import Path

from core.chinese import patterns

_DATA = Path(__file__).parent / "data"
_CLASS_FILES = ("talk", "verbs", "anchors", "facts", "things", "grammar")


@cache
def attributes() -> dict[str, tuple[str, bool]]:
    """For each way to say an attribute: its usual name, and whether it has one value at a time."""
    file = patterns.read_yaml(_DATA / "attributes.yaml")
    return {word: (word, True) for word in file["single_as_said"].split()} | {
        word: (name, group == "single")
        for group in ("single", "several")
        for name, others in file[group].items()
        for word in (name, *others.split())
    }


def _classes() -> dict[str, str]:
    files = (patterns.read_yaml(_DATA / f"{name}.yaml") for name in _CLASS_FILES)
    return {name: words for file in files for name, words in file.items()} | {
        "attribute": " ".join(attributes())
    }


_VOCABULARY = patterns.Vocabulary(_classes)
word_class = _VOCABULARY.words


class Cue(patterns.Cue):
    """A pattern over these classes. It fits when any of its alternatives does."""

    def __init__(self, *alternatives: str) -> None:
        super().__init__(_VOCABULARY, "|".join(alternatives))
