"""When a medicine or another thing is replaced, the cycles that name the old one follow."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from core.chinese.lexicon import categories, find_goods, good, guess_good, synonyms
from core.chinese.normalise import normalise
from core.chinese.secrets import find_secrets
from core.dialogue import choosing
from core.dialogue.aiming.aim import Aim, Pair
from core.dialogue.aiming.matching import Candidate
from core.dialogue.requests.replacement import TAKING, Replacement
from core.dialogue.rewriting import swap
from core.dialogue.turn import Turn
from core.model.change import Change
from core.model.memory import Memory
from core.model.outgoing import Button
from core.store import memories
from core.wording import changes as say

_ANY_MEDICINE = frozenset(["药", "药品", "药物"])
_USED = tuple(TAKING + "上练学订")
_UNKNOWN_DRUG = re.compile("[吃服滴涂抹喷喂]用?(?P<name>[^,、 饭餐水奶]{3,6})$")
_DOSE = re.compile(r"\d|[半一两二三四五六][片粒颗袋支包滴]")
_MOST_OFFERED = 8


@dataclass(frozen=True)
class _Fit:
    memory: Memory
    old: str
    """The cycle's own name for what is replaced."""
    closeness: int
    """2 when that very name was said, 1 when the new thing is of its own class, else 0."""
    is_clear: bool


async def aim_at_cycles(turn: Turn, said: Replacement) -> Aim:
    """Hits are reworded at once; choices are only offered."""
    if find_secrets(said.said):
        return Aim()
    fits = [
        fit
        for memory in await memories.cycles(turn.tx, turn.user.id)
        if memory.kind != "anniversary" and normalise(said.new) not in normalise(memory.summary)
        for fit in _fits(said, Candidate(memory))
    ]
    closest = max((fit.closeness for fit in fits), default=0)
    fits = [fit for fit in fits if fit.closeness == closest]
    if not said.owner:
        fits = [fit for fit in fits if not Candidate(fit.memory).people] or fits
    pairs = {fit.memory.id: (fit.memory, Change(verb="rewrite", old=fit.old, new=said.new)) for fit in fits}
    # One person's one medicine may have a morning and an evening reminder.
    is_one_thing = len({(fit.old, Candidate(fit.memory).people) for fit in fits}) == 1
    if is_one_thing and all(fit.is_clear for fit in fits) and not said.is_ahead:
        return Aim(list(pairs.values()))
    return Aim(choices=list(pairs.values()))


def _fits(said: Replacement, cycle: Candidate) -> Iterator[_Fit]:
    if said.owner:
        is_theirs = said.owner in cycle.people or (not cycle.people and said.owner in cycle.text)
    else:
        is_theirs = not cycle.people
    new, summary = _head_of(normalise(said.new)), normalise(cycle.memory.summary)
    for old, is_sure in _names_for(said.old, new, summary):
        is_named = old == said.old and old not in _ANY_MEDICINE
        is_anothers = said.owner and cycle.people
        if not is_theirs and (is_anothers or not is_named):
            continue
        is_alike = _are_alike(old, new)
        # 刷鞋 and 换密码 are no less right after other shoes, or another password.
        if not is_alike and not summary[: summary.index(old)].endswith(_USED):
            continue
        # The old medicine's dose must not pass to the new one unseen.
        is_safe = is_sure and not _DOSE.search(summary.replace(old, ""))
        is_meant = (is_theirs or not (said.owner or "我" in said.said)) and (is_alike or said.is_order)
        yield _Fit(cycle.memory, old, 2 if is_named else _share_a_class(old, new), is_safe and is_meant)


def _names_for(old: str, new: str, summary: str) -> Iterator[tuple[str, bool]]:
    """The words of a cycle that may stand for the old thing, and whether each surely does."""
    named = [summary[start:end] for start, end, _ in find_goods(summary)]
    for name in named:
        if name in _ANY_MEDICINE:
            continue
        if old == name or old in synonyms(name) or old in categories(name):
            yield name, True
        elif old in _ANY_MEDICINE and _is_medicine(name):
            yield name, False
        elif not old and _share_a_class(name, new):
            yield name, _is_medicine(name)
        elif _may_be_given_up(name, summary, old, new):
            yield name, False
    if len(old) > 1 and old in summary and not any(old in name for name in named):
        yield old, True
    elif old.endswith("药") and not any(name not in _ANY_MEDICINE for name in named):
        # A bare 吃药 may stand for several medicines, and an unknown word for none.
        if re.search("[吃服喂]药(?!水|膏)", summary):
            yield "药", False
        elif unknown := _UNKNOWN_DRUG.search(summary):
            yield unknown["name"], False


def _may_be_given_up(name: str, summary: str, old: str, new: str) -> bool:
    """Whether a medicine that is not named may be the old one: by what follows it, or by how it is taken."""
    if _is_medicine(old) and _share_a_class(name, new):
        return True
    if not _is_medicine(name):
        return False
    taken = summary[: summary.index(name)]
    if old:
        return ("眼药" in old and "滴" in taken) or (old.endswith("膏") and taken.endswith(("涂", "抹")))
    is_unknown = len(new) > 2 and not guess_good(new) and not new.endswith(tuple("饭餐食菜"))
    return is_unknown or _is_medicine(new)


def _head_of(words: str) -> str:
    """The medicine that the words open with, without the strength or dose after it. Else the words."""
    opening = (words[:end] for start, end, _ in find_goods(words) if start == 0)
    return next(filter(_is_medicine, opening), words)


def _is_medicine(name: str) -> bool:
    known = guess_good(name)
    return bool(known and known.kinds[:1] == ("pharmacy",))


def _share_a_class(old: str, new: str) -> bool:
    first, second = good(old), good(new)
    return bool(first and second and first.category == second.category not in _ANY_MEDICINE)


def _are_alike(old: str, new: str) -> bool:
    """Two medicines, two goods of one class, or two names with one head, as 书法课 and 围棋课."""
    if _is_medicine(old):
        return _is_medicine(new)
    if old in new:
        return False  # A new make of phone is charged like the old.
    return _share_a_class(old, new) or (len(old) > 1 and old[-1] == new[-1] and not new[-1].isascii())


async def offer(turn: Turn, pairs: list[Pair]) -> None:
    """Ask whether to reword, showing each cycle as it would then read."""
    pairs = pairs[:_MOST_OFFERED]
    shown = [memory for memory, _ in pairs]
    number = await choosing.offer(turn, pairs)
    leave = Button(say.LEAVE_IT, f"drop:{number}")
    if len(pairs) == 1:
        buttons = [[Button(say.GO_AHEAD, f"choose:{number}:0"), leave]]
    else:
        buttons = [[Button(say.choice(at + 1, one), f"choose:{number}:{at}")] for at, one in enumerate(shown)]
        buttons.append([Button(say.ALL_OF_THEM, f"choose:{number}:all"), leave])
    await turn.expect("which", number=number)
    reworded = [(memory, swap(memory.summary, change.old, change.new)) for memory, change in pairs]
    turn.reply(say.reword_offer(reworded, turn.now), buttons, about=shown)
