"""Real erasure: asked about first, and never undone."""

import re
from typing import Any

from core.chinese.normalise import normalise
from core.dialogue import exporting
from core.dialogue.aiming.by_words import described
from core.dialogue.aiming.focus import find_focus
from core.dialogue.requests import Clause, Description, cues
from core.dialogue.turn import Turn
from core.model.memory import Memory
from core.model.outgoing import Button
from core.model.user import Profile
from core.store import erasure, memories, messages, state, users
from core.wording import changes as say
from core.wording import transfer

_ERASE = re.compile(
    "(?:彻底|永久|完全)地?(?:删除|删掉|删了|删|清除|清空|抹掉|抹除|忘掉|忘记|忘了)|[删忘]得?干干?净净?"
)
_EVERYTHING = re.compile("我?的?(?:全部|所有|一切|all)的?(?:数据|记录|记忆|内容|东西|信息)?")
_YES = re.compile("(?:确[认定]|是的?|对的?|嗯+|好的?|要|删[除掉了]?|彻底删除|yes|ok|[吧啊,.!。 ])+")
_NO = re.compile("(?:不[要用删]?了?|别删?了?|算了|取消|留着|no|[吧啊,.!。 ])+")
_EXPLICIT = re.compile("确[认定]|删")
_FEW = 3


async def in_words(turn: Turn, text: str) -> bool:
    if len(text) > 80 or not _ERASE.search(normalise(text)):
        return False
    clause = Clause.of(text, turn.said_at)
    # 周五前把旧数据彻底删除 is a thing to do.
    if clause.has(cues.NEW_REMINDER) or (clause.has(cues.ERRAND) and not clause.has(cues.ENTRY)):
        return False
    own = next(part for part in re.split("[,;。]", clause.plain) if _ERASE.search(part))
    # Where its object follows the verb, what comes before is a reason.
    after = _ERASE.split(own)[-1]
    named = (
        after
        if "把" not in own and cues.ENTRY.within(after) and Description.of(after)
        else _ERASE.sub(" ", own)
    )
    await _propose(
        turn,
        named if Description.of(named) or cues.EVERY.within(named) else _ERASE.sub(" ", clause.plain),
        by_focus=True,
    )
    return True


async def forget(turn: Turn, argument: str) -> None:
    await _propose(turn, normalise(argument), by_focus=bool(argument))


async def _propose(turn: Turn, words: str, *, by_focus: bool) -> None:
    if _EVERYTHING.fullmatch(words.strip(" 把都吧,.!。")):
        await ask_everything(turn)
        return
    if description := Description.of(words):
        doomed, stray = await described(turn, description), await _stray_messages(turn, description)
    else:
        focus = await find_focus(turn)
        doomed, stray = (
            focus.memories if (by_focus or focus.replied) and len(focus.memories) <= _FEW else [],
            [],
        )
    if not doomed and not stray:
        everything = [] if description else [Button(say.ERASE_ALL, "erase-all")]
        turn.reply(say.ERASE_NOT_FOUND if description else say.ERASE_WHAT, [everything])
        return
    doomed += await _history(turn, doomed)
    chosen = {"erase": [memory.id for memory in doomed], "messages": [message.id for message in stray]}
    await _ask(turn, say.erase_question(doomed, len(stray), turn.now), chosen, doomed)


async def _stray_messages(turn: Turn, description: Description) -> list[messages.Message]:
    """What was said and has no memory any more, or never had: a password that was undone."""
    wanted = [term.text for term in description.terms if not term.is_verb]
    found = await messages.without_memories(turn.tx, turn.user.id)
    return [
        message for message in found if wanted and all(word in normalise(message.text) for word in wanted)
    ]


async def _history(turn: Turn, doomed: list[Memory]) -> list[Memory]:
    """The older values of the same facts, which would give the erased one away."""
    found = {
        old.id: old
        for fact in {
            (fact.subject, fact.attribute) for memory in doomed for fact in memory.facts if fact.single
        }
        for old in await memories.once_about(turn.tx, turn.user.id, *fact)
        if old.status == "replaced"
    }
    return [old for old in found.values() if old.id not in {memory.id for memory in doomed}]


async def ask_everything(turn: Turn) -> None:
    warned = await exporting.is_under_way(turn)
    question = transfer.ERASE_WHILE_PACKING if warned else say.ERASE_ALL_QUESTION
    await _ask(turn, question, {"erase": "all", "warned": warned}, [])


async def _ask(turn: Turn, question: str, chosen: dict[str, Any], doomed: list[Memory]) -> None:
    number = await state.stash(turn.tx, turn.user.id, chosen, turn.now)
    await turn.expect("erase", number=number)
    turn.reply(
        question, [[Button(say.ERASE, f"erase:{number}"), Button(say.KEEP, f"drop:{number}")]], about=doomed
    )


async def answer(turn: Turn, text: str, number: int) -> bool:
    plain = normalise(text)
    if not (chosen := await state.unstash(turn.tx, turn.user.id, number)):
        return False
    # A passing 好的 does not wipe out a great deal.
    much = chosen["erase"] == "all" or len(chosen["erase"]) > _FEW
    if _NO.fullmatch(plain):
        await drop(turn, str(number))
    elif _YES.fullmatch(plain) and (_EXPLICIT.search(plain) or not much):
        await confirm(turn, str(number))
    return bool(turn.sent)


async def drop(turn: Turn, number: str) -> None:
    """The user says no to a question, whose other buttons then do nothing."""
    if not await state.take_stashed(turn.tx, turn.user.id, int(number)):
        raise LookupError(number)
    turn.reply(say.NEVER_MIND, in_place=True)


async def confirm(turn: Turn, number: str) -> None:
    stashed = await state.take_stashed(turn.tx, turn.user.id, int(number))
    if not stashed:
        raise LookupError(number)
    if stashed["erase"] == "all":
        if not stashed.get("warned") and await exporting.is_under_way(turn):
            await ask_everything(turn)
            return
        await erasure.erase_everything(turn.tx, turn.user.id)
        turn.user.profile = Profile(timezone=turn.user.profile.timezone)
        await users.save_profile(turn.tx, turn.user)
    else:
        doomed = await memories.get_many(turn.tx, turn.user.id, stashed["erase"])
        await erasure.erase(turn.tx, turn.user.id, doomed, stashed["messages"])
        await exporting.start_over(turn)
    await state.put(turn.tx, turn.user.id, erasure.ERASED_AT, turn.now.isoformat())
    turn.erased = True
    turn.reply(say.erased(turn.abilities.backup_days), in_place=True)
