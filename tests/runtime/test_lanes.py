"""The order and pace of sending, on a clock that the test moves."""

from itertools import count

from bot.telegram.channel import LIMITS
from core.runtime.lanes import Lanes


def queue(*messages):
    lanes = Lanes(LIMITS)
    for outbox_id, (user, kind) in zip(count(1), messages):
        lanes.add(user, outbox_id, is_reminder=kind == "reminder")
    return lanes


def drain(lanes, limit=10_000):
    """(moment, user, outbox id) of each send."""
    now, sends = 0.0, []
    while len(sends) < limit and now < float("inf"):
        if lane := lanes.take(now):
            sends.append((now, lane.user_id, lane.head))
            lane.remove(lane.head)
            lane.busy = False
        else:
            now = lanes.next_free(now)
    return sends


def test_a_chat_gets_a_small_burst_and_then_one_a_second_in_order():
    sends = drain(queue(*[(1, "reply"), (1, "reminder")] * 3))
    assert [round(at) for at, _, _ in sends] == [0, 0, 0, 1, 2, 3]
    assert [outbox_id for _, _, outbox_id in sends] == [1, 2, 3, 4, 5, 6]


def test_a_crowd_is_served_just_under_thirty_a_second():
    moments = [at for at, _, _ in drain(queue(*[(n // 3, "reminder") for n in range(600)]))]
    assert len(moments) == 600
    assert all(later - earlier > 0.999 for earlier, later in zip(moments, moments[30:], strict=False))
    assert moments[-1] < 1.05 * 600 / 30


def test_reminders_go_first_while_replies_still_flow():
    lanes = queue(*[(n, "reply") for n in range(10)], *[(n, "reminder") for n in range(10, 50)])
    assert [user >= 10 for _, user, _ in drain(lanes, 6)] == [True, True, False] * 2


def test_a_fresh_reply_does_not_wait_behind_everyones_digest():
    assert drain(queue(*[(n, "reply") for n in range(100)]), 1)[0][1] == 99


def test_a_reminder_overtakes_a_long_queue_of_replies_in_its_chat():
    assert drain(queue(*[(1, "reply")] * 20, (1, "reminder")), 1)[0][2] == 21


def test_a_held_chat_waits_exactly_that_long_and_holds_no_other():
    lanes = queue((1, "reminder"), (2, "reply"))
    lane = lanes.take(0)
    lane.pace.hold(7)
    lane.busy = False
    assert [(at, user) for at, user, _ in drain(lanes)] == [(0, 2), (7, 1)]
