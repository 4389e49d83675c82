"""booking_agent's rules. Start at `turn`.

`route` cuts a message into requests, and `label` says what each asks for, helped by `votes`.
`replies` tells a yes or a no with a story around it, before any agent is asked.
`talk` is what the dialogue has open, and `follow` and `merge` give it first claim on a bare detail.
`own` finds the bookings that are meant. `rooms`, `quoting`, `book`, `repeating`, `listing`,
`moving`, `cancelling` and `desk` call the tools, and `wording` puts their results into words.
"""

from reservo.scripted.booking.turn import reply

__all__ = ["reply"]
