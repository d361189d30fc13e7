"""The times that something took place, for 上次… and …了几次."""

from dataclasses import replace
from datetime import datetime

from core.model.answer import Line
from core.model.plan import EPOCH, TimeRange
from core.planning.focus import Focus
from core.recall import composing, entries, progress
from core.recall.entries import Entry
from core.recall.matching import RELATED
from core.recall.ranking import Hit, Query
from core.wording import answers
from core.wording.precision import roughly

Occasion = tuple[Hit, Entry]


def among(read: list[Hit], focus: Focus, period: TimeRange | None, now: datetime) -> list[Occasion]:
    """Oldest first."""
    hits = [
        hit
        for hit in read
        if hit.fits and hit.entry.source != "meinput" and not progress.is_chore(focus, hit)
    ]
    times = [
        (hit, one)
        for hit in hits
        for one in progress.times_of(hit, now)
        if (not period or period.holds(one.when)) and (focus.form == "count" or not entries.is_undated(one))
    ]
    if not times:
        return []
    floor = min(max(hit.score for hit, _ in times) * 0.6, RELATED if focus.form == "count" else 1)
    return sorted((pair for pair in times if pair[0].score >= floor), key=lambda pair: pair[1].when or EPOCH)


def latest(times: list[Occasion], query: Query, now: datetime) -> tuple[str, Line]:
    """The heading and the line that tell of the last one."""
    hit, last = [pair for pair in times if pair[0].sure == any(one.sure for one, _ in times)][-1]
    said = last.said_at
    ahead = (
        said and last.when and said.astimezone(now.tzinfo).date() < last.when.astimezone(now.tzinfo).date()
    )
    shown = replace(last, when=None, said_at=None if ahead else said)
    if last.all_day and last.memory and last.memory.lasts_minutes:
        shown = replace(shown, when=last.when)
    if "几点" in query.focus.text and not last.all_day:
        shown = last
    elif "几点" in query.focus.text and progress.is_told_at_once(last):
        shown = replace(last, when=said, said_at=None, all_day=False)
    line = composing.found_line(replace(hit, entry=shown), query, now)
    if said and ahead:
        line.text += answers.arranged(said, now)
    if rough := roughly(last.memory, last.when, now):
        return answers.last_stretch(rough.words, rough.end, now), line
    return answers.last_time(last.when or now, now), line
