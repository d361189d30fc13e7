"""Texts that are about something else, however much of the question they hold."""

from core.chinese.lexicon import categories, good, synonyms
from core.chinese.vocabulary import has, is_all, pattern
from core.planning.focus import Focus
from core.planning.people import is_known
from core.recall.matching import HINT, RELATED, SAME, Sought, are_siblings, has_uses
from core.recall.passages import Section

WHO_HAS_IT = "在谁(?:那|手|家)|借给谁|[被让]谁[借拿]|谁[借拿]走"
_NAMED_KIND = r"(?:小区|花园|公寓|大厦|广场|商场|医院|银行|酒店|[小中大]学|公园|[处科部](?=的))"
_CONTRASTS = ("东南西北", "左右", "前后", "早午晚", "白夜", "早夜", "男女", "主次", "冬夏", "内外", "公私")
_PREMISES = ("家里?|家中", "店里?|铺子|门店", "公司|单位|办公室|厂里", "宿舍|寝室", "学校|教室", "工作室")

_PAPERS = "[卡证票费课班]"

Forms = list[tuple[float, str]]


def is_rival(focus: Focus, sought: list[Sought], section: Section, forms: Forms) -> bool:
    """`forms` says how each sought term was found."""
    return (
        _other_model(focus, sought, section, forms)
        or _other_name(focus, section)
        or _other_premises(focus, section)
        or _opposite(sought, section, forms)
        or _other_paper(focus, sought, section, forms)
        or _other_fee(sought, section, forms)
        or _other_rate(sought, section, forms)
        or _sibling_subject(focus, sought, section, forms)
        or _same_frame(focus, sought, section, forms)
        or _something_else(focus, sought, section, forms)
    )


def _opposite(sought: list[Sought], section: Section, forms: Forms) -> bool:
    """东门 is not 西门, nor 白班 夜班."""
    return any(
        other + one.term.text[1:] in section.plain
        for one, (held, _) in zip(sought, forms, strict=True)
        if held < SAME and len(one.term.text) > 1 and not one.is_person
        for contrast in _CONTRASTS
        if one.term.text[0] in contrast
        for other in contrast
    )


def _other_paper(focus: Focus, sought: list[Sought], section: Section, forms: Forms) -> bool:
    """游泳卡 is not 健身卡 when only their last part is shared."""
    for one, (held, form) in zip(sought, forms, strict=True):
        term = one.term
        if not (focus.exact and form and is_all(_PAPERS, form) and term.text.endswith(form)):
            continue
        if len(term.text) > 2 and held <= RELATED and form in "证卡" and categories(term.text):
            return True
        kind = focus.text[: term.end - len(form)][-2:]
        before = section.plain[: section.plain.find(form)][-2:]
        if held < SAME or term.text == form:
            qualified = all(
                is_all("[一-鿿]{2}", text) and not has("<function>", text) for text in (kind, before)
            )
            related = any(strength >= SAME for strength, other in forms if other != form)
            if qualified and not related and are_siblings(kind, before):
                return True
    return False


def _other_fee(sought: list[Sought], section: Section, forms: Forms) -> bool:
    """物业费 is not 报名费."""
    return any(
        held <= RELATED
        and form == "费"
        and is_all(".{2,}费", one.term.text)
        and not any(char in section.plain for char in one.term.text[:-1])
        and not any(other >= SAME for other, _ in forms)
        for one, (held, form) in zip(sought, forms, strict=True)
    )


def _other_rate(sought: list[Sought], section: Section, forms: Forms) -> bool:
    """出勤率 is not 合格率."""
    return any(
        held < RELATED and len(one.term.text) > 2 and one.term.text[-1] == "率" and "率" in section.plain
        for one, (held, _) in zip(sought[-1:], forms[-1:], strict=True)
    )


def _sibling_subject(focus: Focus, sought: list[Sought], section: Section, forms: Forms) -> bool:
    """Question and text say the same of two of a kind: 托福考了多少, 雅思考了6.5."""
    if not sought or forms[0][0] > RELATED or sought[0].term.kind != "thing":
        return False
    term = sought[0].term
    follows = focus.text[term.end : term.end + 1]
    if len(term.text) < 2 or not follows.isalpha() or is_all("<function>", follows):
        return False
    ends = [at for at, char in enumerate(section.plain) if char == follows]
    return any(
        are_siblings(term.text, section.plain[end - size : end])
        for end in ends
        for size in (2, 3)
        if size <= end
    )


def _other_premises(focus: Focus, section: Section) -> bool:
    """The shop's wifi is not that of home."""
    if not focus.exact or focus.people:
        return False
    asked = next((one for one in _PREMISES if has(f"^(?:[我咱俺]们?)?(?:{one})", focus.text)), None)
    if asked is None or has(asked, section.plain):
        return False
    return any(has(f"^(?:<filler>|那个)*(?:[我咱俺]们?)?(?:{one})", section.plain) for one in _PREMISES)


def _same_frame(focus: Focus, sought: list[Sought], section: Section, forms: Forms) -> bool:
    """The question opens with a familiar thing, and the text says the very same of another."""
    if not sought or forms[0][0] >= HINT or focus.describes:
        return False
    term = sought[0].term
    if (
        term.kind != "thing"
        or len(term.text) < 2
        or not is_all("(?:我的?|家里的?)?", focus.text[: term.start])
    ):
        return False
    if len(focus.topic) < 3 and has(WHO_HAS_IT, focus.text):
        named = (form for one, form in zip(sought, forms, strict=True) if not has("借|拿|手", one.term.text))
        return all(held < HINT for held, _ in named)
    frame = focus.text[term.end : term.end + 2]
    if len(frame) < 2 or has("<wh>", frame) or not (is_known(term.text) or has_uses(term.text)):
        return False
    return any(
        word.tag.startswith("n") and section.plain.startswith(frame, word.end) for word in section.words
    )


def _something_else(focus: Focus, sought: list[Sought], section: Section, forms: Forms) -> bool:
    """Whether the text has a rival for a word that it lacks: 驾照 for 护照, or 门锁密码 for 邮箱密码."""
    found = [form for held, form in forms if held >= RELATED and form]
    for at, (wanted, (held, _)) in enumerate(zip(sought, forms, strict=True)):
        term = wanted.term
        asked = focus.exact or term in focus.topic[-1:]
        if held >= RELATED or term.kind != "thing" or term.weight < 1 or not asked:
            continue
        strangers = [
            word
            for word in section.words
            if not any(word.text in form or form in word.text for form in found)
        ]
        if focus.aspects and _is_ware(term.text) and any(_is_ware(word.text) for word in strangers):
            return True
        if any(len(word.text) > 1 and are_siblings(term.text, word.text) for word in strangers):
            return True
        later = zip(sought[at + 1 : at + 2], forms[at + 1 :], strict=False)
        heads = [
            form
            for one, (strength, form) in later
            if strength == 1 and form and one.term.start <= term.end + 1
        ]
        if at + 1 == len(forms):
            heads += [aspect.name for aspect in focus.aspects if aspect.strict]
        for head in heads:
            before = section.plain[: max(section.plain.find(head), 0)].removesuffix("的")
            if any(
                word.end == len(before)
                and (len(word.text) > 1 or word.tag.startswith("n"))
                and not word.tag.startswith(("r", "t", "d", "c", "x"))
                for word in strangers
            ):
                return True
    return False


def _is_ware(word: str) -> bool:
    return bool(good(word) or good(f"{word}子") or categories(word) & {"衣服", "家电", "数码"})


def _other_model(focus: Focus, sought: list[Sought], section: Section, forms: Forms) -> bool:
    """S2 is neither S3 nor S2 Pro, however alike the rest."""
    for one, (held, form) in zip(sought, forms, strict=True):
        if is_all(r"[a-z]+\d+[a-z\d]*", one.term.text):
            variant = pattern(" ?(pro|max|plus|mini|ultra|lite|air|[一-鿿]{2}版)").match(
                section.plain.partition(form or "\n")[2]
            )
            if not held or (variant and variant[1] not in focus.text):
                return True
    return False


def _other_name(focus: Focus, section: Section) -> bool:
    """人事处 is not 财务处, nor one named 小区 another, whatever else they have in common."""
    asked = pattern(rf"^(?:请问|去|到)?([一-鿿]{{2,5}}?)({_NAMED_KIND})").match(focus.text)
    if not asked or has("[我咱你的家这那哪]|<wh>|附近|楼下|门口", asked[1]) or asked[1][:2] in section.plain:
        return False
    if focus.people or any(other in section.plain for other in synonyms(asked[1] + asked[2])):
        return False
    told = pattern(rf"([一-鿿]{{2}}){asked[2]}").search(pattern("[那这]个").sub("", section.plain))
    return told is not None and not has("[我咱的家这那在去到]", told[1])
