"""Answering questions from memory, as their plans say."""

from datetime import datetime, timedelta
from functools import partial

from core.model.answer import Answer
from core.model.plan import ContextPlan
from core.model.user import User
from core.planning.router import LONGEST_QUESTION, read_question, route, without_command
from core.recall import backlog, followups, meaning, spoken
from core.recall.answering import Answering
from core.recall.phrasing import phrase
from core.services.embeddings import Embedder
from core.services.language import LanguageModel
from core.store import state
from core.store.database import Database
from core.wording import answers

__all__ = ["LAST_QUESTION", "Answer", "Recall"]

LAST_QUESTION = "last_question"
"""The state that names the latest answer, for a follow-up to lean on."""
_FOLLOW_UP_WITHIN = timedelta(minutes=30)


class Recall:
    def __init__(self, model: LanguageModel | None = None, embedder: Embedder | None = None) -> None:
        self._model, self._embedder = model, embedder

    async def answer(
        self, db: Database, user: User, text: str, plan: ContextPlan, now: datetime, *, forced: bool = False
    ) -> Answer | None:
        """None when the text is no question. A `forced` one is searched for whatever its form."""
        asked = forced or plan.is_question
        if not asked and (
            plan.query_type != "general_chat" or plan.context_needs.memory_retrieval != "OPTIONAL"
        ):
            return None
        now = now.astimezone(user.zone)
        question = without_command(text).strip()[:LONGEST_QUESTION]
        if followups.leans_back(question, now) and (previous := await _previous(db, user, now)):
            whole = followups.complete(question, previous, now)[:LONGEST_QUESTION]
            answer = await self._answer(db, user, whole, route(whole, now, forced=True), now, asked=asked)
            if (answer and answer.lines) or not followups.names_a_thing(question, now):
                return answer
        if not plan.is_question:
            plan = route(question, now, forced=True)
        return await self._answer(db, user, question, plan, now, asked=asked)

    async def _answer(
        self, db: Database, user: User, question: str, plan: ContextPlan, now: datetime, *, asked: bool
    ) -> Answer | None:
        """What was not `asked` outright is answered only from a note on that very thing."""
        if not question:
            return Answer(question="", plan=plan, heading=answers.WHAT_TO_FIND)
        if (standard := spoken.in_standard_words(question)) != question:
            plan, question = _replanned(plan, question, standard, now), standard
        if asked and (usual := backlog.plain_form(question)):
            plan, question = _replanned(plan, question, usual, now), usual
        embedder = self._embedder
        async with db.read() as tx:
            closest = partial(meaning.closest, tx, embedder, user.id, question) if embedder else None
            work = Answering(tx, user, question, read_question(question, now), plan, now, closest)
            answer = await work.answer()
            if (work.unsure or not answer.lines) and (plain := spoken.plainly(question)) != question:
                plan = _replanned(plan, question, plain, now)
                again = Answering(tx, user, plain, read_question(plain, now), plan, now, closest)
                if (second := await again.answer()).lines:
                    work, answer = again, second
        if not asked and ((answer.heading and not work.grounded) or not answer.lines):
            return None
        if self._model and work.unsure:
            answer.heading = await phrase(self._model, answer) or answer.heading
        return answer


def _replanned(plan: ContextPlan, question: str, plain: str, now: datetime) -> ContextPlan:
    """A plan that the rules made is made again; a model's or a caller's stands."""
    routed = route(question, now, forced=True)
    by_rules = plan.model_copy(update={"planner_meta": routed.planner_meta}) == routed
    return route(plain, now, forced=True) if by_rules else plan


async def _previous(db: Database, user: User, now: datetime) -> str | None:
    async with db.read() as tx:
        last = await state.get(tx, user.id, LAST_QUESTION)
        if not last or now - datetime.fromisoformat(last["at"]) > _FOLLOW_UP_WITHIN:
            return None
        stashed = await state.unstash(tx, user.id, last["answer"])
    return str(stashed["answer"]["question"]) if stashed else None
