"""Carrying out a plan: one method for each form of question."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from datetime import datetime

from core.chinese.vocabulary import has, is_all
from core.model.answer import Answer, Line
from core.model.plan import EPOCH, ContextPlan, Filters, Target, TimeRange
from core.model.user import User
from core.planning.focus import read_focus
from core.planning.people import is_known
from core.planning.router import Reading
from core.recall import (
    composing,
    entries,
    listing,
    occasions,
    progress,
    senses,
    sequels,
    sittings,
    timing,
    updates,
)
from core.recall.entries import Entry
from core.recall.excerpts import excerpt
from core.recall.finding import Finder, build_query, snapshot
from core.recall.matching import HINT, PART
from core.recall.ranking import Hit, judge, nearly
from core.store import memories
from core.store.database import Tx
from core.wording import answers

_ANYTHING = [Target(type="mention", weight=1)]
_NAMES_A_LIST = "<agenda>|<things>|<wish>|<created>|<said_word>|<important>|[记说做干买]"
_BUYING = ("买", "购物", "采购", "缺")
_NUMBERED_NAME = r"^(?:(?![我月周到在是的])[一-鿿]){2,4}(?:[一二三四五六七八九十]|\d{1,2})号"
_PAPERWORK = "材料|文件|文档|资料|作业|活"
_CLOSE, _VERY_CLOSE = 0.45, 0.7
"""Cosines that count as a fit, chosen with paraphrase-multilingual-MiniLM-L12-v2."""
_MEANING_WEIGHT = 0.5


@dataclass
class Answering:
    tx: Tx
    user: User
    question: str
    reading: Reading
    plan: ContextPlan
    now: datetime
    closest: Callable[[], Awaitable[dict[int, float]]] | None = None
    """The memories nearest in meaning, where embeddings are set."""
    unsure: bool = False
    grounded: bool = False
    """Whether the best line is a note on the very person or place of the user's that was named."""

    def __post_init__(self) -> None:
        self.query = build_query(self.reading.focus, self.plan)
        self.focus = self.query.focus
        self.finder = Finder(self.tx, self.user, self.plan, self.query, self.now)
        self.period = self.plan.period if self.plan.context_needs.temporal_recall != "SKIP" else None

    async def answer(self) -> Answer:
        focus, plan = self.focus, self.plan
        specific = bool(focus.topic or focus.aspects or self.query.hints)
        if plan.context_needs.user_snapshot == "REQUIRED" and (
            not specific or has("<self_whole>|我这个?人|样的人", focus.text)
        ):
            return await self._profile()
        if focus.form in ("last_time", "count") and focus.terms and (answer := await self._occasions()):
            return answer
        if self.period:
            return await self._period_or_name(self.period)
        narrowed = plan.filters.status != "any" or not any(
            target.type == "mention" for target in plan.targets
        )
        if self.reading.listing and (narrowed or (not specific and has(_NAMES_A_LIST, focus.text))):
            return await self._states()
        if not focus.terms and not specific:
            return self._nothing([])
        return await self._lookup()

    def _made(self, heading: str, lines: list[Line]) -> Answer:
        return Answer(
            question=self.question, plan=self.plan, heading=heading, lines=lines[: self.plan.output.max_items]
        )

    def _nothing(self, hits: list[Hit], *, whole: bool = False) -> Answer:
        answer = self._made(answers.not_found(self.plan, self.now, whole=whole), [])
        near = sorted(
            (hit for hit in hits if nearly(hit) and not hit.entry.stale), key=lambda hit: -hit.score
        )
        theirs = next((hit for hit in near if hit.owner and hit.score >= 0.7), None)
        if theirs and not whole:
            answer.heading = answers.not_yours(theirs.owner)
        answer.near = [
            composing.found_line(replace(judge(self.query, entry), owner=""), self.query, self.now)
            for entry in composing.distinct(hit.entry for hit in near)[:3]
        ]
        return answer

    def _list(self, found: list[Entry], heading: str = "", *, subject: str = "") -> Answer:
        lines, cut = composing.listed(found, self.plan, self.now)
        if not lines and subject:
            return self._made(answers.not_found(self.plan, self.now, whole=True, subject=subject), [])
        if not lines:
            return self._nothing([], whole=not self.focus.terms)
        cut = cut and self.focus.form != "next"
        heading = heading or answers.list_heading(self.plan, len(lines), self.now, cut=cut, subject=subject)
        return self._made(heading, lines)

    def _not_yet(self, hits: list[Hit]) -> Answer | None:
        """A bare line with a date would read as the day that it was done."""
        if (task := progress.still_open(self.focus, hits, self.now)) is None:
            if (asked := progress.turn_asked(self.focus, hits, self.period, self.now)) is None:
                return None
            task, turn = asked
            heading = answers.turn_heading(progress.verb_asked(self.focus, task), done=turn.done)
            if self.period and self.period.end <= self.now and not turn.done:
                heading = answers.NO_RECORD
            return self._made(heading, [composing.turn_line(task, turn, self.now)])
        own = [hit for hit in hits if task in hit.entry.memories]
        # An earlier one that was done may be the one meant.
        own += [hit for hit in hits if hit.sure and hit.entry.memory and hit.entry.memory.closed_at][:1]
        heading = answers.not_yet(progress.verb_asked(self.focus, task))
        return self._made(heading, composing.short_lines(own, self.query, self.now))

    async def _profile(self) -> Answer:
        own = [
            entries.of_memory(one, self.now)
            for one in await snapshot(self.tx, self.user.id, self.plan.output.max_items)
        ]
        return self._list(self._about(own) or own, answers.PROFILE)

    async def _lookup(self) -> Answer:
        focus = self.focus
        # A bare name, or 关于…, asks for all that there is.
        everything = (
            not focus.aspects
            and not focus.wanted
            and (len(focus.people) == len(focus.terms) or has("关于|有关|所有|全部", focus.text))
        )
        several = everything or (self.reading.listing and has("哪些|都|所有", focus.text))
        read = await self.finder.find(every=several or focus.form == "history")
        read = await self.finder.with_sequels(read)
        if self.closest and not any(hit.sure and not hit.entry.stale for hit in read):
            read = await self._with_meaning(await self.closest())
        if focus.form == "history" and (answer := self._history(read)):
            return answer
        hits = composing.ranked((hit for hit in read if not hit.entry.stale), self.query, self.plan)
        if focus.form == "next":
            ahead = [hit for hit in hits if hit.entry.when and hit.entry.when >= self.now]
            hits = (
                sorted(composing.best(ahead, self.query), key=lambda hit: hit.entry.when or self.now) or hits
            )
            if focus.wanted == "time" and hits and not ahead and (answer := self._next_after(hits)):
                return answer
        if not (everything and hits) and (answer := await self._from_description(read, hits)):
            return answer
        if not hits:
            return self._nothing(read)
        if answer := self._not_yet(hits):
            return answer
        if several and hits[0].sure:
            close = [hit for hit in hits if hit.sure or (not focus.people and hit.rank >= 0.5 * hits[0].rank)]
            if len(close) > 1:
                return self._list([replace(hit.entry, text=excerpt(self.query, hit)) for hit in close])
        if news := updates.latest_news(hits[0], [hit for hit in read if not hit.entry.stale], self.query):
            hits = [replace(news, sure=True)]
        chosen = composing.best(hits, self.query)
        lines = composing.short_lines(chosen + timing.notes_for(focus, chosen, read), self.query, self.now)
        sure = hits[0].sure and not all(timing.lacks_the_time(hit, focus) for hit in chosen)
        self.unsure = not sure or len(lines) > 1
        self.grounded = composing.is_grounded(hits[0], focus)
        hedge = answers.MAYBE if len(lines) == 1 else answers.MAYBE_SEVERAL
        return self._made("" if sure else hedge, lines)

    def _next_after(self, hits: list[Hit]) -> Answer | None:
        """With nothing ahead, the last time is no answer, unless it came with how soon to go again."""
        for hit in hits:
            if hit.sure and (due := sequels.due_again(hit.entry, self.now)):
                return self._made(answers.MAYBE, [composing.again_line(hit.entry, due, self.now)])
        spent = all(timing.is_over(hit.entry, self.now) and "下次" not in hit.entry.text for hit in hits)
        return self._nothing(hits) if spent else None

    async def _from_description(self, read: list[Hit], hits: list[Hit]) -> Answer | None:
        """What the messages say when read in order, if that is better than the best of them alone."""
        if (
            self.focus.form in ("last_time", "next")
            or not sittings.may_be_read(self.plan)
            or (hits and sittings.is_settled(hits[0]))
        ):
            return None
        told = await sittings.ask(
            self.tx, self.user.id, self.query, read, hits[0] if hits else None, self.now
        )
        if told is None:
            return None
        self.grounded, self.unsure = bool(told.lines), not told.sure
        hedge = answers.MAYBE if len(told.lines) == 1 else answers.MAYBE_SEVERAL
        return self._made("" if told.sure else hedge, told.lines) if told.lines else self._nothing(read)

    async def _with_meaning(self, cosines: dict[int, float]) -> list[Hit]:
        """Closeness in meaning makes up for missing words, but never for the wrong person or thing."""
        self.finder.add(await memories.get_many(self.tx, self.user.id, cosines))
        hits = self.finder.judged()
        for hit in hits:
            cosine = max((cosines.get(memory.id, 0) for memory in hit.entry.memories), default=0)
            hit.score += _MEANING_WEIGHT * max(cosine, 0)
            # A shared name alone brings two texts close, and an exact question wants more than likeness.
            doubtful = self.focus.exact or any(held == 1 for held, _ in hit.forms)
            hit.meant = hit.meant or cosine >= (_VERY_CLOSE if doubtful else _CLOSE)
            hit.fits = hit.fits or (hit.meant and not hit.barred)
        return hits

    def _history(self, read: list[Hit]) -> Answer | None:
        """The earlier values of a fact, and then the present one."""
        whole = [
            judge(self.query, replace(hit.entry, text=memory.summary, stale=True))
            if (memory := hit.entry.memory) and memory.retired_facts and memory.summary != hit.entry.text
            else hit
            for hit in read
        ]
        hits = composing.ranked(whole, self.query, self.plan)
        hits = [hit for hit in hits if hit.sure == hits[0].sure and hit.rank >= 0.7 * hits[0].rank]
        old = sorted(
            (hit for hit in hits if hit.entry.stale), key=lambda hit: hit.entry.said_at or EPOCH, reverse=True
        )
        if not old:
            return None
        current = composing.best([hit for hit in hits if not hit.entry.stale], self.query)[:1]
        groups = [(answers.BEFORE, old), (answers.NOW, current)]
        return self._made(
            "",
            [composing.found_line(hit, self.query, self.now, name) for name, some in groups for hit in some],
        )

    async def _occasions(self) -> Answer | None:
        """上次… and …了几次: each time that the thing took place."""
        times = occasions.among(await self.finder.find(every=True), self.focus, self.period, self.now)
        if not times:
            return None
        if self.focus.form == "count":
            found = composing.distinct((one for _, one in times), timed=True)
            return self._list(found, answers.counted(len(found)))
        heading, line = occasions.latest(times, self.query, self.now)
        return self._made(heading, [line])

    async def _period_or_name(self, span: TimeRange) -> Answer:
        """The time may be part of a name, as in 远航二号, or only the setting of what was described."""
        if has(_NUMBERED_NAME, self.focus.text):
            whole = replace(self, reading=replace(self.reading, focus=read_focus(self.question)))
            if (answer := await whole._from_description(await whole.finder.find(), [])) and answer.lines:
                self.grounded, self.unsure = whole.grounded, whole.unsure
                return answer
        answer = await self._period(span)
        if answer.lines or self.reading.listing or not (self.focus.aspects or len(self.focus.topic) > 1):
            return answer
        told = await self._from_description(self.finder.judged(), [])
        return told if told and told.lines and not told.heading else answer

    async def _period(self, span: TimeRange) -> Answer:
        plan, focus = self.plan, self.focus
        specific = not self.reading.listing and bool(focus.topic or focus.aspects)
        found = await listing.in_period(
            self.tx, self.user, plan, span, self.now, sifted=bool(focus.terms) or plan.filters != Filters()
        )
        if focus.topic and plan.temporal_mode != "MENTIONED_IN":
            # A full period holds more than is read, so its topic is searched for too.
            seen = {entry.memory.id for entry in found if entry.memory}
            for memory in (hit.entry.memory for hit in await self.finder.find(every=True)):
                if memory and memory.id not in seen:
                    found += entries.in_period(memory, plan.temporal_mode, span, self.now)
        if plan.temporal_mode == "DUE_IN" and not has("<finish>", focus.text):
            found = [entry for entry in found if entries.falls_due(entry)]
        if (
            plan.temporal_mode in ("OCCURRED_IN", "PLANNED_IN", "DUE_IN")
            and plan.time.mention_range.start > EPOCH
        ):
            found = [entry for entry in found if plan.time.mention_range.holds(entry.said_at)]
        if specific:
            read = await self.finder.with_sequels([judge(self.query, entry) for entry in found])
            hits = composing.ranked(read, self.query, plan)
            if hits:
                hedge = answers.MAYBE * (hits[0].score < PART)
                chosen = composing.best(hits, self.query)
                if senses.asks_when_they_meet(focus):
                    chosen += timing.notes_for(focus, chosen, await self.finder.find())
                return self._not_yet(hits) or self._made(
                    hedge, composing.short_lines(chosen, self.query, self.now)
                )
        elif (answer := self._list(self._about(found))).lines or not (focus.topic or focus.aspects):
            if not answer.lines and has("有空|空[吗不着]|有时间", focus.text):
                answer.heading = answers.free(plan, span, self.now)
            return answer
        # The time may be part of what is described: 上周买的书, 周三的课.
        if plan.temporal_mode in ("MENTIONED_IN", "CREATED_IN") and not specific:
            return self._nothing([])
        read = await self.finder.find()
        described = [hit for hit in read if not hit.entry.stale and self._may_be_in(span, hit)]
        hits = composing.ranked(described, self.query, plan.model_copy(update={"targets": _ANYTHING}))
        lines = composing.short_lines(composing.best(hits, self.query), self.query, self.now)
        if not hits:
            return self._nothing(read)
        sure = hits[0].sure and not timing.lacks_the_time(hits[0], focus)
        return self._not_yet(hits) or self._made("" if sure else answers.MAYBE, lines)

    def _may_be_in(self, span: TimeRange, hit: Hit) -> bool:
        spans = self.reading.period.spans if self.reading.period else ()
        said = "".join(self.focus.text[start:end] for start, end in spans)
        if said and said in hit.section.plain and not has("[今明昨前后上下这本]", said):
            return True
        times = [
            hit.entry.when,
            *(at for one in hit.entry.memories for at in (one.event_time, one.closed_at)),
        ]
        if any(times):
            over = self.plan.temporal_mode == "OCCURRED_IN"
            times = [at for at in times if at and not (over and at > self.now)]
            inside = any(span.holds(at) for at in times) and not entries.outlasts(hit.entry, span, self.now)
            return hit.score >= PART and inside
        return hit.sure or (hit.score >= PART and span.holds(hit.entry.said_at))

    async def _states(self) -> Answer:
        focus = self.focus
        found = await listing.by_state(self.tx, self.user, self.plan, focus.text, self.now)
        if focus.topic:
            found += [
                hit.entry
                for hit in await self.finder.find(every=True)
                if hit.entry.memory and not hit.entry.stale
            ]
        if has("重复|周期|定期|循环|固定", focus.text):
            return self._list([entry for entry in found if entry.memory and entry.memory.cycle])
        if has("<overdue>", focus.text.replace("拖着", "")):
            found = [entry for entry in found if listing.is_overdue(entry, self.now)]
        elif self.plan.temporal_mode == "DUE_IN":
            owed = has("[要得该没]还", focus.text)
            found = [one for one in found if entries.falls_due(one) or (owed and has("还[给他她]", one.text))]
        elif self.plan.filters.status == "unresolved":
            wishes = has("<wish>", focus.text)
            found = [
                one
                for one in found
                if listing.still_to_do(one, self.now)
                and one.memory
                and (one.memory.type == "intent") == wishes
            ]
        answer = self._list(self._about(found), subject=self._listed_kind())
        if answer.lines or not focus.topic or self.plan.filters.status != "any":
            return answer
        self.plan = self.plan.model_copy(update={"targets": _ANYTHING})
        return await self._lookup()

    def _listed_kind(self) -> str:
        """What to call a list of purchases or wishes, which the plan does not tell from other tasks."""
        focus = self.focus
        if focus.people or self.plan.filters.status == "completed":
            return ""
        if has("<wish>", focus.text):
            return "" if focus.topic else answers.WISHES
        buying = any(term.text in _BUYING for term in focus.terms)
        return answers.TO_BUY if buying and self.plan.filters.status == "unresolved" else ""

    def _about(self, found: list[Entry]) -> list[Entry]:
        """Of a list, the entries that are about the question's topic, if it has one."""
        focus = self.focus
        if any(term.text in _BUYING for term in focus.terms):
            found = [
                one
                for one in found
                if has("买|购|下单|入手", one.text) or any(m.kind == "purchase" for m in one.memories)
            ]
            if not focus.people:
                return found
        hits = [judge(self.query, entry) for entry in found] if focus.terms or self.query.hints else []
        if focus.topic or self.query.hints:
            fitting = [hit.entry for hit in hits if hit.fits]
            # Whatever is handed in is 材料, whether or not it was called so.
            if (
                self.plan.temporal_mode == "DUE_IN"
                and focus.topic
                and all(is_all(_PAPERWORK, one.text) for one in focus.topic)
            ):
                return [one for one in found if one in fitting or has("交(?!.{0,3}[费租款钱])", one.text)]
            # A verb that the lexicon lacks is likelier a way of asking than a topic.
            manner = all(term.kind == "deed" and not is_known(term.text) for term in focus.topic)
            return found if manner and not fitting and not self.query.hints else fitting
        # 见了谁 and 吃了什么 narrow the list only where something bears them out.
        borne = [hit.entry for hit in hits if any(held >= HINT for held, _ in hit.forms)]
        if focus.wanted == "person":
            borne = [one for one in found if one in borne or any(memory.people for memory in one.memories)]
        return found if not borne or has("[看玩打]", focus.text) else borne
