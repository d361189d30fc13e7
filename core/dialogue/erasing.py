"""Real erasure: asked about first, and never undone."""

import re

from core.chinese.normalise import normalise
from core.dialogue.aiming.by_words import described
from core.dialogue.aiming.focus import find_focus
from core.dialogue.requests import Description
from core.dialogue.turn import Turn
from core.model.memory import Memory
from core.model.outgoing import Button
from core.model.user import Profile
from core.store import erasure, memories, state, users
from core.wording import changes as say

_ERASE = re.compile(
    "(?:彻底|永久|完全)地?(?:删除|删掉|删了|删|清除|清空|抹掉|抹除|忘掉|忘记|忘了)|(?:删|清|抹|忘)得?干干?净净?|抹掉"
)
_EVERYTHING = re.compile("我?的?(?:全部|所有|一切|all)的?(?:数据|记录|记忆|内容|东西|信息)?")
_YES = re.compile("(?:确[认定]|是的?|对的?|嗯+|好的?|要|删[除掉了]?|彻底删除|yes|ok|[吧啊,.!。 ])+")
_NO = re.compile("(?:不[要用删]?了?|别删?了?|算了|取消|留着|no|[吧啊,.!。 ])+")
_OTHER_ERRAND = re.compile("提醒我|记得|别忘")


async def in_words(turn: Turn, text: str) -> bool:
    plain = normalise(text)
    if len(plain) > 80 or not _ERASE.search(plain) or _OTHER_ERRAND.search(plain):
        return False
    await forget(turn, _ERASE.sub(" ", plain))
    return True


async def forget(turn: Turn, argument: str) -> None:
    plain = normalise(argument).strip(" 把吧,.!。")
    if _EVERYTHING.fullmatch(plain):
        await ask_everything(turn)
        return
    description = Description.of(plain)
    doomed = await described(turn, description) if description else (await find_focus(turn)).memories
    if not doomed:
        everything = [] if description else [Button(say.ERASE_ALL, "erase-all")]
        turn.reply(say.ERASE_NOT_FOUND if description else say.ERASE_WHAT, [everything])
        return
    doomed += await _history(turn, doomed)
    number = await state.stash(turn.tx, turn.user.id, {"erase": [memory.id for memory in doomed]}, turn.now)
    await _ask(turn, say.erase_question(doomed, turn.now), number, doomed)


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
    number = await state.stash(turn.tx, turn.user.id, {"erase": "all"}, turn.now)
    await _ask(turn, say.ERASE_ALL_QUESTION, number, [])


async def _ask(turn: Turn, question: str, number: int, doomed: list[Memory]) -> None:
    await turn.expect("erase", number=number)
    turn.reply(
        question, [[Button(say.ERASE, f"erase:{number}"), Button(say.KEEP, f"drop:{number}")]], about=doomed
    )


async def answer(turn: Turn, text: str, number: int) -> bool:
    plain = normalise(text)
    if not await state.unstash(turn.tx, turn.user.id, number):
        return False
    if _NO.fullmatch(plain):
        await drop(turn, str(number))
    elif _YES.fullmatch(plain):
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
        await erasure.erase_everything(turn.tx, turn.user.id)
        turn.user.profile = Profile(timezone=turn.user.profile.timezone)
        await users.save_profile(turn.tx, turn.user)
    else:
        await erasure.erase(
            turn.tx, turn.user.id, await memories.get_many(turn.tx, turn.user.id, stashed["erase"])
        )
    turn.erased = True
    turn.reply(say.erased(turn.abilities.backup_days), in_place=True)
