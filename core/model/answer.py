"""The answer to a question, worded and ready to page."""

from pydantic import BaseModel

from core.model.plan import ContextPlan, Source


class Line(BaseModel):
    text: str
    source: Source
    group: str = ""
    """The heading that it stands under."""
    about: list[int] = []
    hidden: list[str] = []
    photo: str | None = None


class Answer(BaseModel):
    question: str
    """In full: a follow-up has what it left out filled in."""
    plan: ContextPlan
    heading: str = ""
    lines: list[Line] = []
    near: list[Line] = []
    """When nothing fits: what came closest. It is shown only on request."""
