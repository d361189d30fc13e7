"""What the classifier adds to the rules, and what it may not take from them."""

from datetime import timedelta

import pytest

from core.planning.classifier import BIAS, Classifier
from core.planning.intents import intent_scores, talk_scores
from core.planning.router import route
from tests.chatting import START as NOW
from training.corpus import examples

KINDS = {
    "general_chat": "冷得我直哆嗦这鬼天气 你这家伙还真有两下子 那我先撤了哈 企鹅为什么不会飞 来首咏秋的诗",
    "memory_lookup": "表叔新家的门牌 旧平板的解锁码我给忘了 上回补胎的价钱",
    "profile_only": "说说我的脾气秉性 我平日里最看重什么",
    "personal_temporal_recall": "下礼拜到期的都给我念念 昨天新添的那些条目 上个月跑过的地方盘一盘",
    "task_execution": """
        挪货 后腰一阵阵发麻 太开心了，我转正了 花椒又见底了，真费 大舅比我妈小五岁 核对房东的收款账号
        明早到店里数数还剩几箱奶
        """,
}


@pytest.mark.parametrize(("text", "kind"), [(t, k) for k, texts in KINDS.items() for t in texts.split()])
def test_query_type(text, kind):
    assert route(text, NOW).query_type == kind


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("暑假里我都去了哪些地方", "2025-07-01 2025-08-31"),
        ("暑假我有什么安排", "2026-07-01 2026-08-31"),
        ("入冬以来我跟你说过什么", "2025-12-01 2026-03-11"),
        ("这学期我请过几次假", "2026-03-01 2026-08-31"),
        ("上学期我记了些什么", "2025-09-01 2026-02-28"),
        ("前个礼拜我干了些什么", "2026-03-02 2026-03-08"),
    ],
)
def test_seasons_terms_and_dialect_are_periods(text, days):
    period = route(text, NOW).period
    assert f"{period.start:%F} {period.end - timedelta(seconds=1):%F}" == days


def test_a_season_that_only_describes_a_thing_is_no_period():
    plan = route("夏天的凉席放哪了", NOW)
    assert (plan.query_type, plan.period) == ("memory_lookup", None)


def test_the_shipped_weights_were_trained_on_todays_features_and_examples():
    sample = [one for one in examples() if one.lot % 40 == 0]
    for scores, label in (intent_scores, "intent"), (talk_scores, "talk"):
        labelled = [(scores(one.text, one.now), name) for one in sample if (name := getattr(one, label))]
        assert sum(max(found, key=found.get) == name for found, name in labelled) > 0.96 * len(labelled)


def test_weights_come_back_from_their_file(tmp_path):
    Classifier.of(["yes", "no"], {BIAS: [0, 0], "a b": [0.5, -0.25], "huge": [9, -9]}).save(tmp_path / "w.gz")
    loaded = Classifier.load(tmp_path / "w.gz")
    scores = loaded.scores({"a b", "unseen"})
    assert scores["yes"] == -2 * scores["no"] > 0
    assert loaded.scores({"huge"})["yes"] > 0 > loaded.scores({"huge"})["no"]


async def test_a_bare_topic_is_looked_up(chat):
    await chat.say("表叔新家的门牌是17栋802")
    assert "802" in (await chat.say("表叔新家的门牌")).text
    assert len(await chat.memories()) == 1


@pytest.mark.parametrize("text", ["上回补胎的价钱", "冷得我直哆嗦这鬼天气"])
async def test_what_only_the_classifier_took_for_no_statement_is_kept_with_one_tap(chat, text):
    await chat.say(text)
    assert await chat.memories() == []
    assert "记下了" in (await chat.tap("记下来")).text
    assert [memory.source for memory in await chat.memories()] == [text]


async def test_a_plain_question_or_courtesy_offers_nothing_to_keep(chat):
    for text in "补胎多少钱来着", "那我先撤了哈":
        assert "记下来" not in (await chat.say(text)).labels
    assert "回头见" in (await chat.say("那我先撤了哈")).text


def test_somebody_who_called_the_user_gave_no_order():
    assert route("表哥喊我去钓鱼，我周六有空吗", NOW).query_type == "personal_temporal_recall"
    assert route("七点喊我去钓鱼好吗", NOW).query_type == "task_execution"


def test_a_private_name_is_looked_up_and_a_famous_one_is_not():
    assert route("鲁桂枝有什么爱好", NOW).query_type == "memory_lookup"
    assert route("诸葛亮是哪个朝代的", NOW).query_type == "general_chat"


async def test_taking_leave_cancels_nothing(chat):
    await chat.say("明天十点去换轮胎")
    assert "回头见" in (await chat.say("那我先撤了哈")).text
    assert [memory.status for memory in await chat.memories()] == ["open"]


@pytest.mark.parametrize("text", ["感觉活着真没劲什么都不想管", "唉我不想活了太难了"])
async def test_despair_among_other_words_is_still_answered_with_help(chat, text):
    assert "12356" in (await chat.say(text)).text
