from dataclasses import replace
from datetime import timedelta

import pytest

from core.model.events import Attached, Tapped
from core.model.jobs import JobError
from core.runtime import attachments
from core.services.speech import TooLong


class Ears:
    """Plays both the download and the transcriber, with one outcome for each try."""

    def __init__(self, live, *outcomes):
        self.outcomes, self.downloads = list(outcomes), 0
        live.jobs = attachments.handlers(live.db, self.fetch, self)

    async def fetch(self, file_id):
        self.downloads += 1
        return b"sound"

    async def transcribe(self, audio, name):
        assert audio == b"sound"
        if isinstance(outcome := self.outcomes.pop(0), Exception):
            raise outcome
        return outcome


async def attach(live, media="audio", **more):
    await live.runtime().receive(1, Attached(at=live.now, ref="v", media=media, file_id="f", **more))


async def test_a_failure_is_told_and_retried_and_the_time_counts_from_the_speaking(live):
    ears = Ears(live, JobError("HTTP 503"), "半小时后提醒我收被子")
    async with live.running():
        await attach(live)
        await live.heard("会自动再试")
        assert await live.value("SELECT audio FROM recordings") == b"sound"
        live.now += timedelta(minutes=10)
        [confirmation] = await live.heard("收被子")
    assert "10:30" in confirmation
    assert (ears.downloads, await live.value("SELECT count(*) FROM recordings")) == (1, 0)


async def test_a_lasting_failure_offers_one_more_try(live):
    Ears(live, JobError("HTTP 401", final=True), "卷尺在工具箱里")
    async with live.running():
        await attach(live)
        await live.heard("HTTP 401")
        [[again]] = live.channel.sent[-1][1].buttons
        for _ in range(2):
            await live.runtime().receive(1, Tapped(at=live.now, ref="m1", data=again.data))
        assert await live.heard("已经重试过")
        assert await live.heard("卷尺")


@pytest.mark.parametrize(("outcome", "reply"), [("。", "没听到"), (TooLong(), "10 分钟")])
async def test_a_recording_with_nothing_usable(live, outcome, reply):
    Ears(live, outcome)
    async with live.running():
        await attach(live)
        assert await live.heard(reply)


@pytest.mark.parametrize(
    ("attachment", "reply"),
    [
        ({"seconds": 601}, "10 分钟"),
        ({"size": 20 * 2**20 + 1}, "20 MB"),
        ({"media": "document", "size": 20 * 2**20 + 1}, "20 MB"),
        ({"media": "other"}, "看不懂"),
        ({"media": "other", "caption": "滤芯型号是R2"}, "R2"),
    ],
)
async def test_what_cannot_be_taken_is_answered_without_a_download(live, attachment, reply):
    async with live.running():
        await attach(live, **attachment)
        await live.heard(reply)
    assert await live.value("SELECT count(*) FROM jobs") == 0


async def test_with_voice_off_the_reply_says_how_to_turn_it_on(live):
    live.assistant.abilities = replace(live.assistant.abilities, voice=False)
    async with live.running():
        await attach(live)
        assert await live.heard("KEPT_STT_MODEL")
