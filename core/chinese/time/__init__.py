"""Times and cycles in everyday Chinese.

A text goes through these stages, each in a module of its own:

1. `tokens`: every word and number that could be part of a time. The words are in data/words.yaml and
   data/festivals.yaml; data/lookalikes.yaml says where they are not times.
2. `grammar` and `rules`: small rules make pieces of them, such as a day, a clock time or a length.
3. `phrases`, `merging` and `gathering`: pieces of one time come together, side by side or across clauses,
   guided by data/cues.yaml.
4. `moments` and `schedules`: the parts are put on the calendar, as seen from `now`.
"""

from core.chinese.recurrence import upcoming
from core.chinese.time.changes import find_duration, reschedule
from core.chinese.time.periods import find_period
from core.chinese.time.reading import find_times

__all__ = ["find_duration", "find_period", "find_times", "reschedule", "upcoming"]
