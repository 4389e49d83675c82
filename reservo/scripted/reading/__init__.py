"""Reading a message so that every word is accounted for.

`first_pass` and `neighbours` give each word a kind, from `vocabulary.yaml` and the space's names.
`slips` puts "at 10, sorry, 11" right. `roles` says what part each detail plays, and finds the
weighty words that are left over. `details` reads rooms, times and people, and `request` sorts them
into wanted, old and ruled out.
"""
