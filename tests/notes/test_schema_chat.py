import pytest

from core.model.events import Tapped
from core.notes import service
from core.store import users
from tests.notes.running import send_file

OWN = "/schema 人物\n电话：string\n年龄？：integer\n血型（enum）：[A，B，O，AB]"


@pytest.fixture
async def friends(chat):
    await chat.say("小满对芒果过敏")
    await chat.say("老贺对虾过敏")
    return chat


async def test_types_with_counts_and_a_schema(friends):
    assert "人物：2 条" in (await friends.say("/schema")).text
    assert "生日：文字，必填" in (await friends.tap("人物")).text
    assert "人物：0 条" in (await friends.say("/schema", user=2)).text


async def test_a_starter_speaks_up_once(chat):
    assert "小满还缺生日" in (await chat.say("小满对芒果过敏")).text
    assert "还缺" not in (await chat.say("老贺对虾过敏")).text


async def test_filling_in_a_birthday_sets_its_reminder(friends):
    assert "老贺还缺生日" in (await friends.say("/schema 检查")).text
    await friends.tap("补老贺的生日")
    await friends.say("3月20日")
    report = (await friends.say("/schema validate 人物")).text
    assert ("老贺" in report, "小满还缺生日" in report) == (False, True)
    assert (await friends.wait_until("03-20 12:00")).when("老贺")


async def test_another_message_is_not_taken_for_the_value(friends):
    await friends.say("/schema 检查")
    await friends.tap("补老贺的生日")
    await friends.say("明天下午三点去银行办卡")
    assert "老贺还缺生日" in (await friends.say("/schema 检查")).text
    assert (await friends.memories())[-1].type == "action"


async def test_choices_are_buttons_and_a_wrong_value_is_asked_again(friends):
    await friends.say(OWN)
    await friends.tap("检查")
    assert (await friends.tap("补小满的血型")).labels == ["A", "B", "O", "AB"]
    assert "A、B、O、AB之一" in (await friends.say("Z")).text
    await friends.tap("AB")
    await friends.say("/schema 检查")
    await friends.tap("补小满的电话")
    await friends.say("5550188")
    assert "小满" not in (await friends.say("/schema 检查")).text


@pytest.mark.parametrize(
    ("mode", "line"), [("提示", "阿岚还缺电话、血型"), ("严格", "⚠️ 不符合模板：阿岚还缺"), ("不检查", None)]
)
async def test_modes_in_a_confirmation(chat, mode, line):
    await chat.say(OWN)
    await chat.say(f"/schema {mode} 人物")
    said = (await chat.say("阿岚对花粉过敏")).text
    assert [each.startswith(line) for each in said.split("\n") if "还缺" in each] == [True] * bool(line)
    assert len(await chat.memories()) == 1


async def test_infer_save_diff_and_undo(friends):
    assert "几乎没记：生日" in (await friends.say("/schema diff 人物")).text
    assert "过敏：2 条有，必填" in (await friends.tap("推断")).text
    await friends.tap("保存")
    assert "对得上" in (await friends.say("/schema 对比 人物")).text
    await friends.tap("撤销")
    assert "生日" in (await friends.say("/schema 人物")).text


async def test_a_bad_schema_gets_its_line_and_cause_and_another_try(chat):
    await chat.say("/schema 物品")
    await chat.tap("修改")
    assert "第 2 行：「颜色」的选项要写成" in (await chat.say("位置: string\n颜色(enum): 红")).text
    assert "物品的模板存好了：位置、颜色" in (await chat.say("位置: string\n颜色(enum): [红, 蓝]")).text
    await chat.say("/schema 物品")
    assert "换回自带的" in (await chat.tap("删除模板")).text


async def test_a_schema_as_a_message_or_a_file(chat):
    assert "植物的模板存好了" in (await chat.say("entity: 植物\nschema:\n  光照: string")).text
    saved = "\r\n".join(["entity：植物", "schema：", "\u3000高度：number"]).encode("gb18030")
    assert "植物的模板存好了：高度" in (await send_file(chat, "植物.YML", saved)).text
    assert "1 MB" in (await send_file(chat, "big.yaml", "#" * 2**21)).text
    assert await chat.memories() == []


async def test_buttons_are_of_no_use_to_another_user(friends):
    [sent] = await friends.say("/schema 检查")
    for data in (sent.buttons[0][0].data, "schema:fill", "schema:save:0", "schema:nothing:0"):
        assert "小满" not in (await friends.send(Tapped(at=friends.now, data=data), 2)).text


async def test_secrets_stay_out_of_results(chat):
    await chat.say("储物柜的密码是830172")
    async with chat.db.read() as tx:
        user = await users.get(tx, await chat.user_id())
        results = f"{await service.validate(tx, user)} {await service.infer(tx, user, '物品')}"
    assert ("••••" in results, "830172" in results) == (True, False)
