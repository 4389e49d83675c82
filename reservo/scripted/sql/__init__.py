"""sql_agent's rules: a small grammar from a question to its SQL. Start reading at `answer`.

claiming     helps to tell whether a message is a question about the records
words        "revenue except Focus by month"  →  MEASURE:revenue EXCEPT FILTER:room BY NOUN:months
conditions   dates, times and amounts become FILTER pieces too
message      runs those two, on all of a message but its asides
grammar      joins a follow-up to its question, and puts every piece that it can in a `question`
filters      does that for the conditions. With any piece left over, the agent asks back
query        writes the SQL, and `wording` says what it counted
"""

from reservo.scripted.script import Rules
from reservo.scripted.sql.answer import reply
from reservo.scripted.sql.claiming import claims, leans_back, reads_whole
from reservo.scripted.sql.pieces import data
from reservo.scripted.voice import Phrase

__all__ = ["RULES", "leans_back", "reads_whole"]

RULES = Rules(claims, reply, Phrase(*data("phrases")["reason"]))
