"""The short names of triggers, as `kept extract` and exported notes show them."""

from datetime import datetime

from core.model.cycle import Cycle, in_largest_unit
from core.wording.times import UNITS


def moment(at: datetime, *, ahead: bool) -> str:
    return f"{at.month}月{at.day}日 {at:%H:%M}{' 提前提醒' * ahead}"


def cycle(repeat: Cycle) -> str:
    amount, unit = in_largest_unit(repeat.fuzzy) if repeat.fuzzy else (repeat.interval, repeat.unit)
    every = UNITS[unit] if amount == 1 else f"{amount}{UNITS[unit]}"
    return f"大约每{every}" if repeat.fuzzy else f"每{every}"


def place(name: str, *, nearby: bool, leaving: bool = False) -> str:
    return f"离开{name}时" if leaving else f"到{name}{'附近' * nearby}时"


def person(name: str, *, day_before: bool) -> str:
    return f"见{name}的前一天" if day_before else f"见到{name}时"
