# The signs by which claiming.py tells a question about the records. grammar.yaml explains patterns.

# Any unknown word but the first, which has a capital anyway, unless a verb of ours follows it.
place_of_a_name: (?<=.) UNKNOWN|UNKNOWN (?=IS* (?:BOOKING|TAKINGS|SUM|VERSUS))

# Someone else's business, whatever else it says.
theirs:
  - OTHER                                        # can I…, what happens if…
  - (?:UNKNOWN .*){5}                            # another subject
  - ^ (?:MOST? FILTER:status|BOOKED (?!MEASURE:hours|NOUN:members)) (?!.* (?:TALLY|GROUP|VERSUS))   # an order
  - ^ NOUN:bookings NOUN:rooms                   # reserva la sala más usada
  - ^ (?!.* (?:TALLY|RANK|TAKINGS|GROUP)) .* ME (?!.* MEASURE:hours)   # my bookings
  - COUNT (?:NOUN:bookings IS* ME|ME NOUN:bookings) (?:IS|FILTER:moment)* $   # how many do I have?
  - ^ (?!.* (?:COUNT|AVERAGE|RANK BOOKED|TAKINGS|MEASURE:hours)) (?=.* ME) .* BOOKING   # how long is mine?
  - ^ (?!.* (?:NOUN:bookings|FILTER:member|AVERAGE|UNSUPPORTED|WHO|TAKINGS|GROUP:members))
    .* MEASURE:price|rate|seats                  # a quote, or about the rooms
  - ^ (?!.* (?:COUNT|NOUN:bookings|members|WITH AMOUNT|MEASURE:revenue|hours)) .* AMOUNT:hours   # Focus for 2 hours
  - ^ (?:SUM:money|WHICH|SHARE|IS)* MEASURE:fees (?:BY|LAST|MINUTES|NOT|BOOKING)* $   # the no-show fee
  - ^ IS* RANK MEASURE:hours (?:AVERAGE|PER_BOOKING)* $   # maximum hours per booking
  - ^ (?!.* (?:RANK|GROUP)) .* MEASURE:owed      # the statement has it
  - ^ IS WHO IS* (?:BOOKED|FILTER:room) (?!.* FILTER:weekday|tier)   # is anyone using the Studio?
  - NOUN:rooms|hours (?:WITH|IS)* NOT .* FILTER:start   # which room is not taken at 3?
  - ^ (?:WHICH IS* NOT|UNTIL WHICH NOUN:hours) BOOKED   # until when is it taken?

# Nothing but the records can answer these, so unknown words are left for the question back.
telling_words: ingres(os|ó|amos), factur(amos|ó|aron|ado), recaud(ación|amos|ó|ado), ganamos,
  ganancias, estadísticas, métricas, ocupación, revenue, income, turnover, takings, earnings,
  statistics, stats, metrics, median, occupancy
asks:
  - ^ (?!IS) .* (?:COUNT|SHARE) (?:FILTER|NOT|UNKNOWN){0,2} NOUN:bookings   # how many morning bookings
  - (?:COUNT|SHARE) (?:FILTER|NOT)* NOUN:members (?:IS* $|.* (?:BOOKING|TAKINGS|FILTER:tier|AMOUNT))
  - COUNT (?:MEASURE:hours|NOUN:rooms|days) .* IS .* (?:BOOKED|NOUN:bookings (?:FILTER|$))
  - AVERAGE .* (?:BOOKING|TAKINGS)               # the average booking
  - WHO .* (?:BOOKING|TAKINGS|MEASURE:owed) .* RANK   # who cancels the most
  - (?:LIST|WHICH|^) FILTER? NOUN:members (?:WITH|IS|NOT)* (?:BOOKED|AMOUNT)   # members with over $100
  - ^ (?:WHICH|LIST)* TABLES IS* $

# A policy says what happens. What did happen is in the records. A word or two may be unknown.
asks_of_the_past:
  - (?:TALLY|RANK|WHO|WHICH NOUN|GROUP|VERSUS) .* BOOKING   # which rooms were used
  - (?:TALLY|WHO|GROUP) .* (?:MEASURE:fees|spend|FILTER:room|tier|fee)   # how much did the pros save
  - (?:WHEN|^ IS) .? FILTER:member|room .* (?:BOOKED|FILTER:status|TAKINGS)   # has Tom booked it?
  - ^ FILTER:member IS* (?:BOOKED|TAKINGS)   # ¿Marta ha usado Focus?
  - WHEN .* NOUN:bookings FILTER:member          # when was the last booking of Tom's
  - BOOKING .* (?:TALLY|RANK|GROUP|VERSUS|MEASURE:price)   # what did cancellations cost
  - ^ (?:IS|LIST|FILTER)* NOUN:bookings (?:(?:IS|FILTER)* FILTER:period|FILTER+) $   # ¿hubo cancelaciones?
  - ^ SUM FILTER+ $                              # total Focus febrero
  - ^ IS FILTER:period (?:VERSUS|$)              # ¿cómo nos fue en febrero?

# These too may hold an unknown word or two, unless a policy has them.
asks_if_no_policy:
  - WHO .* BOOKING
  - WHICH NOUN:days IS FILTER:member .   # what days does Luis come
  - COUNT NOUN:members .* FILTER:period
  - (?:BOOKING|TAKINGS) .* TREND|TREND .* (?:NOUN:bookings|TAKINGS)
  - (?:TALLY|RANK|WHICH NOUN) .* (?:BOOKING|TAKINGS) .* (?:FILTER:member|period|GROUP)
  - (?:TALLY|RANK|WHICH NOUN) .* FILTER:member|room .* (?:BOOKED|TAKINGS)
  - (?:NOUN:bookings|TAKINGS) (?:FILTER|IS)* (?:GROUP|VERSUS|AMOUNT:length|money)
  - (?:NOUN .* MOST|LEAST) (?:BOOKED|NOUN:bookings|TAKINGS)   # the room with the most bookings
  - NOUN:bookings (?:.* COUNT|.* AVERAGE|MOST) $
  - (?:SHARE|AVERAGE) .* (?:BOOKED|MEASURE:hours)

# These need every word to be known.
asks_if_all_is_known:
  - ^ (?:LIST (?!GROUP)|MONEY|MEASURE|FILTER|SUM (?!IS))* GROUP (?!NEXT)   # hours by room
  - (?:SHARE|AVERAGE) .* (?:MEASURE|NOUN|BOOKING)|MEASURE .* (?:SHARE|AVERAGE)|MEASURE:owed
  - (?:TALLY|RANK|VERSUS) .* (?:BOOKED|NOUN:bookings|months|weeks|MEASURE:revenue|lost)
  - VERSUS MEASURE:hours|NOUN:members MEASURE:spend MOST
  - (?:COUNT|RANK) (?:IS|FILTER|NOT)* FILTER:status|tier   # how many were cancelled
  - WHICH (?:NOUN|FILTER) .* (?:BOOKED|FILTER:status|MEASURE:revenue)   # which rooms does Ana use
  - (?:BOOKING|MEASURE:revenue|hours|NOUN:days|months) .* (?:TALLY|RANK|VERSUS)
  - (?:TALLY|WHO|RANK NOUN:members) .* MEASURE:spend|fees (?!.* FILTER:room $)   # top spender
  - MEASURE:revenue|spend|hours|price .* BOOKING # the value of the cancelled bookings
  - TAKINGS .* (?:SUM|FILTER:member|period|moment|weekday)|FILTER .* MEASURE:revenue (?!ONLY)   # Focus sales
  - MEASURE:revenue FILTER
  - FILTER:member .* (?:MEASURE|SUM|VERSUS)      # Diego's total
  - (?:SUM|WHICH NOUN:tiers|MEASURE:hours BOOKED?) IS* FILTER:member (?!FILTER:member)
  - ^ (?:FILTER:room|tier|member|period)+ MEASURE:hours   # Focus hours
  - (?:COUNT|SUM (?<!SUM:money)|^) MEASURE:hours (?:IS|ME)* FILTER:room|tier|member (?!.* AMOUNT:money)
  - SUM (?<!SUM:money) MEASURE:hours|fees|^ MEASURE:fees+ FILTER:period|COUNT MEASURE:hours ME
  - (?<!NOUN:rooms IS) RANK NUMBER? (?:NOUN:members (?!FILTER:room)|NOUN:rooms BY)|^ MOST NUMBER NOUN:rooms   # top 3 members
  - NOUN:members .* (?:BOOKED|NOUN:bookings|FILTER:tier $|AMOUNT|RANK MEASURE:hours)
  - (?:FILTER:tier|LIST|BOOKED) NOUN:members (?:FILTER:period|$)   # the pro members
  - NOUN:rooms|days|months .* (?:IS .* NOUN:bookings|WITH AMOUNT:hours|AMOUNT:bookings|NOT .* BOOKING)
  - (?:WHICH|LIST) .* NOUN:bookings .* (?:FILTER:status|weekday|period|tier|AMOUNT|NOUN:members)
  - (?:WHICH|LIST) .* FILTER:status NOUN:bookings   # show the cancelled bookings
  - ^ IS? NOUN:bookings FILTER:weekday $         # bookings on Mondays
  - NOUN:bookings (?:WITH|IS)* AMOUNT            # bookings under an hour
  - WHICH NOUN:rooms IS+ AMOUNT:money $          # which rooms made over $500
  - WHEN IS FILTER:member NEXT NOUN:bookings
  - (?:FIRST|LAST) FILTER* NOUN:bookings (?!NOUN:days)

# Right after an answer, a message that fits one of these changes that question.
follow_up:
  - ^ AND (?!COUNT (?:NOUN:members|rooms IS* $|NOUN:bookings .* (?:FILTER|ALL_TIME|SUM)))   # and in March?
  - ^ (?!.* NOUN:members) .* THOSE                             # how many of those…
  - ^ (?:ONLY|BY|GROUP|EXCEPT|NOT|INCLUDING|VERSUS|FILTER|AMOUNT|SORTED) (?!.* (?:COUNT|SUM|WHICH|NOUN:bookings|(?<!BY) MEASURE))   # only Studio
  - ^ (?:COUNT|SUM) (?:IS|EXCEPT|NOT|BY)* FILTER (?:(?:AND|OR) FILTER)* $   # how many in Focus?
  - ^ (?!.* (?:NOUN|FILTER)) (?:WHICH|COUNT|SUM) .* RANK $     # which is lowest?
  - ^ (?:WHICH (?:NOUN:members|rooms|days)?|WHEN|SECOND|BY? MEASURE:hours|revenue) IS* $   # who? in which rooms?
  - ^ (?!.* FILTER:member) .* HE
no_follow_up:
  - OTHER|RULE|(?:UNKNOWN .*){3}
  - ^ AND* BOOKED
