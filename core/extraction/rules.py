"""The rules engine: the stages, in order."""

from collections.abc import Collection
from datetime import datetime

from core.chinese.time import find_times
from core.extraction import acts, drafts, needs, parcels
from core.extraction.clauses import clauses
from core.model.extraction import Extraction, TimeRead


def extract(text: str, now: datetime, *, places: Collection[str] = ()) -> Extraction:
    """The memories in a message said at `now`, in the speaker's zone. `places` are their saved places."""
    times = find_times(text, now)
    read = [TimeRead(text=time.text, start=time.start) for time in times if time.start]
    if notice := parcels.pickup(text, alone=False):
        return Extraction(memories=[drafts.finish(notice)], times=read)
    readings = [acts.read(clause, now, places) for clause in clauses(text, times)]
    memories = []
    for need in needs.group(readings):
        draft = drafts.write(need, text, now)
        own_notice = None if need.when else parcels.pickup(draft.source, alone=True)
        memories.append(drafts.finish(own_notice) if own_notice else draft)
    return Extraction(memories=memories, times=read)
