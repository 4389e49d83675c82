"""Reading a message so that every word is accounted for. Nothing here knows the dialogue.

`spans` and `neighbours` give each word a kind, from `vocabulary.yaml` and the space's names.
`clauses` sets remarks aside and cuts where a new request starts. `details` reads a clause's rooms,
times and people, and `intent` what it asks for. `request` applies negations and corrections, and
`moves` tells which booking from where to.
"""
