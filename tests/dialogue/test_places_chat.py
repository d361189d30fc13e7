"""Place reminders as a user meets them. Positions are metres north of one corner."""

from datetime import timedelta

import pytest

from core.model.events import Located, StoppedSharing, Tapped
from core.model.geo import Point, moved
from core.store import state
from tests.map_servers import map_server, node

CORNER = Point(30.2703, 120.1507)
GROCER = node(CORNER, "好邻居超市", shop="supermarket")


@pytest.fixture
def overpass():
    with map_server() as server:
        server.has(GROCER)
        yield server


@pytest.fixture
async def chat(open_chat, overpass):
    return await open_chat(overpass_url=overpass.url)


def at(north):
    return moved(CORNER, north)


async def walk(chat, *positions, every=30, **options):
    sent = await chat.wait(seconds=0)
    for north in positions:
        sent += await chat.wait(seconds=every)
        sent += await chat.pin(*at(north), live=True, accuracy=15, **options)
    return sent


async def live_at(chat, north, name="家"):
    await chat.pin(*at(north))
    return await chat.say(f"这里是{name}")


APPROACH = range(400, -1, -40)


async def test_a_walk_to_a_shop(chat, overpass):
    await chat.say("酱油用完了")
    await chat.say("得买大米")
    sent = await walk(chat, *APPROACH, 0, 0)
    welcome, notice = sent
    assert "OpenStreetMap" in welcome.text and "不发你的位置" in welcome.text
    assert notice.kind == "notification" and "酱油" in notice.text and "大米" in notice.text
    details = await chat.tap("详情")
    assert "好邻居超市" in details.text and "80" in details.text
    assert len(overpass.asked) == 1 and "120.1507" not in overpass.asked[0]["data"]


async def test_how_to_share_is_said_once(chat):
    assert "实时位置" in (await chat.say("酱油用完了")).text
    assert "实时位置" not in (await chat.say("得买大米")).text


async def test_nothing_is_fetched_unless_something_waits_on_a_shop(chat, overpass):
    await chat.say("到家提醒我喂鱼")
    assert len(await walk(chat, *APPROACH)) == 1
    assert overpass.asked == []


async def test_a_pin_is_judged_again_when_its_tile_lands_and_the_tile_expires(chat, overpass):
    await chat.say("酱油用完了")
    assert len((await chat.pin(*at(30))).notifications) == 1
    await chat.wait(days=1)
    assert len((await chat.pin(*at(30))).notifications) == 1 == len(overpass.asked)
    await chat.wait(days=7)
    overpass.has()
    await chat.pin(*at(700))
    assert (await chat.pin(*at(30))).notifications == [] and len(overpass.asked) == 2


async def test_a_restart_in_mid_visit_repeats_nothing_and_later_means_the_next_visit(chat):
    await chat.say("酱油用完了")
    assert len((await walk(chat, *APPROACH)).notifications) == 1
    await chat.tap("稍后")
    await chat.restart()
    assert await walk(chat, 10, 110, 90, 120, 0, *range(0, 500, 40), every=120) == []
    assert len((await walk(chat, *APPROACH)).notifications) == 1


async def test_a_brand_is_not_any_shop_of_its_kind(chat, overpass):
    overpass.has(node(at(400), "万宁", shop="chemist"), node(CORNER, "Watsons", shop="chemist"))
    await chat.say("路过屈臣氏提醒我退会员卡")
    assert (await walk(chat, 440, 400, 400, 360)).notifications == []
    assert "会员卡" in (await walk(chat, *APPROACH)).notifications[0].text


async def test_a_venue_counts_without_a_map(open_chat):
    chat = await open_chat()
    await chat.say("酱油用完了")
    sent = await chat.send(Located(at=chat.now, title="永辉超市(城西店)", **CORNER._asdict()))
    assert "酱油" in sent.notifications[0].text


async def test_sitting_at_home_next_door_to_a_supermarket(chat):
    await live_at(chat, 70)
    await chat.say("酱油用完了")
    assert (await walk(chat, 70, 55, 80, 45, 70, every=120)).notifications == []
    assert (await chat.pin(*at(65))).notifications == []


async def test_leaving_home_and_coming_back(chat):
    await live_at(chat, 0)
    await chat.say("出门时提醒我带钥匙")
    await chat.say("到家提醒我喂鱼")
    assert (await walk(chat, 0, 20, 110, 30, 120, every=60)).notifications == []
    [leaving] = (await walk(chat, *range(120, 500, 40))).notifications
    [back] = (await walk(chat, *APPROACH)).notifications
    assert "钥匙" in leaving.text and "喂鱼" in back.text


async def backlog(chat, positions):
    start = chat.now
    await chat.go_down(until=start + timedelta(minutes=len(positions) + 4))
    sent = await chat.wait(seconds=0)
    for minute, north in enumerate(positions, 1):
        sent += await chat.send(
            Located(at=start + timedelta(minutes=minute), live=True, **at(north)._asdict())
        )
    sent += await chat.wait(minutes=5)
    return sent.notifications


async def test_a_backlog_fires_only_where_the_user_still_is(chat):
    await chat.say("酱油用完了")
    assert await backlog(chat, range(-240, 640, 80)) == []
    assert len(await backlog(chat, range(560, -1, -80))) == 1


async def test_the_end_of_sharing_is_no_arrival_and_a_new_start_is_answered(chat):
    await chat.say("酱油用完了")
    await walk(chat, 0)
    assert await chat.send(StoppedSharing(at=chat.now)) == []
    assert await chat.wait(minutes=10) == []
    [again] = await walk(chat, 900, 880)
    assert "OpenStreetMap" not in again.text


@pytest.mark.parametrize(("ended", "goes_on"), [("old pin", True), ("sharing", False)])
async def test_a_sharing_is_ended_only_by_its_own_message(chat, ended, goes_on):
    fix = Located(at=chat.now, ref="sharing", lat=CORNER.lat, lon=CORNER.lon, live=True)
    await chat.send(fix)
    await chat.send(StoppedSharing(at=chat.now, ref=ended))
    await chat.wait(seconds=30)
    greeted = await chat.send(fix.model_copy(update={"at": chat.now}))
    assert bool(greeted) is not goes_on


async def test_no_trail_is_kept(chat):
    await walk(chat, *range(0, 2000, 40))
    user_id = await chat.user_id()
    async with chat.db.read() as tx:
        assert len((await state.get(tx, user_id, "track"))["fixes"]) == 4
        assert await tx.value("SELECT count(event) FROM inbox") == 0


async def test_a_map_that_is_down_is_told_once_and_not_cached(chat, overpass):
    overpass.status = 504
    await chat.say("酱油用完了")
    await live_at(chat, 400, "公司")
    await chat.say("到公司提醒我打卡")
    await chat.say("十分钟后提醒我关火")
    sent = await walk(chat, 800, 700, 600, 500, 400, 400, *[0] * 20, every=90)
    assert [notice.text[:2] for notice in sent.notifications] == ["打卡", "关火"]
    assert len(overpass.asked) < 15
    overpass.status = 200
    assert "酱油" in (await walk(chat, *[0] * 10, every=90)).notifications[0].text
    async with chat.db.read() as tx:
        assert await tx.value("SELECT count(*) FROM messages WHERE text LIKE '%连不上%'") == 1


@pytest.mark.parametrize(
    ("errand", "report", "word"),
    [
        ("酱油用完了", "我在楼下的超市", "酱油"),
        ("洗面奶用完了", "到屈臣氏啦", "洗面奶"),
        ("到图书馆提醒我续借", "我到区图书馆了", "续借"),
        ("到家提醒我喂鱼", "刚到家", "喂鱼"),
        ("出门时提醒我带钥匙", "出门啦", "钥匙"),
        ("离开公司时提醒我关空调", "下班咯", "空调"),
    ],
)
async def test_saying_it_counts_once_a_visit(chat, errand, report, word):
    await chat.say(errand)
    assert (await chat.say("到书店了")).notifications == []
    [notice] = await chat.say(report)
    assert notice.kind == "notification" and word in notice.text
    [repeat] = await chat.say(report)
    assert repeat.kind == "reply" and word in repeat.text
    await chat.wait(days=1)
    assert len((await chat.say(report)).notifications) == 1 == len(await chat.memories())


async def test_talk_of_a_shop_is_not_standing_in_one(chat):
    await chat.say("酱油用完了")
    for text in "我在超市上班", "在找超市", "到宜家了", "到超市了吗":
        assert (await chat.say(text)).notifications == [], text
    assert any("上班" in memory.source for memory in await chat.memories())


async def test_a_report_that_goes_on_loses_neither_part(chat):
    await chat.say("到家提醒我喂鱼")
    notice, confirmation = await chat.say("我到家了，晚上八点提醒我浇花")
    assert "喂鱼" in notice.text and "20:00" in confirmation.text


async def test_tomorrows_arrival_is_not_todays(chat):
    await chat.say("明天到公司提醒我交发票")
    assert (await chat.say("到公司了")).notifications == []
    await chat.wait_until("03-12 08:30")
    assert "发票" in (await chat.say("到公司了")).notifications[0].text


async def test_one_users_arrival_is_not_anothers(chat):
    await chat.say("酱油用完了")
    assert (await walk(chat, *APPROACH, user=2)).notifications == []
    assert "酱油" not in (await chat.say("到超市了", user=2)).text


async def test_naming_in_either_order_and_undoing_it(chat):
    assert "公司" in (await live_at(chat, 900, "我们单位")).text
    assert "发给我" in (await chat.say("这里是泳池")).text
    assert "泳池" in (await chat.pin(*at(2000))).text
    await chat.say("到泳池提醒我续卡")
    assert "续卡" in (await chat.pin(*at(2010))).notifications[0].text
    await chat.pin(*at(3000))
    await chat.tap("这里是家")
    assert "• 家" in (await chat.say("/places")).text
    await chat.tap("撤销")
    listed = (await chat.say("我存了哪些地点")).text
    assert "公司" in listed and "泳池（1 件" in listed and "• 家" not in listed


async def test_a_second_name_can_take_the_same_pin(chat):
    await live_at(chat, 900)
    await chat.say("这里是工作室")
    assert "记住了" in (await chat.tap("刚才的位置")).text


async def test_renaming_and_removing(chat):
    await live_at(chat, 2000, "泳池")
    await chat.say("到泳池提醒我续卡")
    await chat.say("/places")
    await chat.tap("改名")
    assert "游泳馆" in (await chat.say("游泳馆")).text
    await chat.say("把游泳馆改名叫水上中心")
    assert "续卡" in (await chat.say("到水上中心了")).notifications[0].text
    assert "还在" in (await chat.say("删除地点水上中心")).text
    await chat.say("/undo")
    await chat.say("/places")
    await chat.tap("删除")
    assert "不在了" in (await chat.tap("删除")).text
    assert "还没有" in (await chat.say("/places")).text


@pytest.mark.parametrize("data", ["place-here:home:0", "place-here:x:y", "place-here:7:0", "place-remove"])
async def test_stale_buttons_save_nothing(chat, data):
    await chat.pin(*at(0))
    assert len(await chat.send(Tapped(at=chat.now, data=data))) == 1
    assert "还没有" in (await chat.say("/places")).text


async def test_what_is_nearby(chat):
    await chat.pin(*at(250))
    await chat.say("酱油用完了")
    await chat.say("路过花店提醒我买花泥")
    await chat.wait(minutes=20)
    _, answer = await chat.say("附近有啥要买的")
    assert all(part in answer.text for part in ("酱油", "好邻居超市", "250 米", "另有 1 件", "20 分钟前"))
    assert answer.spot.name == "好邻居超市"


async def test_nearby_asks_for_a_position_and_then_answers(chat):
    await chat.say("酱油用完了")
    assert "不知道你在哪" in (await chat.say("这附近有什么事要办吗")).text
    assert "好邻居超市" in (await chat.pin(*at(250))).text


async def test_a_location_abroad_offers_its_zone_once(chat):
    assert "时区" not in (await chat.pin(43.8, 87.6)).text + (await chat.pin(22.3, 114.17)).text
    assert len(await chat.pin(35.68, 139.77)) == 2
    assert len(await chat.pin(34.69, 135.5)) == 1
