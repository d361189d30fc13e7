"""What a memory says, and when its notices go out."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from core.extraction import extract
from core.extraction.scheduling import time_triggers

NOW = datetime(2026, 3, 11, 10, tzinfo=ZoneInfo("Asia/Shanghai"))


def one(text, now=NOW, **options):
    [memory] = extract(text, now, **options).memories
    return memory


def notices(triggers):
    return [f"{datetime.fromisoformat(t.value):%d %H:%M} {t.role}" for t in triggers if t.type == "time"]


@pytest.mark.parametrize(
    ("text", "summary", "shown"),
    [
        ("嗯那个明天下午你提醒我一下把那个碗洗了啊", "洗碗", "洗碗"),
        ("家里的米醋和料酒都见底了", "购买米醋和料酒", "米醋、料酒"),
        ("明天记得繳瓦斯費", "繳瓦斯費", "繳瓦斯費"),
        ("下次见老何问他球拍在哪买的", "见老何时问他球拍在哪买的", "问老何球拍在哪买的"),
        ("明天提醒我订后天的船票", "订3月13日的船票", "订3月13日的船票"),
        ("晚上八点提醒我拉伸，最近腰太硬", "拉伸，最近腰太硬", "拉伸"),
        (
            "明天把那份改了好几遍的季度总结发给王经理",
            "把那份改了好几遍的季度总结发给王经理",
            "把季度总结发给王经理",
        ),
        ("明天提醒我打开https://example.com/a看看", "打开https://example.com/a看看", "打开链接看看"),
        ("周五三点在报告厅举行开学典礼", "在报告厅举行开学典礼", "开学典礼"),
        ("半小时后叫我", "叫你一声", "叫你一声"),
    ],
)
def test_words(text, summary, shown):
    memory = one(text)
    assert memory.summary == summary
    assert memory.display.split(" ")[0] == shown


@pytest.mark.parametrize(
    "text", ["暗号写的是 <i>y</b> & _a* [q", "车停在P2的Ｋ0417", "合同编号為AB-77；甲方蓋章後生效"]
)
def test_knowledge_stays_as_typed(text):
    assert one(text).summary == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("明天下午四点看牙", ["12 15:00 lead", "12 16:00 start"]),
        ("明天下午四点的动车", ["12 14:00 lead", "12 16:00 start"]),
        ("明天下午四点的航班", ["12 13:00 lead", "12 16:00 start"]),
        ("明天下午四点看牙，提前二十分钟叫我", ["12 15:40 lead", "12 16:00 start"]),
        ("明天下午四点提醒我看牙", ["12 16:00 due"]),
        ("十点四十开会", ["11 10:10 lead", "11 10:40 start"]),
        ("后天之前交表", ["13 09:00 due"]),
        ("下周二之前交表", ["16 09:00 lead", "17 09:00 due"]),
        ("明天下午四点前交表", ["12 15:00 lead", "12 16:00 due"]),
        ("周日去看舅舅带两瓶黄酒", ["14 09:00 prepare", "15 09:00 due"]),
        ("周日跟舅舅吃饭带电脑", ["15 09:00 due"]),
    ],
)
def test_notices(text, expected):
    assert notices(one(text).triggers) == expected


def test_a_moved_appointment_keeps_its_lead():
    flight = one("明天下午四点的航班")
    flight.event_time += timedelta(days=2)
    assert notices(time_triggers(flight, NOW, inferred=False))[0] == "14 13:00 lead"


def test_a_lead_is_real_time_across_a_clock_change():
    now = datetime(2026, 3, 7, 12, tzinfo=ZoneInfo("America/New_York"))
    flight = one("明天早上四点的航班", now)
    assert (
        flight.event_time.timestamp() - datetime.fromisoformat(flight.triggers[0].value).timestamp()
        == 3 * 3600
    )


def test_a_time_in_the_repeated_hour_is_still_to_come():
    now = datetime(2026, 11, 1, 1, 50, tzinfo=ZoneInfo("America/New_York"))
    assert [trigger.value for trigger in one("二十分钟后叫我收汁", now).triggers] == [
        "2026-11-01T01:10:00-05:00"
    ]


def test_only_an_hour_that_kept_chose_is_inferred():
    assert one("明天浇花").triggers[0].inferred
    assert not one("明天七点浇花").triggers[0].inferred


@pytest.mark.parametrize(
    ("text", "ask"),
    [
        ("提醒我给琴调音", "when"),
        ("今天早上七点提醒我给琴调音", "past"),
        ("4月31号提醒我给琴调音", "impossible"),
        ("半夜提醒我给琴调音", "night"),
        ("记得给琴调音", None),
    ],
)
def test_asking_when(text, ask):
    memory = one(text)
    assert (memory.ask, memory.triggers) == (ask, [])


def test_a_nag():
    memory = one("晚上九点提醒我吃药，每五分钟催我直到完成")
    assert (memory.nag_minutes, memory.offer_nag, notices(memory.triggers)) == (5, True, ["11 21:00 due"])


def test_a_birthday_comes_yearly_and_is_a_fact():
    memory = one("舅妈的生日是6月18号")
    [trigger] = memory.triggers
    assert [f"{at:%Y-%m-%d}" for at in trigger.upcoming] == ["2026-06-18", "2027-06-18", "2028-06-18"]
    assert trigger.ahead_days == 3
    assert [(fact.subject, fact.attribute, fact.value) for fact in memory.facts] == [
        ("舅妈", "生日", "6月18号")
    ]


def test_something_to_bring_waits_for_the_meeting_to_get_a_date():
    memory = one("下回见舅舅带两瓶黄酒")
    assert memory.items == ["黄酒"]
    assert [(t.value, t.role) for t in memory.triggers if t.type == "person"] == [("舅舅", "prepare")]


def test_a_saved_place_by_its_own_name():
    [trigger] = one("离开琴房的时候关窗", places=["琴房"]).triggers
    assert (trigger.value, trigger.leaving) == ("琴房", True)


def test_a_parcel_notice_is_a_pickup_with_its_code():
    memory = one("【驿站】您的包裹已到梧桐苑北门驿站，请21:00前凭6-1-2047取件，询问请致电。")
    assert "6-1-2047" in memory.display
    assert "梧桐苑北门驿站" in memory.summary
    assert notices(memory.triggers) == ["11 20:00 lead", "11 21:00 due"]
    assert memory.triggers[-1].value == "express_pickup"


def test_no_secret_in_a_notification():
    memory = one("明天把门锁密码改成738291")
    assert memory.secrets == ["738291"]
    assert memory.triggers
    assert "738291" not in memory.display + "".join(memory.entities)


@pytest.mark.parametrize(
    ("text", "kind", "day"),
    [
        ("前天去配了眼镜", "event", 9),
        ("周日去爬了山", "event", 8),
        ("刚交了学费", "event", 11),
        ("决定不换车了", "decision", 11),
    ],
)
def test_what_happened_has_its_time(text, kind, day):
    memory = one(text)
    assert (memory.kind, memory.event_time.day, memory.triggers) == (kind, day, [])


def test_what_is_not_understood_is_a_note_of_low_confidence():
    memory = one("青山绿水白云间")
    assert (memory.type, memory.kind) == ("knowledge", "note")
    assert memory.confidence < 0.5 < one("明天浇花").confidence


def test_importance():
    texts = ["想学滑板", "明天浇花", "明天交房租", "周五前千万要交房租"]
    scores = [one(text).importance for text in texts]
    assert scores == sorted(set(scores))


@pytest.mark.parametrize("text", ["奶奶八点就躺下了", "我七点就醒了", "老周早上六点就出门了"])
def test_how_early_someone_did_something_is_no_reminder(text):
    memory = one(text)
    assert (memory.type, memory.triggers) == ("knowledge", [])


@pytest.mark.parametrize("text", ["表哥四点就到了", "女儿四点就下课了，记得去接"])
def test_an_arrival_or_an_errand_at_that_hour_is_still_one(text):
    assert notices(one(text).triggers)[-1].startswith("11 16:00")


def test_a_correction_goes_on_about_its_subject():
    assert [(f.subject, f.value) for f in one("我不是北方人，是福建人").facts] == [("我", "福建")]
    assert one("她不是护士，是福建人").summary == "她不是护士，是福建人"


@pytest.mark.parametrize("text", ["他的手机号是13700001111", "她对芒果过敏", "他不是北方人，是福建人"])
def test_what_is_said_of_someone_unnamed_is_kept_but_is_no_fact_of_the_users(text):
    memory = one(text)
    assert (memory.summary, memory.facts) == (text, [])
