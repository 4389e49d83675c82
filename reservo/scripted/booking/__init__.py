"""booking_agent's rules.

Start at `turn`. `parts` cuts a message into requests, and `understand` reads each as an `Ask`.
`dialogue` merges that with what was said before into a `Draft`. `rooms` or `changes` calls the
tools for it, and `wording` puts their results into the member's language with `phrases`.
"""

from reservo.scripted.booking.turn import reply

__all__ = ["reply"]
