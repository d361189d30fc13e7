"""What the intent classifier sees of a message. After a change here, train it again: `python -m training`."""

import re
from collections import defaultdict
from datetime import datetime
from functools import cache
from itertools import combinations, groupby

from core.chinese.lexicon.goods import find_goods
from core.chinese.names import people_spans
from core.chinese.normalise import normalise
from core.chinese.time import find_times
from core.chinese.vocabulary import blank, word_class
from core.chinese.words import words
from core.planning.speech import QUOTED, speech_act

_NUMBER = re.compile(r"\d+")
_COVERED = re.compile("□+")
_STOPS = "。.!~ "
_CLASSES = (
    "wh embedding polite remind keep edit agenda things upcoming said said_word created due overdue planned "
    "happened finish pending errand show look shown recount wish earlier last_time attribute self_whole "
    "self_trait habitually greeting thanks praise farewell complaint laughter mood pleased displeased "
    "outburst ambience body degree world how_to pastime vent composition"
)
_CONTENT_TAGS = ("n", "m", "a", "eng", "j", "s")
_GRAMMAR_TAGS = ("r", "u", "y", "time", "person")

_Token = tuple[str, str]


def features(text: str, now: datetime) -> set[str]:
    """Each begins with a letter for its kind."""
    said = _COVERED.sub("□", _NUMBER.sub("0", blank(QUOTED, normalise(text)))).strip().rstrip(_STOPS)
    marked = f"^{said}$"
    pieces = {marked[at : at + size] for size in (1, 2, 3) for at in range(len(marked) - size + 1)}
    tokens = _tokens(text, now)
    tags = ["^", *(tag for _, tag in tokens), "$"]
    # The frame is the sentence with its nouns, numbers and adjectives taken out.
    slots = (tag[0].upper() if tag.startswith(_CONTENT_TAGS) else word for word, tag in tokens)
    frame = ["^", *(slot for slot, _ in groupby(slots)), "$"]
    grammar = sorted({word for word, tag in tokens if tag.startswith(_GRAMMAR_TAGS)})
    classes, act = _classes(), speech_act(text)
    return {
        *[f"c{piece}" for piece in pieces],
        *[f"k{name}" for piece in (*pieces, *dict(tokens)) if piece in classes for name in classes[piece]],
        *[f"w{word}" for word, _ in tokens],
        *[f"w{word.text}" for word in words(text)],
        *[f"t{run}" for run in (*tags, *_runs(tags))],
        *[f"f{run}" for run in _runs(frame)],
        *[f"g{one} {other}" for one, other in combinations(grammar, 2)],
        f"e{frame[1]} {frame[-2]}",
        *[
            f"r{view}{end}"
            for view in (act.kind, act.rule)
            for end in ("", act.confidence, tags[1], tags[-2])
        ],
        f"l{min(len(said) // 3, 12)}",
    }


def _runs(items: list[str]) -> list[str]:
    """Each two and each three in a row."""
    return [" ".join(items[at : at + size]) for size in (2, 3) for at in range(len(items) - size + 1)]


def _tokens(text: str, now: datetime) -> list[_Token]:
    """Words with their parts of speech. A time, a person or a good is one token, whichever it is."""
    named = [(span, ("GOOD", "n-good")) for *span, _ in find_goods(text)]
    named += [(list(span), ("PERSON", "person")) for span in people_spans(text)]
    for time in find_times(text, now):
        kind = "PAST" if time.past else "CLOCK" if time.has_clock else "DAY"
        named += [(list(span), (kind, f"time-{kind}")) for span in time.spans]
    covered = {at: token for (start, end), token in named for at in range(start, end)}
    tokens: list[_Token] = []
    for word in words(text):
        if token := covered.get(word.start):
            if tokens[-1:] != [token]:
                tokens.append(token)
        elif word.text.strip().strip(_STOPS):
            tokens.append((word.text, word.text if word.text in ",?:" else word.tag))
    return tokens


@cache
def _classes() -> dict[str, list[str]]:
    """The word classes that each word is in."""
    found = defaultdict(list)
    for name in _CLASSES.split():
        for word in word_class(name):
            found[word].append(name)
    return dict(found)
