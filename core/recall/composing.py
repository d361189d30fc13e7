"""From what was found to the lines of an answer: choosing, ordering and grouping."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from itertools import accumulate

from core.chinese.lexicon import kin_terms, members
from core.chinese.normalise import normalise
from core.chinese.secrets import find_secrets
from core.chinese.vocabulary import has, pattern
from core.model.answer import Line
from core.model.memory import Memory
from core.model.plan import EPOCH, ContextPlan
from core.planning.focus import Focus
from core.recall.entries import Entry, of_memory, weight
from core.recall.excerpts import excerpt
from core.recall.listing import is_overdue
from core.recall.matching import HINT, KIND_OF, PART, RELATED, SAME
from core.recall.ranking import Hit, Query
from core.recall.timing import is_over, whole_stay
from core.recall.turns import Turn
from core.wording import answers
from core.wording.precision import roughly

_MOST_SHOWN = 3
_MANY_VALUED = ("过敏", "忌口")
"""Attributes of which every value counts: one left out could do harm."""
_ANOTHERS = 0.15
"""What an answer about someone else loses, when the question names nobody."""
_SPENT = 0.15
"""What the code of a journey that is over, or of a parcel that was fetched, loses."""
_ROOM = 190
"""The characters that an answer about one fact may take."""


def ranked(hits: Iterable[Hit], query: Query, plan: ContextPlan) -> list[Hit]:
    """The hits that fit and that the plan wants, best first."""
    focus, kept = query.focus, []
    for hit in _of_the_subject(list(hits), query):
        entry, memory = hit.entry, hit.entry.memory
        if not hit.fits or not (wanted := weight(entry, plan)):
            continue
        hit.rank = hit.score * (0.5 + wanted / 2) + 0.1 * hit.sure
        if (
            memory
            and memory.type == "intent"
            and has("^[^想说提记]*[一-鿿]过(?!敏)", focus.text)
            and not focus.wishes
        ):
            hit.rank *= 0.45
        elif memory and focus.wishes:
            hit.rank += 0.1 * (memory.type == "intent" or memory.kind == "decision")
        elif memory and (focus.locates or focus.aspects or not (hit.sure or focus.wanted == "time")):
            hit.rank += 0.06 * (memory.type == "knowledge")
        elif (
            focus.wanted == "time"
            and entry.when
            and entry.when > plan.time.mention_range.end
            and not has("[了过]|的\\W*$", focus.text)
        ):
            hit.rank += 0.06
        if (
            memory
            and memory.type != "knowledge"
            and focus.aspects
            and focus.wanted != "time"
            and not focus.wants_a_code
        ):
            # The user's own words beat a summary that has had its numbers read as times.
            hit.rank -= 0.08
        if focus.wants_a_code and not plan.period and is_over(entry, plan.time.mention_range.end):
            hit.rank -= _SPENT
        if hit.owner or _of_a_relative(hit, query):
            hit.rank -= _ANOTHERS
        hit.rank += 0.25 * _names_one(hit, query)
        if has("是谁|是什么人|是哪位", focus.text) and memory and memory.kind == "event":
            hit.rank -= 0.1
        if plan.period:
            hit.rank += 0.2 * (
                plan.period.holds(entry.when) or (not entry.when and plan.period.holds(entry.said_at))
            )
        kept.append(hit)
    kept.sort(key=lambda hit: (round(hit.rank, 2), *_age(hit.entry)), reverse=True)
    if not plan.output.dedupe:
        return kept
    firsts = {id(entry) for entry in distinct(hit.entry for hit in kept)}
    return [hit for hit in kept if id(hit.entry) in firsts]


def _names_one(hit: Hit, query: Query) -> bool:
    """哪个科室 is answered by 心内科, rather than by the word 科室."""
    return hit.sure and any(
        held == KIND_OF
        and has("(?:哪[个种家门]|什么|啥)$", query.focus.text[: one.term.start])
        and form in members(one.term.text)
        for one, (held, form) in zip(query.sought, hit.forms, strict=True)
    )


def _of_a_relative(hit: Hit, query: Query) -> bool:
    """Whether the user asks about themselves, and the text tells of a relative."""
    section = hit.section
    if not query.focus.about_self or query.focus.wanted == "person" or not section.spans:
        return False
    start, end = section.spans[0]
    return (
        section.plain[:start] in ("", "我")
        and section.people[0] in kin_terms()
        and "我" not in section.plain[end:]
    )


def _of_the_subject(hits: list[Hit], query: Query) -> list[Hit]:
    """Where the user has spoken of the very subject, what is only like it is no answer."""
    topic = [at for at, one in enumerate(query.sought) if one.term.weight == 1 and not one.is_child]
    if len(topic) < 2 or not any(hit.forms[topic[0]][0] == 1 for hit in hits):
        return hits
    # In X的Y是什么, both X and Y have to be there.
    framed = pattern("的(?=[^的]{1,6}(?:是|有)(?:什么|啥|多少))").search(query.focus.text)
    owner = [at for at in topic if framed and query.sought[at].term.end <= framed.start()]
    owned = [at for at in topic if at not in owner]

    def stands(hit: Hit) -> bool:
        held = [strength for strength, _ in hit.forms]
        if owner and owned and not query.focus.aspects:
            return max(held[at] for at in owner) >= RELATED and max(held[at] for at in owned) >= HINT
        return held[topic[0]] >= RELATED or any(
            strength >= KIND_OF and one.term.weight == 1
            for one, strength in zip(query.sought, held, strict=True)
        )

    return [hit for hit in hits if hit.meant or stands(hit)]


def is_grounded(hit: Hit, focus: Focus) -> bool:
    """Whether it is a note on the very person or place of the user's that was named."""
    named = [term for term, (held, _) in zip(focus.terms, hit.forms, strict=True) if held >= SAME]
    known = all(memory.type == "knowledge" for memory in hit.entry.memories)
    pointed = has("^(?:[我咱]们?)?(?:家里|店里|公司|单位|学校|小区|[这那]<measure>)", focus.text)
    own = pointed and sum(held >= RELATED for held, _ in hit.forms) > 1
    # 绣球蔫了怎么办, and a note that opens with 绣球.
    held, form = hit.forms[0] if hit.forms else (0, "")
    own = own or (
        held >= SAME and len(form) > 1 and not focus.terms[0].start and hit.section.plain.startswith(form)
    )
    # Two of its words, or one long one, in a note make it that note's question.
    own = own or sum(len(one.text) + one.text[-1].isdigit() for one in named if one.weight == 1) > 3
    return known and (own or any(one.kind == "person" or focus.text[: one.start] == "给" for one in named))


def _age(entry: Entry) -> tuple[datetime, int]:
    return entry.said_at or EPOCH, max((memory.id for memory in entry.memories), default=0)


def distinct(found: Iterable[Entry], *, timed: bool = False) -> list[Entry]:
    """Each thing once, whichever sources have it. With `timed`, once for each of its times."""
    seen: set[object] = set()
    kept = []
    for entry in found:
        when = entry.when if timed or not entry.memories else None
        words = "".join(filter(str.isalnum, normalise(entry.text)))
        keys = {(words, entry.when), *((memory.id, when) for memory in entry.memories)}
        if not keys & seen:
            kept.append(entry)
            seen |= keys
    return kept


def best(hits: list[Hit], query: Query) -> list[Hit]:
    """Of ranked hits, those to answer with: the best, and any as good."""
    if not hits:
        return []
    top, focus = hits[0], query.focus
    if top.sure and _wants_every_value(query):
        return [hit for hit in hits if hit.sure]
    if focus.aspects or (focus.wanted and (focus.wanted != "time" or not top.entry.when)):
        # A later word that the thing has changed wins, even where no fact was read from it.
        close = [hit for hit in hits if hit.rank >= top.rank - 0.12 and hit.sure == top.sure]
        latest = max(close, key=lambda hit: _age(hit.entry))
        lead = min((latest.section.plain.find(form) for _, form in latest.forms if form), default=-1)
        moved = (
            focus.locates
            and lead >= 0
            and all(hit.section.plain[: lead + 2] == latest.section.plain[: lead + 2] for hit in close)
        )
        alike = top.sure or all(hit.forms == latest.forms for hit in close)
        if alike and (moved or has("<changed>", latest.section.plain)):
            return [latest]
    floor = top.rank - 0.04 if top.sure else top.rank * (0.85 if focus.exact else 0.65)
    chosen = [hit for hit in hits if hit is top or (hit.rank >= floor and not _outdone(hit, top))]
    # What has been said since of the same person comes first: 药换成…了, 钱还我了.
    since = [
        hit
        for hit in hits
        if _age(hit.entry) > _age(top.entry)
        and ((focus.people and has("<changed>|<settled>", hit.section.plain)) or _gives_a_figure(hit, focus))
    ][:1]
    return [*since, *(hit for hit in chosen if hit not in since)][:_MOST_SHOWN]


def _gives_a_figure(hit: Hit, focus: Focus) -> bool:
    """语文92数学98 leaves out the verb of 数学考了多少, and answers it."""
    nouns = [found for term, found in zip(focus.terms, hit.forms, strict=True) if term.kind != "deed"]
    if focus.wanted != "number" or focus.aspects or not nouns or min(nouns)[0] < SAME or not nouns[-1][1]:
        return False
    rest = hit.section.plain.partition(nouns[-1][1])[2]
    return has(rf"^ ?\d[\d.]*+(?:{focus.unit or '分'}|(?!<measure>|<counted>|[:日]))", rest)


def _outdone(hit: Hit, top: Hit) -> bool:
    """A guess that rests on single characters is noise beside one that has a whole word."""

    def has_word(one: Hit) -> bool:
        return one.meant or any(
            held >= PART or (held >= RELATED and len(form) != 1) for held, form in one.forms
        )

    return has_word(top) and not has_word(hit)


def _wants_every_value(query: Query) -> bool:
    return any(aspect.name in _MANY_VALUED for aspect in query.focus.aspects)


def _line(entry: Entry, text: str, group: str = "") -> Line:
    secrets = [*(secret for memory in entry.memories for secret in memory.secrets), *find_secrets(entry.text)]
    # A secret that a cut has shortened is still hidden.
    shown = [secret[:size] for secret in secrets for size in [_shown_length(secret, text)] if size]
    return Line(
        text=text,
        source=entry.source,
        group=group,
        about=[memory.id for memory in entry.memories],
        hidden=list(dict.fromkeys(shown)),
        photo=next((memory.photo for memory in entry.memories if memory.photo), None),
    )


def _shown_length(secret: str, text: str) -> int:
    if secret in text:
        return len(secret)
    return next((size for size in range(len(secret) - 1, 0, -1) if secret[:size] + "…" in text), 0)


def found_line(hit: Hit, query: Query, now: datetime, group: str = "") -> Line:
    entry = hit.entry
    # A message about one dated thing answers with that thing's present time and state.
    memory = entry.memory or (entry.linked[0] if len(entry.linked) == 1 else None)
    if (
        memory
        and not entry.memory
        and memory.type != "knowledge"
        and (query.focus.wanted == "time" or not query.focus.aspects)
    ):
        entry = replace(entry, when=memory.event_time, all_day=memory.all_day)
        text = (
            memory.summary
            if (memory.event_time or memory.cycle) and len(entry.text) < 40
            else excerpt(query, hit)
        )
    else:
        text = excerpt(query, hit)
    timeless = len(text) < len(entry.text) or (
        memory and memory.type == "knowledge" and memory.kind != "event"
    )
    partial = timeless and not entry.happened and query.focus.wanted != "time"
    text = answers.content(text, memory, only_open=False)
    when = None if partial else entry.when
    rough = _rough(memory, when, now)
    # Nor is a time given twice, or the day of the telling as if it were news.
    told = memory and memory.kind == "event" and when == entry.said_at and query.focus.wanted != "time"
    if (rough and rough in text) or (told and not rough):
        when = None
    return _line(
        entry,
        answers.found_line(
            text,
            memory,
            when,
            entry.said_at,
            now,
            all_day=entry.all_day,
            happened=entry.happened,
            rough=rough or whole_stay(entry, when, now),
        ),
        group,
    )


def _rough(memory: Memory | None, when: datetime | None, now: datetime) -> str:
    return rough.words if (rough := roughly(memory, when, now)) else ""


def again_line(entry: Entry, due: datetime, now: datetime) -> Line:
    """Something finished, with the day on which it would be due again."""
    text = answers.found_line(entry.text, None, due, entry.said_at, now, all_day=True, happened=False)
    return _line(entry, text)


def turn_line(memory: Memory, turn: Turn, now: datetime) -> Line:
    entry = of_memory(memory, now)
    text = answers.turn_line(entry.text, turn.due, turn.last_done, now, done=turn.done, all_day=entry.all_day)
    return _line(entry, text)


def told_line(entry: Entry, text: str, subject: str, now: datetime) -> Line:
    """Some clauses of a message, led by their subject where they do not name it."""
    text = f"{subject}：{text}" if subject else text
    return _line(
        entry, answers.found_line(text, None, None, entry.said_at, now, all_day=False, happened=False)
    )


def within_room(lines: list[Line]) -> list[Line]:
    """As many as fit in a short answer."""
    sizes = accumulate(len(line.text) + 4 for line in lines)
    return lines[: max(sum(size <= _ROOM for size in sizes), 1)]


def short_lines(hits: list[Hit], query: Query, now: datetime) -> list[Line]:
    """A line for each hit that there is room for."""
    lines = [found_line(hit, query, now) for hit in hits]
    return lines if _wants_every_value(query) else within_room(lines)


def listed(found: list[Entry], plan: ContextPlan, now: datetime) -> tuple[list[Line], bool]:
    """A list as the plan's output options want it, and whether some of it was left off."""
    output = plan.output
    wanted = [entry for entry in found if weight(entry, plan)]
    wanted.sort(key=lambda entry: weight(entry, plan), reverse=True)
    if output.dedupe:
        wanted = distinct(wanted, timed=True)
    if output.timeline:
        wanted.sort(key=lambda entry: (entry.when is None, entry.when or entry.said_at or now))
    if output.group_by == "importance":
        wanted.sort(key=lambda entry: entry.importance, reverse=True)
    looks_back = (
        output.timeline and output.group_by == "time" and all(one.when and one.when <= now for one in wanted)
    )
    kept = wanted[-output.max_items :] if looks_back else wanted[: output.max_items]
    days = {entry.when.astimezone(now.tzinfo).date() for entry in kept if entry.when}
    by_day = output.group_by == "time" and output.timeline and plan.period is not None
    groups = [_group(entry, plan, now, by_day=by_day and len(days) > 1) for entry in kept]
    if set(groups) <= {answers.UNDATED} or set(groups) == {answers.NO_DAY}:
        groups = [""] * len(kept)
    one_day = plan.period is not None and (plan.period.end - plan.period.start).days <= 1
    lines = []
    for entry, group in sorted(zip(kept, groups, strict=True), key=lambda pair: groups.index(pair[1])):
        rough = _rough(entry.memory, entry.when, now)
        text = answers.listed_line(
            answers.content(entry.text, entry.memory, only_open=plan.temporal_mode != "CREATED_IN"),
            entry.memory,
            entry.when,
            now,
            all_day=entry.all_day,
            dated=bool(rough) or not (by_day and (len(days) > 1 or one_day)),
            repeats=entry.repeats,
            rough=rough,
        )
        lines.append(_line(entry, text, group))
    return lines, len(kept) < len(wanted)


def _group(entry: Entry, plan: ContextPlan, now: datetime, *, by_day: bool) -> str:
    if plan.output.group_by == "source":
        return answers.SOURCES[entry.source]
    if plan.output.group_by == "type":
        return answers.TYPES[entry.memories[0].type if entry.memories else None]
    if by_day and entry.when:
        return (
            answers.NO_DAY if roughly(entry.memory, entry.when, now) else answers.day_heading(entry.when, now)
        )
    if plan.filters.status == "unresolved" and plan.output.group_by == "time" and not plan.period:
        return answers.OVERDUE if is_overdue(entry, now) else answers.AHEAD if entry.when else answers.UNDATED
    return ""
