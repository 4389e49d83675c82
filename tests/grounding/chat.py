"""Builds a conversation's log, one step at a time."""

from reservo.engine.events import Decision, Proposal, Text, ToolCall, ToolResult, UserMessage
from reservo.engine.log import Log
from reservo.grounding import check_answer

NO_SHOW = "Si no llegas en 30 minutos, se cobra el 50% del precio."
ROOMS = [
    {"id": 71, "name": "Focus", "seats": 2, "hourly_cents": 2500},
    {"id": 72, "name": "Studio", "seats": 6, "hourly_cents": 4000},
    {"id": 73, "name": "Boardroom", "seats": 12, "hourly_cents": 8000},
]


class Chat:
    def __init__(self):
        self.log = Log()

    def user(self, text):
        self.log.add(UserMessage(text=text))
        return self

    def tool(self, name, output, is_error=False, **given):
        call = self.log.add(ToolCall(agent="a", name=name, input=given))
        self.log.add(
            ToolResult(agent="a", name=name, call=call.seq, output=output, is_error=is_error)
        )
        return self

    def quote(self, cents=6000, hours=3):
        return self.tool("get_quote", {"price_cents": cents}, room="Focus", hours=hours)

    def policy(self, text=NO_SHOW):
        return self.tool("search_docs", {"results": [{"text": text}]}, query="no-show")

    def rooms(self):
        return self.tool("list_rooms", {"rooms": ROOMS})

    def sql(self, query, columns, rows):
        output = {"columns": columns, "rows": rows, "truncated": False}
        return self.tool("run_sql", output, query=query)

    def propose(self, action, status=None, room="Focus", **details):
        terms = {"start": "2026-03-05T10:00", "hours": 3, "price_cents": 6000, "fee_cents": 0}
        proposal = self.log.add(Proposal(action=action, room=room, **terms))
        if status:
            self.log.add(
                Decision(proposal=proposal.seq, status=status, booking_id=21, details=details)
            )
        return self

    def answer(self, words, **fields):
        text = Text(agent="a", text=words, **fields)
        return text, check_answer(text, self.log.events)

    def statuses(self, words, **fields):
        return {figure.text: figure.status for figure in self.answer(words, **fields)[0].figures}

    def claims(self, words):
        return [g.data["action"] for g in self.answer(words)[1] if g.name == "unconfirmed_claim"]
