"""Read days, clock times and durations out of a chat message.

`vocabulary` rewrites both languages into one small set of words. The rules in `dates`, `days`,
`clock` and `lengths` turn runs of those words into values, which `combine` joins into readings.
"""

from reservo.language.when.combine import read_when, unreadable
from reservo.language.when.reading import Reading

__all__ = ["Reading", "read_when", "unreadable"]
