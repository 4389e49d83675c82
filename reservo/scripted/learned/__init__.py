"""Five small classifiers, learned from the labelled sentences in sentences/.

cut    does a new request start at this comma or "and"?
label  what does this request ask for: book, move, policy...?
role   what part does this day, hour or room play: wanted, the old one, ruled out...?
reply  is this a yes to the card, a no, or neither?
topic  which house rule, or which part of the assistant, is this question about?

`features` says what each looks at, `weights` applies them, and `teach` learns the weights.
"""

from reservo.scripted.learned.guessing import LONGEST_GUESS, cut, guess, labels, reply, roles, topic

__all__ = ["LONGEST_GUESS", "cut", "guess", "labels", "reply", "roles", "topic"]
