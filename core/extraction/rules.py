"""The rules engine: the stages, in order."""

from collections.abc import Collection
from datetime import datetime

from core.chinese.time import find_times
from core.extraction import drafts, parcels
from core.extraction.acts import classify
from core.extraction.clauses import clauses
from core.extraction.grouping import group
from core.extraction.mending import mended
from core.extraction.need import Need
from core.extraction.reading import Act, Reading
from core.extraction.timing import schedule
from core.model.extraction import Draft, Extraction, TimeRead


def extract(text: str, now: datetime, *, places: Collection[str] = ()) -> Extraction:
    """The memories in a message said at `now`, in the speaker's zone. `places` are their saved places."""
    times = find_times(text, now)
    # A lead is listed after the time that it leads, even when it was said first.
    listed = [*times[1:], times[0]] if times and times[0].kind == "lead" else times
    read = [TimeRead(text=time.text, start=time.start) for time in listed if time.start]
    if parcels.is_from_a_courier(text) and (notice := parcels.pickup(text)):
        limits = [time for time in times if time.deadline and not (time.past or time.problem)]
        return Extraction(memories=[drafts.finish(schedule(notice, limits, now))], times=read)
    readings = [classify(Reading.of(clause, places), now) for clause in mended(clauses(text, times))]
    return Extraction(memories=[_memory(need, text, now) for need in group(readings)], times=read)


def _memory(need: Need, text: str, now: datetime) -> Draft:
    draft = drafts.write(need, text, now)
    notice = None if need.when or need.act is Act.EVENT else parcels.pickup(draft.source)
    return drafts.finish(notice) if notice else draft
