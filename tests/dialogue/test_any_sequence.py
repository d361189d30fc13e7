"""Whatever is said, changed, undone or restarted: what is open fires, and nothing else does."""

import asyncio
import copy
import tempfile
from datetime import timedelta
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from bot.settings import Settings
from tests.chatting import Chat

CHORES = ["浇花", "遛狗", "交电费", "洗窗帘", "寄合同"]
minutes = st.integers(1, 200)


class Reminders(RuleBasedStateMachine):
    """The model: each open chore, and when it is to fire (None once it has)."""

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.runner = asyncio.Runner()
        self.chat = Chat(Settings(data_dir=Path(self.folder.name), overpass_url=None))
        self.runner.run(self.chat.start())
        self.open, self.history = {}, []

    def teardown(self):
        self.runner.run(self.chat.stop())
        self.runner.close()
        self.folder.cleanup()

    def change(self, text, chore, due=...):
        before = copy.copy(self.open)
        if due is ...:
            del self.open[chore]
        else:
            self.open[chore] = due
        stored = self.runner.run(self.chat.memories())
        if "撤销" in self.runner.run(self.chat.say(text)).labels:
            self.history.append((before, stored))

    def later(self, length):
        return self.chat.now + timedelta(minutes=length)

    def pick(self, data):
        return data.draw(st.sampled_from(sorted(self.open)))

    @precondition(lambda self: len(self.open) < len(CHORES))
    @rule(data=st.data(), length=minutes)
    def say(self, data, length):
        chore = data.draw(st.sampled_from([chore for chore in CHORES if chore not in self.open]))
        self.change(f"{length}分钟后提醒我{chore}", chore, self.later(length))

    @precondition(lambda self: self.open)
    @rule(data=st.data(), length=minutes)
    def move(self, data, length):
        chore, to = self.pick(data), self.later(length + 600)
        part = "下午" if to.hour >= 12 else "凌晨" if to.hour < 6 else "上午"
        self.change(f"把{chore}改到{to.month}月{to.day}号{part}{to:%H:%M}", chore, to)

    @precondition(lambda self: self.open)
    @rule(data=st.data(), length=minutes)
    def snooze(self, data, length):
        chore = self.pick(data)
        self.change(f"{chore}过{length}分钟再提醒我", chore, self.later(length))

    @precondition(lambda self: self.open)
    @rule(data=st.data(), words=st.sampled_from(["{}搞定了", "取消{}", "{}不用提醒了"]))
    def close(self, data, words):
        chore = self.pick(data)
        self.change(words.format(chore), chore)

    @precondition(lambda self: self.history)
    @rule()
    def undo(self):
        self.open, stored = self.history.pop()
        self.runner.run(self.chat.say("/undo"))
        assert self.runner.run(self.chat.memories()) == stored

    @rule(length=minutes, down=st.booleans())
    def time_passes(self, length, down):
        until = self.later(length * 3)
        if down:
            self.runner.run(self.chat.go_down(until))
        sent = self.runner.run(self.chat.wait_until(until))
        due = {chore: until if down else at for chore, at in self.open.items() if at and at <= until}
        assert {chore: sent.when(chore) for chore in CHORES if sent.when(chore)} == {
            chore: [f"{at:%m-%d %H:%M}"] for chore, at in due.items()
        }
        self.open |= dict.fromkeys(due)
        self.history.clear()

    @rule()
    def restart(self):
        self.runner.run(self.chat.restart())

    @invariant()
    def the_open_things_are_the_models(self):
        stored = self.runner.run(self.chat.memories())
        assert {one.summary: one.next_fire_at for one in stored if one.status == "open"} == self.open


TestReminders = Reminders.TestCase
TestReminders.settings = settings(max_examples=25, stateful_step_count=25)
