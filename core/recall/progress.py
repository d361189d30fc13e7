"""Questions about whether something has been done yet."""

from datetime import datetime

from core.chinese.vocabulary import has
from core.chinese.words import words
from core.model.memory import Memory
from core.model.plan import EPOCH
from core.planning.focus import Focus
from core.recall.ranking import Hit

_WHETHER_DONE = r"(?:[了过]|[了过完好].{1,6})(?:吗|么|没有?)(?:<particle>|\W)*$|(.)没\1|有没有.*[了过]"
_ABOUT_THE_RECORD = "<wh>|[说记提设讲]|[到过]期|截止|取消|改|忘"


def still_open(focus: Focus, hits: list[Hit], now: datetime) -> Memory | None:
    """The task that makes the answer to X了吗 "not yet", unless later news says otherwise."""
    if not has(_WHETHER_DONE, focus.text):
        return None
    found = [memory for hit in hits if hit.sure for memory in hit.entry.memories]
    for task in found:
        # An appointment that has passed was most likely kept.
        passed = task.kind == "appointment" and (task.event_time or now) <= now
        if task.type != "action" or task.status != "open" or task.cycle or task.done_items or passed:
            continue
        asked = "".join(char for char in focus.text if char not in task.summary)
        news = (one.closed_at or one.said_at for one in found if one.status != "open")
        if not has(_ABOUT_THE_RECORD, asked) and max(news, default=EPOCH) < task.said_at:
            return task
    return None


def verb_asked(focus: Focus, task: Memory) -> str:
    """The task's verb, where the question uses it too."""
    verbs = (word.text for word in words(task.summary) if word.tag == "v" and len(word.text) == 1)
    return next((verb for verb in verbs if verb in focus.text), "")
