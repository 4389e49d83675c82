"""booking_agent's rules.

`parts` cuts a message into requests and `understand` reads each one. `dialogue` merges it with
what was said before into a draft, which `rooms` or `changes` acts on, in the words of `phrases`.
"""

from reservo.scripted.booking.turn import reply

__all__ = ["reply"]
