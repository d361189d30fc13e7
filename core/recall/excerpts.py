"""Cutting a long text down to the clauses that answer."""

import re

from core.chinese.normalise import normalise
from core.chinese.vocabulary import has
from core.planning.focus import Focus, Term
from core.recall.matching import HINT
from core.recall.owners import unasked_secrets
from core.recall.passages import sections
from core.recall.ranking import Hit, Query, gives_in

_SHORT = 34
"""A text of at most this many characters is shown whole."""
_LONGEST = 120
_STATES = "则|均|约|仅|分别|[是为达在于有叫]|位于|设[在于]|:| ?\\d"
LOOSE = ("职务", "单位", "爱好", "老家")
"""Attributes whose values have no shape, so that any clause with a cue may be the one."""


def excerpt(query: Query, hit: Hit) -> str:
    """The part of a text that answers, led by whom or what it is about."""
    section, focus = hit.section, query.focus
    withheld = unasked_secrets(focus, section, theirs=bool(hit.owner))
    if 0 < len(withheld) < len(section.clauses):
        return _around("，".join(one for at, one in enumerate(section.clauses) if at not in withheld), [])
    if len(hit.entry.text) <= _SHORT and len(sections(hit.entry.text)) == 1:
        return hit.entry.text
    clauses = [normalise(clause) for clause in section.clauses]
    found = [
        (term, form)
        for term, (held, form) in zip(focus.terms, hit.forms, strict=True)
        if held >= HINT and form
    ]
    # The subject is a person, or what the opening clause names. The rest of the question picks the clause.
    subject = [form for term, form in found if term.kind == "person"]
    things = [form for term, form in found if term.kind != "person" and term.weight == 1]
    if not subject and (focus.aspects or any(form not in clauses[0] for form in things)):
        # In X的Y, Y is what is asked, wherever it stands.
        asked = [form for term, form in found if "的" in focus.text[: term.start] and not focus.aspects]
        subject = [form for form in things if form in clauses[0] and form not in asked]
    picked = _pick(focus, clauses, found, subject)
    if len(section.text) <= _LONGEST and not _says_all(focus, clauses, picked, found, subject):
        picked = set(range(len(clauses)))
    if focus.wanted == "person" and section.subjects:
        picked.add(0)
    text = _around("，".join(section.clauses[at] for at in sorted(picked)), [form for _, form in found])
    unnamed = [(section.plain.find(form), len(form)) for form in subject if form not in normalise(text)]
    label = "".join(section.text[at : at + size] for at, size in sorted(unnamed)[:4])
    return f"{label}：{text}" if label and 0 not in picked else text


def _pick(focus: Focus, clauses: list[str], found: list[tuple[Term, str]], subject: list[str]) -> set[int]:
    if not (focus.aspects or focus.wanted or any(form not in subject for _, form in found)):
        return set(range(len(clauses)))

    def points(clause: str) -> float:
        named = (
            term.weight / (4 if form in subject else 1) * (3 if _is_counted(focus, term) else 1)
            for term, form in found
            if form in clause and term.kind != "person"
        )
        told = (
            (0.7 + 0.8 * one.strict + 0.5 * (one.name in clause)) * one.told_in(clause)
            for one in focus.aspects
        )
        # 个 counts anything, so the thing counted picks the clause.
        given = (0.9 if focus.unit not in ("", "个") else 0.6) * (
            gives_in(focus, clause) and not focus.aspects
        )
        return sum(named) + sum(told) + given

    scores = [points(clause) for clause in clauses]
    enough = max(scores) - 0.2
    picked = {at for at, score in enumerate(scores) if score >= enough}
    for aspect in focus.aspects:
        if not any(aspect.told_in(clauses[at]) for at in picked):
            picked.update([at for at, clause in enumerate(clauses) if aspect.told_in(clause)][:1])
        if aspect.name in focus.text and not any(aspect.name in clauses[at] for at in picked):
            picked.update([at for at, clause in enumerate(clauses) if aspect.name in clause][:1])
        if aspect.name in LOOSE:
            picked.update(at for at, clause in enumerate(clauses) if aspect.told_in(clause) == 1)
    return picked | {
        at + 1 for at in picked if at + 1 < len(clauses) and _runs_on(focus, *clauses[at : at + 2])
    }


def _says_all(
    focus: Focus, clauses: list[str], picked: set[int], found: list[tuple[Term, str]], subject: list[str]
) -> bool:
    """Whether the picked clauses plainly hold the answer. A few words too many beat the wrong few."""
    shown = ",".join(clauses[at] for at in sorted(picked))
    things = [(term, form) for term, form in found if term.kind != "person"]
    if leans_on_the_rest(shown) or any(form not in shown + "".join(subject) for _, form in things):
        return False
    if focus.aspects:
        # 学生的票价 may be in the clause after the one that says 票价.
        narrowed = [form for _, form in things if form not in shown and form not in clauses[0]]
        told = all(aspect.told_in(shown) == 1 for aspect in focus.aspects)
        return told and not narrowed and (len(picked) > 1 or _is_alone(focus, clauses, things))
    if not things or len(found) < len(focus.topic):
        return False
    stated = re.search(f"{re.escape(things[-1][1])}(?:{_STATES})[^,]", shown) is not None
    if focus.wanted == "number":
        return gives_in(focus, shown) and (stated or sum(gives_in(focus, one) for one in clauses) == 1)
    return stated


def _is_alone(focus: Focus, clauses: list[str], things: list[tuple[Term, str]]) -> bool:
    """Whether one clause gives the attribute, or else the question's words have told which."""
    telling = [one for one in clauses if all(aspect.told_in(one) == 1 for aspect in focus.aspects)]
    return len(telling) < 2 or len(things) + len(focus.people) >= len(focus.topic)


def leans_on_the_rest(plain: str) -> bool:
    """那里是她的故乡 and 如需开启 say nothing without their neighbours."""
    return has(
        "那[里儿]|这[里儿一项门]|此[地项]|[于对乐以]此|[这那也便就正]?[是成为][^,]{0,12}的(?:故乡|家乡|老家|爱好|乐趣)$"
        "|^(?:如[需果遇]|若|凡|为了?[保便使])[^,]*$|(?:方面|之[余外后]|时)$",
        plain,
    )


def _is_counted(focus: Focus, term: Term) -> bool:
    """名额 in 多少个名额."""
    return has("(?:多少|几)(?:<measure>)?$", focus.text[: term.start])


def _runs_on(focus: Focus, clause: str, following: str) -> bool:
    """电池方面，… and 爱好广泛，尤其… only announce what follows."""
    return (
        has("(?:方面|之余|时间|广泛|很多|如下)$", clause)
        or has("^(?:尤其|特别|以及|也|还|并|分别|即|包括|其中)", following)
        or (focus.wanted is not None and not focus.aspects and not gives_in(focus, clause))
    )


def _around(text: str, forms: list[str]) -> str:
    """Of one very long clause, the stretch where the words are."""
    if len(text) <= _LONGEST:
        return text
    plain = normalise(text)
    start = min((plain.find(form) for form in forms if form in plain), default=0)
    start = start if start + 20 > _LONGEST else 0
    return f"{'…' * bool(start)}{text[start : start + _LONGEST]}…"
