"""Read days, clock times and lengths out of a chat message.

`vocabulary` translates both languages into one small set of words. The rules in grammar.txt turn
those into the values of `days` and `times`, with the functions in `dates`, `series` and `clock`.
`leftovers` rejects whatever was read only in part, and `combine` joins the rest into readings.
"""

from reservo.language.when.days import Dates, add_months, around
from reservo.language.when.find import Found, find_when, read_when
from reservo.language.when.reading import Period, Reading
from reservo.language.when.series import Repeat
from reservo.language.when.vocabulary import is_time_word, time_word

__all__ = [
    "Dates",
    "Found",
    "Period",
    "Reading",
    "Repeat",
    "add_months",
    "around",
    "find_when",
    "is_time_word",
    "read_when",
    "time_word",
]
