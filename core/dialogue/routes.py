"""Which function answers which command, button, event and phrase."""

from collections.abc import Awaitable, Callable
from typing import Any

from core.chinese.patterns import Cue
from core.dialogue import (
    asking,
    attachments,
    choosing,
    clarifying,
    erasing,
    exporting,
    files,
    following,
    keeping,
    listing,
    meeting,
    places,
    places_said,
    places_saved,
    pressing,
    requesting,
    schema_checks,
    schema_editing,
    schemas,
    second_readings,
    settings,
    status,
    undo,
    zones,
)
from core.dialogue.requests import cues, retraction
from core.dialogue.turn import Turn
from core.model.events import Attached, JobDone, JobFailed, Located, StoppedSharing
from core.triggers import place_jobs
from core.wording import general


def _saying(text: str) -> Callable[[Turn, str], Awaitable[None]]:
    async def say(turn: Turn, _argument: str) -> None:
        turn.reply(text)

    return say


COMMANDS: dict[str, Callable[[Turn, str], Awaitable[None]]] = {
    "start": _saying(general.START),
    "help": _saying(general.HELP),
    "list": listing.show_list,
    "today": listing.show_today,
    "recall": _saying(general.RECALL_WHAT),
    "timezone": zones.timezone_command,
    "settings": settings.show_settings,
    "undo": undo.undo_latest,
    "forget": erasing.forget,
    "invite": status.invite,
    "status": status.show_status,
    "places": places_saved.show_places,
    "schema": schemas.command,
    "export": exporting.command,
}

COMMAND_WORDS: dict[str, Cue | retraction.Undo] = {
    "help": cues.cue("帮助|怎么用|使用说明|help"),
    "list": cues.cue(
        "(?:看看?|看一?下|查看|打开|列出)?(?:我的|所有|全部)?(?:待办(?:事项|清单)?|清单|(?:提醒)?列表)"
    ),
    "settings": cues.cue("(?:打开)?设置"),
    "undo": retraction.UNDO,
    "export": cues.cue("导出(?:我的|所有|全部)?(?:数据|记录)?"),
    "places": cues.cue("我的地点|地点列表"),
    "invite": cues.cue("邀请(?:朋友|别人|家人)"),
}
"""Whole messages that do what a command does."""

BUTTONS: dict[str, Callable[..., Awaitable[None]]] = {
    "done": pressing.done,
    "later": pressing.snooze,
    "tomorrow": pressing.tomorrow,
    "details": pressing.details,
    "notice-tick": pressing.tick,
    "do": pressing.do,
    "move": pressing.move_to,
    "stretch": pressing.other_cycle,
    "supersede": pressing.supersede,
    "retime": clarifying.ask_when,
    "when": clarifying.choose_time,
    "choose": choosing.choose,
    "instead": second_readings.move_instead,
    "as-new": requesting.as_new,
    "keep": keeping.keep,
    "undo": undo.undo_button,
    "list": listing.turn_page,
    "list-tick": listing.tick,
    "zone": zones.move_zone,
    "digest": settings.set_digest,
    "quiet": settings.set_quiet,
    "erase": erasing.confirm,
    "erase-all": erasing.ask_everything,
    "drop": erasing.drop,
    "uninvite": status.uninvite,
    "refetch": attachments.retry,
    "place-here": places_saved.tap_here,
    "place-rename": places_saved.tap_rename,
    "place-remove": places_saved.tap_remove,
    "schema": schemas.tapped,
    "export": exporting.tapped,
    "answer": asking.turn_page,
    "why": asking.explain,
    "near": asking.show_near,
}

EVENTS: dict[type, Callable[[Turn, Any], Awaitable[None]]] = {
    Attached: attachments.receive,
    Located: places.located,
    StoppedSharing: places.stopped_sharing,
}

JOB_RESULTS: dict[str, Callable[[Turn, JobDone | JobFailed], Awaitable[None]]] = {
    attachments.TRANSCRIBE: attachments.transcribed,
    attachments.DOWNLOAD: attachments.downloaded,
    files.IMPORT: files.imported,
    exporting.EXPORT: exporting.failed,
    place_jobs.FETCH: places.shops_fetched,
    place_jobs.LOOK_AGAIN: places.look_again,
}

ANSWERS: dict[str, Callable[..., Awaitable[bool]]] = {
    "when": clarifying.answer,
    "what": clarifying.content,
    "which": choosing.answer,
    "erase": erasing.answer,
    "place-name": places_saved.answer_name,
    schema_checks.TOPIC: schema_checks.answered,
    schema_editing.TOPIC: schema_editing.answered,
}

PHRASES: list[Callable[[Turn, str], Awaitable[bool]]] = [
    schemas.phrase,
    exporting.phrase,
    erasing.in_words,
    undo.not_done_after_all,
    undo.as_it_was,
    settings.in_words,
    zones.arrived_in_zone,
    places_saved.said_name,
    places_saved.said_edit,
    places_said.asked_nearby,
    places_said.said_where,
    meeting.with_someone,
    following.on_it,
]
"""Tried in order on plain text; the first that returns True has taken the message."""
