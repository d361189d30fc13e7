"""Cutting a long text down to the clauses that answer."""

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
        subject = [form for form in things if form in clauses[0]]
    picked = _pick(focus, clauses, found, subject)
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
    return picked | {
        at + 1 for at in picked if at + 1 < len(clauses) and _runs_on(focus, *clauses[at : at + 2])
    }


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
