"""The two ends that many rules of `acts` come to: a fact with its claims, or a deed of some kind."""

from core.extraction import (
    appointments,
    shopping,
    tense,
    tidy,
)
from core.extraction.claims import claims_in
from core.extraction.phrase import Phrase
from core.extraction.reading import Act, Reading


def as_fact(r: Reading) -> Act:
    """A date that will not go stale may be the very value: 保修期到2028年5月."""
    lasting = r.when is not None and not tense.is_deictic(r.when)
    r.claims = claims_in(Phrase.of(tidy.statement(r.clause.said).typed) if lasting else r.body)
    return Act.FACT


def as_deed(r: Reading) -> Act:
    """An appointment, a purchase or some other task."""
    if r.when and r.when.kind == "moment" and appointments.is_appointment(r):
        return Act.APPOINTMENT
    items = shopping.bought(r.deed, in_shop=bool(r.place and r.place.kinds))
    if items is None:
        return Act.TASK
    r.items = items
    return Act.PURCHASE
