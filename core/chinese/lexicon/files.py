"""Reading and checking the data files."""

from pathlib import Path
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict

from core.chinese.patterns import read_yaml

DATA = Path(__file__).parent / "data"

KindName = Literal[
    "supermarket", "convenience_store", "drugstore", "pharmacy", "cafe", "restaurant", "express_pickup",
    "market", "bakery", "bank", "post_office", "gas_station", "hardware_store", "bookstore", "pet_store",
    "florist", "laundry", "barber", "hospital",
]  # fmt: skip


def _split(value: object) -> object:
    return value.split() if isinstance(value, str) else value


def _words(value: object) -> object:
    """Words are separated by spaces; `~` stands for a space inside one."""
    return [word.replace("~", " ") for word in value.split()] if isinstance(value, str) else value


Words = Annotated[tuple[str, ...], BeforeValidator(_words)]
WordSet = Annotated[frozenset[str], BeforeValidator(_words)]
Kinds = Annotated[tuple[KindName, ...], BeforeValidator(_split)]


class Entry(BaseModel):
    """A file, or an entry in one. A misspelt key is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


FileT = TypeVar("FileT", bound=Entry)


def load(name: str, model: type[FileT]) -> FileT:
    """Read `data/<name>.yaml`. Callers cache what they build from it."""
    return model.model_validate(read_yaml(DATA / f"{name}.yaml"))
