"""Settling between the rules and the classifier. The rules stand unless the classifier clearly knows better.

A lead is a difference of the classifier's margins. Those below were chosen on cross-validated examples.
"""

from collections.abc import Collection, Mapping
from datetime import datetime
from math import inf

from core.chinese.names import find_people
from core.chinese.normalise import normalise
from core.chinese.vocabulary import has, pattern
from core.chinese.words import words
from core.extraction import extract
from core.model.plan import TemporalMode
from core.model.times import Prefer
from core.planning.intents import intent_scores, talk_scores
from core.planning.speech import Act, speech_act
from core.planning.worldly import names_an_acquaintance

LEARNED = "learned"
"""How a rule hit begins where the classifier overruled the rules."""
NOT_A_STATEMENT = f"{LEARNED}:not_task"
MAY_STATE = "may_state"
"""The rule hit of a question that the classifier scores well as a statement too."""
MODES: dict[str, TemporalMode] = {
    "said": "MENTIONED_IN",
    "noted": "CREATED_IN",
    "did": "OCCURRED_IN",
    "planned": "PLANNED_IN",
    "due": "DUE_IN",
}

_LONGEST = 60
"""Few examples are longer, so a longer message is left to the rules."""
_TOO_SHORT = 3
"""挪车 and 发票 give the classifier too little to call them chat."""
_CERTAIN = ("small_talk", "needs_no_memory", "do_you_know", "think_back", "introduce_me")
_QUESTIONS = ("lookup", "profile", *MODES)
_LEAD = 0.3
_FAINT_SIGN = 0.2
_FAIR_SIGN = 0.4
_STRONG_SIGN = 0.8
_DOUBTFUL = 0.55
_ORDERS_A_CHANGE = (
    "^(?:<polite>|从.{2,6})*(?:把(?!.*(?:给我|的.*出来|[念说报列]))|<edit>|<upkeep>|制作|创建|新建|重新)"
)
_PASSES_A_VERDICT = "(?:很|挺|特别|非常)[^的,]{1,3}的?$"
_LAST_CLAUSE = r".*(?:[,。!哎唉诶]|先看看)([^,]{5,})$"
_BEFORE_A_PURPOSE = r"^([^,]{5,}),[^,]{0,4}(?:想|要|打算|准备)[^,]+$"
_ASKS_KEPT = r"^你有[^,]*[吗没]\W*$|^<polite>*(?:查看|查询|检查(?=.*(?:闹[钟铃]|提醒)$))[^,]*$"
_OWN_AFFAIR = (
    r"清单|日程|这个人|哪些.{0,6}没|(?:哪些|什么)东西(?:需?要|没)|待办|闹[钟铃]|^(?:[今明后]天)?\w{2}(?:什么时候|几点)(?:开始?|结束|出发|到)\W*$"
    r"|的(?:生日|电话|地址)是.*[吗吧]\W*$"
)
"""A list of the user's, a match or a train that needs no name, or a detail to confirm."""


def weigh(act: Act, text: str, now: datetime) -> Act:
    """What the message does, all things considered."""
    if len(text) > _LONGEST or act.rule.startswith(_CERTAIN):
        return act
    kinds = _best_of(text, now, {"task": ["task"], "chat": ["chat"], "question": _QUESTIONS})
    rivals = (Act(kind, f"{LEARNED}:not_{act.kind}") for kind in ("task", "question", "chat"))
    best = max(rivals, key=lambda rival: kinds[rival.kind])
    if best.kind == act.kind:
        return act
    lead = kinds[best.kind] - kinds[act.kind]
    # Where it believes in nothing, the classifier has met nothing like this message.
    lost = act.kind == "task" and kinds[best.kind] < -_LEAD / 4
    if lost or lead <= _LEAD or lead <= _LEAD + _signs_for(act, best, text, now):
        return act._replace(confidence=min(act.confidence, _DOUBTFUL))
    return best._replace(confidence=round(min(0.4 + lead / 4, 0.9), 2))


def may_state(text: str, now: datetime) -> bool:
    """Whether what was taken for a question or for chat could well be a statement."""
    if len(text) > _LONGEST:
        return False
    scores = intent_scores(text, now)
    return scores["task"] > max(scores.values()) - _STRONG_SIGN


def _signs_for(act: Act, rival: Act, text: str, now: datetime) -> float:
    """How much more it takes to overrule the rules, given what else speaks for them."""
    if act.kind == "task":
        return _STRONG_SIGN if act.rule == "request" else _signs_of_a_statement(rival, text, now)
    if act.kind == "chat":
        return _STRONG_SIGN if rival.kind == "task" and has("<wh>", text) else 0
    said = normalise(text)
    if rival.kind == "task":
        if _has_a_clear_question(text, now):
            return _STRONG_SIGN * 2
        if has(_ASKS_KEPT, said) or (act.rule == "question_word" and not extract(text, now).memories):
            return inf
        return _STRONG_SIGN if act.rule in ("final_particle", "show_me") else _FAINT_SIGN
    if has(_OWN_AFFAIR, said):
        return inf
    return inf if names_an_acquaintance(text) else _STRONG_SIGN if find_people(text) else _FAINT_SIGN


def _has_a_clear_question(text: str, now: datetime) -> bool:
    """What leads up to a question, or says what it is for, reads as a statement, and can outweigh it."""
    said = normalise(text)
    if (first := pattern(_BEFORE_A_PURPOSE).search(said)) and speech_act(first[1]).rule == "question_word":
        return True
    last = pattern(_LAST_CLAUSE).search(said)
    if last is None or speech_act(clause := text[last.start(1) :]).kind != "question":
        return False
    scores = intent_scores(clause, now)
    return max(scores[name] for name in _QUESTIONS) > max(scores["task"] + _STRONG_SIGN, 0)


def _signs_of_a_statement(rival: Act, text: str, now: datetime) -> float:
    """Taking a statement for anything else is the costly mistake, so each sign of one adds to the lead."""
    said, drafts = normalise(text), extract(text, now).memories
    triggers = {trigger.type for draft in drafts for trigger in draft.triggers}
    chat = rival.kind == "chat"
    if chat and (len(text) <= _TOO_SHORT or has("<symptom>|<milestone>", said)):
        return inf
    signs = [
        bool(triggers - {"time"}),
        any(draft.facts or draft.type == "intent" for draft in drafts),
        has(_ORDERS_A_CHANGE, said),
        bool(triggers or find_people(text)) if chat else has(_PASSES_A_VERDICT, said),
    ]
    # Little is lost where there is nothing to keep, only the name of a thing, or a look back over a period.
    bare = not any(word.tag[0] in "vmxae" for word in words(text))
    harmless = not drafts or (not (chat or triggers) and (bare or leaning(text, now) == "past"))
    return _FAIR_SIGN * ((not harmless) + min(sum(signs), 2))


def leaning(text: str, now: datetime) -> Prefer | None:
    """Which way a question looks, if it is clearly about a period."""
    ways = {"past": ["said", "noted", "did"], "future": ["planned", "due"], "neither": ["lookup", "profile"]}
    way = _clear_winner(_best_of(text, now, ways)) if len(text) <= _LONGEST else None
    return "past" if way == "past" else "future" if way == "future" else None


def choose(
    ruled: str | None, groups: Mapping[str, Collection[str]], text: str, now: datetime, *, signs: float = 0
) -> str | None:
    """The group of labels that fits best, or else the rules' choice. They had none where `ruled` is None."""
    if len(text) > _LONGEST:
        return ruled
    scores = _best_of(text, now, groups)
    best = max(scores, key=scores.__getitem__)
    if ruled is None:
        return best if scores[best] > -_LEAD and _clear_winner(scores) else None
    return best if scores[best] > max(scores[ruled] + _LEAD + signs, -_LEAD / 3) else ruled


def kind_of_talk(text: str, now: datetime) -> str:
    """In doubt it is a remark, whose reply suits anything."""
    return _clear_winner(talk_scores(text, now)) or "remark"


def _best_of(text: str, now: datetime, groups: Mapping[str, Collection[str]]) -> dict[str, float]:
    scores = intent_scores(text, now)
    return {group: max(scores[label] for label in labels) for group, labels in groups.items()}


def _clear_winner(scores: Mapping[str, float]) -> str | None:
    first, second = sorted(scores, key=scores.__getitem__, reverse=True)[:2]
    return first if scores[first] > scores[second] + _LEAD else None
