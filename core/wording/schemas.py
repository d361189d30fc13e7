"""What Kept says about schemas, which it calls 模板."""

from collections.abc import Iterable, Sequence

from core.model.extraction import SELF
from core.model.note import Cause, NoteError

CHECK = "检查"
CHECK_ALL = "检查全部"
INFER = "推断"
DIFF = "对比"
EDIT = "修改"
NEW = "新建模板"
SAVE = "保存"
REPLACE = "保存，替换现有模板"
REMOVE = "删除模板"
BACK = "返回"
YES_NO = ("是", "否")
MODES = {"warn": "提示", "strict": "严格", "off": "不检查"}
_MODE_MEANS = {
    "warn": "缺了什么，记的时候提一句",
    "strict": "不符合的会标出来，照样记下",
    "off": "记的时候不提",
}
_KINDS = {
    "string": "文字",
    "integer": "整数",
    "number": "数字",
    "boolean": "是或否",
    "any": "任意",
    "object": "一组",
}

_VERBS = {
    "过敏": "{}对{}过敏",
    "忌口": "{}不吃{}",
    "喜欢": "{}喜欢{}",
    "不喜欢": "{}不喜欢{}",
    "就职于": "{}就职于{}",
}

NOTHING_YET = "还没有资料。跟我说说某个人、某样东西或某个地方，我会按模板整理到一起。"
NOTHING_TO_CHECK = "还没有能按模板检查的资料。"
STALE = "这个按钮过期了，发 /schema 重新看看。"
NOT_FILLED = "好，先不补。"
NOT_EDITED = "好，模板不改。"
_MARKS = "带 ? 的可以不填，(array) 可以有多个。"
ASK_NEW = f"""把模板用 YAML 发给我，发文件也行。比如：

entity: 人物
schema:
  生日: string
  年龄?: integer
  喜欢?(array): string
  就职于?: 公司

{_MARKS}"""

_CAUSES = {
    Cause.TOO_BIG: "超过了 1 MB",
    Cause.EMPTY: "里面是空的",
    Cause.TOO_DEEP: "嵌套超过了 32 层",
    Cause.ALIAS_BOMB: "别名（& 和 *）展开后太大",
    Cause.NOT_TEXT: "不是文本文件",
    Cause.UNREADABLE: "读不出来",
    Cause.BAD_YAML: "YAML 格式不对，看看冒号、缩进，括号和引号是不是成对",
    Cause.YAML_TAG: "不能用 YAML 标签 {}",
    Cause.DUPLICATE: "「{}」写了两次",
    Cause.UNCLOSED: "开头的 --- 缺一个收尾的 ---",
    Cause.NOT_MAPPING: "{} 要一行一项，写成「名字: 类型」",
    Cause.NO_ENTITY: "没写是哪一类的模板，加一行「entity: 人物」这样的",
    Cause.NO_FIELDS: "没有字段，把它们写在「schema:」下面",
    Cause.NO_NAME: "「{}」没有名字",
    Cause.NO_TYPE: "「{}」后面要写类型，比如 string",
    Cause.LIST_AS_TYPE: "「{}」后面是一串选项，名字后要加 (enum)",
    Cause.BAD_ENUM: "「{}」的选项要写成 [甲, 乙]",
    Cause.BAD_OBJECT: "「{}」的字段要缩进写在下面",
    Cause.BAD_MODE: "validation 只能是 warn、strict 或 off，不能是「{}」",
    Cause.BAD_VERSION: "version 要是整数，不能是「{}」",
}


def short(text: str, most: int = 24) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def _names(names: Sequence[str], most: int = 6) -> str:
    return "、".join(map(short, names[:most])) + "等" * (len(names) > most)


def listed(lines: Sequence[str], most: int = 20) -> list[str]:
    return [*lines[:most], f"…还有 {len(lines) - most} 项"] if len(lines) > most else list(lines)


def fault(error: NoteError) -> str:
    """A broken note's or schema's line and cause."""
    return (f"第 {error.line} 行：" if error.line else "") + _CAUSES[error.cause].format(error.subject)


def bad_schema(error: NoteError) -> str:
    return f"模板没存上。{fault(error)}。改好再发一次吧。"


def broken_file(error: NoteError) -> str:
    return f"⚠️ {short(error.path, 60)} {fault(error)}"


def overview(rows: Iterable[tuple[str, int, str | None]]) -> str:
    """Each row is a type, how many notes it has, and whose schema it has: `own`, `starter` or None."""
    whose = {"own": "自己的模板", "starter": "自带模板", None: "没有模板"}
    lines = [f"{short(name)}：{count} 条 · {whose[owner]}" for name, count, owner in rows]
    return "\n".join(["🗂 你的资料", *listed(lines)])


def unknown_type(name: str) -> str:
    return f"没有「{short(name)}」这一类。发 /schema 看看有哪些。"


def field_line(
    name: str, kind: str, *, required: bool, many: bool, choices: Sequence[str], description: str | None
) -> str:
    what = " / ".join(map(short, choices[:8])) or _KINDS.get(kind) or f"关联到{short(kind)}"
    marks = "，必填" * required + "，可多个" * many + (f"（{short(description, 40)}）" if description else "")
    return f"· {'其他字段' if name == '(*)' else short(name)}：{what}{marks}"


def schema(entity: str, count: int, lines: Sequence[str], mode: str) -> str:
    head = f"🗂 {short(entity)}的模板（{count} 条资料）"
    return "\n".join([head, *listed(lines, 30), f"{MODES[mode]}模式：{_MODE_MEANS[mode]}。"])


def no_schema(entity: str) -> str:
    return f"{short(entity)}还没有模板。可以让我从已有的资料推断一个，也可以自己写。"


def no_notes(entity: str) -> str:
    return f"还没有{short(entity)}的资料，先记几条再来。"


def switch_to(mode: str) -> str:
    return f"改成{MODES[mode]}"


def mode_set(entity: str, mode: str) -> str:
    return f"{short(entity)}改成{MODES[mode]}模式了：{_MODE_MEANS[mode]}。"


def inferred(entity: str, total: int, rows: Iterable[tuple[str, int, bool]], rare: Sequence[str]) -> str:
    """Each row is a field, how many notes have it, and whether it would be required."""
    lines = [f"· {short(name)}：{count} 条有，{'必填' if needed else '选填'}" for name, count, needed in rows]
    if not lines:
        return f"看了 {total} 条{short(entity)}，还没有常见的字段，多记几条再试。"
    left_out = [f"很少用到，没放进去：{_names(rare)}"] if rare else []
    return "\n".join([f"看了 {total} 条{short(entity)}，模板可以是这样：", *listed(lines, 30), *left_out])


def drift(
    entity: str,
    *,
    new: Sequence[str],
    dropped: Sequence[str],
    many: Sequence[str],
    single: Sequence[str],
    mismatched: Sequence[str],
) -> str:
    headings = (
        "常记，但模板里没有",
        "模板里有，但几乎没记",
        "模板说一个，常记了多个",
        "模板说多个，多半只有一个",
        "有的值不合类型",
    )
    groups = zip(headings, (new, dropped, many, single, mismatched), strict=True)
    lines = [f"· {heading}：{_names(names)}" for heading, names in groups if names]
    return (
        "\n".join([f"{short(entity)}的资料和模板比：", *lines])
        if lines
        else f"{short(entity)}的资料和模板对得上 👌"
    )


def saved(entity: str, names: Sequence[str]) -> str:
    return f"{short(entity)}的模板存好了：{_names(names, 12) or '没有字段'}。"


def removed(entity: str, *, starter_returns: bool) -> str:
    return f"{short(entity)}的模板删了，{'换回自带的' if starter_returns else '资料都还在'}。"


def ask_edit(entity: str, current: str | None) -> str:
    example = current or "名字: string\n数量?: integer\n标签?(array): string\n"
    lead = "现在的是这样，可以复制了改" if current else "比如"
    return f"把{short(entity)}的模板用 YAML 发给我，发文件也行。{lead}：\n\n{example[:3000]}\n{_MARKS}"


def _who(title: str) -> str:
    return "你" if title == SELF else short(title)


def expected(kind: str, choices: Sequence[str]) -> str:
    return f"{_names(choices)}之一" if choices else _KINDS.get(kind, kind)


def faults(title: str, missing: Sequence[str], wrong: Sequence[tuple[str, str]]) -> str:
    """`wrong` pairs a field with what it should be. The value is not repeated: it may be a secret."""
    parts = [f"还缺{_names(missing, 4)}"] if missing else []
    parts += [f"{short(name)}应该是{what}" for name, what in wrong[:2]]
    return _who(title) + "的" * (not missing) + "，".join(parts)


def quiet_line(text: str, *, strict: bool) -> str:
    return f"⚠️ 不符合模板：{text}（照样记下了）" if strict else f"{text}（/schema）"


def checked(total: int, rows: Sequence[tuple[str, bool]], broken: Sequence[str]) -> str:
    """Each row is a note's faults, and whether they fail it."""
    head = f"检查了 {total} 条，{len(rows)} 条要补一补：" if rows else f"检查了 {total} 条，都符合模板 👌"
    lines = [f"{'⚠️' if failed else '·'} {text}" for text, failed in rows]
    return "\n".join([head, *listed(lines, 10), *listed(broken, 3)])


def unchecked(path: str, line: int | None) -> str:
    return f"⚠️ {short(path, 60)}{f' 第 {line} 行' if line else ' '}写得不对，没法检查"


def fill(title: str, name: str, *, missing: bool) -> str:
    return f"{'补' if missing else '改'}{short(title, 10)}的{short(name, 10)}"


def ask_value(title: str, name: str) -> str:
    if name in _VERBS:
        return _VERBS[name].format(_who(title), "哪里" if name.endswith("于") else "什么") + "？"
    return f"{_who(title)}的{short(name)}是？"


def ask_again(name: str, what: str) -> str:
    return f"{short(name)}应该是{what}，再说一次？"


def statement(title: str, name: str, value: str) -> str:
    """A filled-in field, as the user might have said it."""
    return _VERBS[name].format(title, value) if name in _VERBS else f"{title}的{name}是{value}"
