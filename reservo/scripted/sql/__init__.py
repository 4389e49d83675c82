"""sql_agent's rules: a small grammar from a question to its SQL. Start reading at `answer`.

words        "revenue except Focus by month"  →  MEASURE:revenue EXCEPT FILTER:room BY NOUN:months
conditions   dates, times and amounts become FILTER pieces too
question     takes every piece that it can place; with one left over, the agent asks back
query        writes the SQL, and `wording` says what it counted
"""

from reservo.scripted.script import Rules
from reservo.scripted.sql.answer import reply
from reservo.scripted.sql.claiming import asks_for_figures, claims, follows_up
from reservo.scripted.sql.pieces import data
from reservo.scripted.voice import Phrase

__all__ = ["RULES", "asks_for_figures"]

RULES = Rules(claims, reply, Phrase(*data("phrases")["reason"]), follows_up)
