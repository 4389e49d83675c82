"""Three small classifiers, learned from the labelled sentences in examples/.

cut    does a new request start at this comma or "and"?
label  what does this request ask for: book, move, policy...?
role   what part does this day, hour or room play: wanted, the old one, ruled out...?

`features` says what each looks at, `weights` applies them, and `teach` learns the weights.
"""

from reservo.scripted.learned.guessing import cut, guess, labels, roles

__all__ = ["cut", "guess", "labels", "roles"]
