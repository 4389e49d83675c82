"""sql_agent's rules: `question` reads what is asked, `query` writes the SQL, `answer` runs it."""

from reservo.scripted.script import Rules
from reservo.scripted.sql.answer import reply
from reservo.scripted.sql.phrases import REASON
from reservo.scripted.sql.question import claims, follows_up

RULES = Rules(claims, reply, REASON, follows_up)
