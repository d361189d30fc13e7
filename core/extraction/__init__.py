"""Reading a message as memories.

The rules engine (`rules`) takes a text through these stages. Their word classes are in `data/`.

1. `clauses`, `seams` and `mending` cut it into clauses, each with its times.
2. `reading` finds in each clause its content (`tidy`), place (`whereabouts`) and person (`encounters`).
3. `acts` and `timed_acts` say what the clause does, by its `moods`, `tense`, `shopping` and `claims`.
4. `grouping` and `partings` join clauses into needs.
5. `drafts` writes each need up: `summary`, `displays`, `facts`, `triggers`, `timing` and `scheduling`.
"""

from core.extraction.extractor import Extractor
from core.extraction.rules import extract

__all__ = ["Extractor", "extract"]
