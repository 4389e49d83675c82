"""A model that does as the test says, so that these tests do not depend on wording."""

from collections import deque

from sqlalchemy import text

from reservo.engine import Reply


class Puppet:
    name = "puppet"

    def __init__(self):
        self.replies, self.requests = deque(), []

    def will_call(self, name, **arguments):
        block = {"type": "tool_use", "id": "same", "name": name, "input": arguments}
        self.replies.append(Reply([block], "tool_use"))

    def will_say(self, words):
        self.replies.append(Reply([{"type": "text", "text": words}], "end_turn"))

    def stream(self, request):
        self.requests.append(request)
        yield from ()
        if not self.replies:
            self.will_say("Vale.")
        return self.replies.popleft()


def of_type(events, kind):
    return [event for event in events if event.type == kind]


def use(chat, name, **arguments):
    """Have the model call one tool, and return its output."""
    chat.model.will_call(name, **arguments)
    return of_type(chat.send("Otra petición"), "tool_result")[0].output


def sql(chat, statement):
    with chat.assistant.db.write() as connection:
        result = connection.execute(text(statement), {"space": chat.conversation.space_id})
        return [tuple(row) for row in result] if result.returns_rows else None
