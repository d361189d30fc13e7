"""The many ways to ask what is still to be done or bought, as the one plain question of each kind."""

from core.chinese.normalise import normalise
from core.chinese.vocabulary import blank, has, is_all, pattern

_TO_DO, _TO_BUY = "还有什么没办", "还有什么要买"
_ASKS = "什么|啥|哪些|哪几|几[件个样项]|多少(?=[件个事活东任])|有没有|列(?:列|一?下|出来?)|[吗么]\\W*$"
_BUYING = r"(?:[要得该没未待]|需要)[去再]?(?:买|采?购买?|进货|补货|囤货?|添置?|下单)|缺|快(?:[用吃]完|没)"
_DO = (
    "<finish>|做|办|干|弄|搞|处理|落实|忙|动|清|结|收尾|跟进|推进|操心|张罗|料理|打理|搞掂|整|顾上|来得及|填"
)
_WAITING = (
    rf"(?:[没未]有?|忘了?|忘记|漏了?|等着?我?|[要得该待]|需要我?)去?(?:{_DO})"
    "|[压拖欠挂堆攒搁悬积剩]着|[剩落漏]下|还[剩差欠]|积压|遗留|<pending>"
)
_FRAME = (
    f"{_BUYING}|{_WAITING}|{_DO}|{_ASKS}|<filler>|<things>|<show>|<particle>|<polite>|<framing>|<function>"
    "|手[上头里边]|家里|店里|身上|一直|活儿?|任务|工作|杂事|琐事|正事|事务|尾巴|坑|物品|用品|货|[完掉成看瞅俺]"
)


def plain_form(question: str) -> str | None:
    """None where it asks something else, or names a topic, a person or a time."""
    said = normalise(question)
    if not (has(f"{_BUYING}|{_WAITING}", said) and has(_ASKS, said)):
        return None
    if has("谁|哪[儿里天]|时候|怎么|为什么|为啥|多少钱|[说提记]过|想|打算|计划|重要|[他她]", said):
        return None
    # Whatever ends 什么事没办… only says how thoroughly: 利索, 妥当.
    bare = pattern(r"(事[情儿]?还?没有?[办做干弄搞])[一-鿿]{1,2}\W*$").sub(r"\1", said)
    if not is_all(r"[\W□]*", blank(_FRAME, bare)):
        return None
    return _TO_BUY if has(_BUYING, said) else _TO_DO
