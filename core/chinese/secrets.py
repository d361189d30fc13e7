"""Passwords, PINs, and ID and card numbers: finding them, and hiding them from other services."""

import re
from collections.abc import Iterator, Mapping

from core.chinese.normalise import normalise
from core.model.times import Span

_PASSWORDS = (
    "密码 口令 密钥 秘钥 密保 助记词 安全码 验证码 解锁码 门禁码 开门码 恢复码 激活码 授权码 pin码 puk码"
)
_LATIN_PASSWORDS = "password passcode passwd pwd pin puk cvv cvc token secret apikey api.key"
_NUMBERS = "身份证 护照号 卡号 证件号 证号 社保号 银行账号 银行账户 银行卡 信用卡 储蓄卡 借记卡"

_PASSWORD_CUE = re.compile(
    "|".join(_PASSWORDS.split()) + rf"|(?<![a-z])(?:{'|'.join(_LATIN_PASSWORDS.split())})(?![a-z])"
)
_NUMBER_CUE = re.compile("|".join(_NUMBERS.split()))
_SPOKEN_DIGITS = "[零〇一二两三四五六七八九幺洞]"
_CODE = re.compile(
    rf"[!-+\--~]+(?: \d{{2,6}}(?![\d点号月:]))*|{_SPOKEN_DIGITS}{{4,}}|[四六八]个{_SPOKEN_DIGITS}"
)
_NUMBER = re.compile(r"[a-z]{0,2}\d(?:[ -]?\d){5,24}x?")
_IN_WORDS = re.compile(r"(?:就是|还是|是|为|[改换设]置?[成为]了?|:) ?([^\s,。;!?]{2,40})")
_NOT_AN_ANSWER = re.compile("多少|什么|啥|几|哪|不是|[吗呢]$|[错对]的")
_UNLABELLED = re.compile(
    r"(?<![a-z\d])(?:\d{6}(?:19|20)\d\d[01]\d[0-3]\d{4}[\dx]|[3-6]\d{3}(?:[ -]?\d{4}){3}(?:[ -]?\d{1,3})?"
    r"|(?:sk-|ghp_|xox[bp]-)[a-z\d_-]{12,})(?![a-z\d])"
)
_ANY_SIGN = re.compile("|".join([*_PASSWORDS.split(), *_NUMBERS.split(), r"[a-z]{2}|\d{4}"]))
_MEASURE = re.compile(r"[\d:.]+ ?(?:[点号月日年天位个次块元楼层周]|分钟|小时|[ap]m\b)")
_SENTENCE_END = re.compile(r"[。;]")
_REACH = 24
_SHORTEST = 3


def secret_spans(text: str) -> list[Span]:
    """Where the secrets are, in order, with no overlaps."""
    plain = normalise(text)
    if not _ANY_SIGN.search(plain):
        return []
    found = [match.span() for match in _UNLABELLED.finditer(plain)]
    for cue in _PASSWORD_CUE.finditer(plain):
        found += _passwords(plain, *cue.span())
    for cue in _NUMBER_CUE.finditer(plain):
        number = _NUMBER.search(plain, cue.end(), cue.end() + 2 * _REACH)
        if number and number.start() - cue.end() <= _REACH // 3:
            found.append(number.span())
    spans: list[Span] = []
    for start, end in sorted(found):
        if spans and start < spans[-1][1]:
            spans[-1] = spans[-1][0], max(end, spans[-1][1])
        else:
            spans.append((start, end))
    return spans


def _passwords(plain: str, start: int, end: int) -> list[Span]:
    """The codes after a word such as 密码; failing that the words after 密码是, or the code before it."""
    if codes := list(_codes_after(plain, end)):
        return codes
    said = _IN_WORDS.match(plain, end)
    if said and not _NOT_AN_ANSWER.search(said[1]):
        return [said.span(1)]
    for code in _CODE.finditer(plain, max(start - 2 * _REACH, 0), start):
        link = plain[code.end() : start].lstrip(" ,这就")
        if link.startswith("是") and len(code[0]) > _SHORTEST and not code[0].isalpha():
            return [code.span()]
    return []


def _codes_after(plain: str, at: int) -> Iterator[Span]:
    stop = _SENTENCE_END.search(plain, at, at + _REACH)
    limit = stop.start() if stop else at + _REACH
    for code in _CODE.finditer(plain, at, at + 10 * _REACH):
        if code.start() > limit:
            return
        value = code[0].lstrip(":= ")
        start = code.end() - len(value)
        between = plain[at:start].strip(" :=")
        stated = not between or between.endswith(("是", "为", "成", "成了", "is"))
        measure = len(value) <= 5 and _MEASURE.match(plain, start) and not (stated and value.isdigit())
        if len(value) >= _SHORTEST and not measure and (stated or any(c.isdigit() for c in value)):
            yield start, code.end()


def find_secrets(text: str) -> list[str]:
    """Each secret once, as typed."""
    spans = secret_spans(text)
    return list(dict.fromkeys(text[start:end] for start, end in spans)) if spans else []


def mask(text: str) -> tuple[str, dict[str, str]]:
    """The text with a placeholder wherever a secret stands, and the secret behind each placeholder."""
    secrets = find_secrets(text)
    if not secrets:
        return text, {}
    mark = "SECRET"
    while mark in text:
        mark += "X"
    placeholders = {secret: f"[{mark}_{number}]" for number, secret in enumerate(secrets, 1)}
    return _swap(text, placeholders), {placeholder: secret for secret, placeholder in placeholders.items()}


def unmask(text: str, mapping: Mapping[str, str]) -> str:
    """Put the secrets back."""
    return _swap(text, mapping) if mapping else text


def _swap(text: str, swaps: Mapping[str, str]) -> str:
    longest_first = sorted(swaps, key=len, reverse=True)
    return re.sub("|".join(map(re.escape, longest_first)), lambda match: swaps[match[0]], text)
