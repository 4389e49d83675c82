# The signs by which claiming.py tells a question about the records. Each pattern stands under a
# message that it fits. grammar.yaml explains the notation.

# Someone else's business, whatever else it says.
theirs:
  what happens if I cancel: OTHER
  sing loudly about purple dancing penguins: (?:UNKNOWN .*){5}
  book the most popular room:
    ^ (?:MOST? FILTER:status|BOOKED (?!MEASURE:hours|NOUN:members))
    unless TALLY|VERSUS|WHO|NOUN:bookings (?:.* GROUP|IS* MEASURE)
  reserva la sala más usada: ^ NOUN:bookings NOUN:rooms
  show my bookings: ME (?!.* MEASURE:hours)  unless TALLY|RANK|TAKINGS|GROUP
  how many bookings do I have: COUNT (?:NOUN:bookings IS* ME|ME NOUN:bookings) (?:IS|FILTER:moment)* $
  cuánto dura mi reserva: ME  if BOOKING  unless COUNT|AVERAGE|RANK BOOKED|TAKINGS|MEASURE:hours
  which room is the cheapest:
    MEASURE:price|rate|seats
    unless NOUN:bookings|FILTER:member|AVERAGE|UNSUPPORTED|WHO|TAKINGS|GROUP:members
    unless ^ COUNT IS* AMOUNT|(?!SUM:money) SUM MEASURE:price FILTER:period? $
  how much is Focus for 2 hours:
    AMOUNT:hours  unless COUNT|NOUN:bookings|members|WITH AMOUNT|MEASURE:revenue|hours
  how much is the fee for a no-show:
    ^ (?:SUM:money|WHICH|SHARE|IS)* MEASURE:fees (?:BY|LAST|MINUTES|NOT|BOOKING)* $
  it's for 4 people: NUMBER NOUN:members  unless RANK|COUNT|AMOUNT
  who pays: ^ WHO IS* MEASURE:spend $
  maximum hours per booking: ^ IS* RANK MEASURE:hours (?:AVERAGE|PER_BOOKING)* $
  what does Luis owe: MEASURE:owed  unless RANK|GROUP   # the statement has it
  is anyone using the Studio: ^ IS WHO IS* (?:BOOKED|FILTER:room)  unless FILTER:weekday|tier
  which room is not taken at 3: NOUN:rooms|hours (?:WITH|IS)* NOT .* FILTER:start
  hasta qué hora está ocupada: ^ (?:WHICH IS* NOT|UNTIL WHICH NOUN:hours) BOOKED

# Nothing but the records can answer these, so unknown words are left for the question back.
telling_words: ingres(os|ó|amos), factur(amos|ó|aron|ado), recaud(ación|amos|ó|ado), ganamos,
  ganancias, estadísticas, métricas, ocupación, revenue, income, turnover, takings, earnings,
  statistics, stats, metrics, median, occupancy
asks:
  how many late cancellations: ^ (?!IS) .* (?:COUNT|SHARE) (?:FILTER|NOT|UNKNOWN){0,2} NOUN:bookings
  cuántos miembros nuevos hay este mes: COUNT NOUN:members .* FILTER:period
  cuántas orass hay reservadas: ^ COUNT .* IS .* BOOKED
  how many members have booked twice:
    (?:COUNT|SHARE) (?:FILTER|NOT)* NOUN:members (?:IS* $|.* (?:BOOKING|TAKINGS|FILTER:tier|AMOUNT))
  how many hours were booked:
    COUNT (?:MEASURE:hours|NOUN:rooms|days) .* IS .* (?:BOOKED|NOUN:bookings (?:FILTER|$))
  how long is the average booking: AVERAGE .* (?:BOOKING|TAKINGS)
  who cancels the most: WHO .* (?:BOOKING|TAKINGS|MEASURE:owed) .* RANK
  members with over $100: (?:LIST|WHICH|^) FILTER? NOUN:members (?:WITH|IS|NOT)* (?:BOOKED|AMOUNT)
  what is the biggest fee we have charged: UNSUPPORTED .* MEASURE:revenue|fees
  how many are happening now: UNSUPPORTED  if TALLY  unless FILTER:room|period
  how much do basic members bring in:
    SUM .* MEASURE:revenue  if FILTER:room|tier|period  unless AMOUNT|ME
  which tables are there: ^ (?:WHICH|LIST)* TABLES IS* $

# Rules and prices speak of "a booking". A question that adds up several is about the records.
plurals: bookings, reservations, reservas, reservaciones
asks_of_many:
  please total the amount invoiced across all the bookings: SUM|AVERAGE|GROUP|AMOUNT:money  unless ME

# A policy says what happens. What did happen is in the records. A word or two may be unknown.
asks_of_the_past:
  which rooms were used: (?:TALLY|RANK|WHO|WHICH (?:NOUN|IS FILTER)|GROUP|VERSUS) .* BOOKING
  how much did the pros save: (?:TALLY|WHO|GROUP) .* (?:MEASURE:fees|spend|FILTER:room|tier|fee)
  has Tom ever cancelled: (?:WHEN|^ IS) .? FILTER:member|room .* (?:BOOKED|FILTER:status|TAKINGS)
  Marta ha usado la Boardroom: ^ FILTER:member IS* (?:BOOKED|TAKINGS)
  what did cancellations cost us: BOOKING .* (?:TALLY|RANK|GROUP|VERSUS|MEASURE:price)
  hubo cancelaciones en febrero:
    ^ (?:WHICH|IS|LIST|FILTER)* NOUN:bookings (?:(?:IS|FILTER)* FILTER:period|FILTER+) $
  were any fees charged in February: MEASURE:fees .* FILTER:period
  con cuánto acabamos enero: TALLY .* FILTER:period  unless ME
  was February better than March: ^ IS FILTER:period (?:VERSUS|$)

# These too may hold an unknown word or two, unless a policy has them.
asks_if_no_policy:
  how many are early morning:
    ^ COUNT (?:MEASURE:hours? IS+ UNKNOWN?)? (?:AMOUNT:money|length|price|FILTER:start|weekday|moment)
  el socio que menos viene: NOUN:members WITH RANK
  who has never seen the Boardroom: WHO .* NOT .* FILTER:room
  who has the Studio tomorrow: (?!WHICH:any) WHO IS+ FILTER:room
  hours booked this week minus diego's:
    MEASURE:hours BOOKED|(?:MEASURE:hours|NOUN:bookings) .* EXCEPT UNKNOWN $
  how long does marta book on average:
    COUNT|AVERAGE|GROUP|WHICH NOUN .* RANK  if BOOKING|MEASURE:hours|length|spend
    unless ME|AMOUNT|NUMBER|MEASURE:spend $
  who has more hours than sofia: WHO .* MEASURE VERSUS UNKNOWN
  third most booked room: EXTREME BOOKED NOUN
  who books on Sundays: WHO .* BOOKING
  what days does Luis come: WHICH NOUN:days IS FILTER:member .
  do bookings go up in March: (?:BOOKING|TAKINGS) .* TREND|TREND .* (?:NOUN:bookings|TAKINGS)
  cuánto dejan entre Luis y Diego:
    (?:TALLY|RANK|WHICH NOUN) .* (?:BOOKING|TAKINGS) .* (?:FILTER:member|period|GROUP)
  which room does Marta use: (?:TALLY|RANK|WHICH NOUN) .* FILTER:member|room .* (?:BOOKED|TAKINGS)
  bookings by room: (?:NOUN:bookings|TAKINGS) (?:FILTER|IS)* (?:GROUP|VERSUS|AMOUNT:length|money)
  the room with the most bookings: (?:NOUN .* MOST|LEAST) (?:BOOKED|NOUN:bookings|TAKINGS)
  cancellations in March, how many: NOUN:bookings (?:.* COUNT|.* AVERAGE|MOST) $
  what share of the hours is Focus: (?:SHARE|AVERAGE) .* (?:BOOKED|MEASURE:hours)|^ AVERAGE MEASURE

# These need every word to be known.
asks_if_all_is_known:
  hours by room: ^ (?:LIST (?!GROUP)|MONEY|MEASURE|FILTER|SUM (?!IS))* GROUP (?!NEXT)
  average price: (?:SHARE|AVERAGE) .* (?:MEASURE|NOUN|BOOKING)|MEASURE .* (?:SHARE|AVERAGE)
  members by debt, highest first: MEASURE:owed
  the best month: (?:TALLY|RANK|VERSUS) .* (?:BOOKED|NOUN:bookings|months|weeks|MEASURE:revenue|lost)
  compare the hours of Focus and Studio: VERSUS MEASURE:hours
  do pro members spend more: NOUN:members MEASURE:spend MOST
  how many get cancelled: (?:COUNT|RANK) (?:IS|FILTER|NOT)* FILTER:status|tier
  which rooms get used: WHICH (?:NOUN|FILTER) .* (?:BOOKED|FILTER:status|MEASURE:revenue)
  which day is best: (?:BOOKING|MEASURE:revenue|hours|NOUN:days|months) .* (?:TALLY|RANK|VERSUS)
  the room with the fewest hours: NOUN .* RANK MEASURE:hours|spend|fees
  the lowest price paid: RANK MEASURE:price|length|hours .* (?:MEASURE:spend|NOUN:members|FILTER)
  top spender: (?:TALLY|WHO|RANK NOUN:members) .* MEASURE:spend|fees (?!.* FILTER:room $)
  the value of the cancelled bookings: MEASURE:revenue|spend|hours|price .* BOOKING
  spending in March: TAKINGS .* (?:SUM|FILTER:member|period|moment|weekday)
  Focus sales: FILTER .* MEASURE:revenue (?!ONLY)|MEASURE:revenue FILTER
  Diego's total: FILTER:member .* (?:MEASURE|SUM|VERSUS)
  todo menos Focus, cuánto da: EXCEPT FILTER .* SUM  unless AMOUNT|FILTER:start
  qué plan tiene Marta:
    (?:SUM|WHICH NOUN:tiers|MEASURE:hours BOOKED?) IS* FILTER:member (?!FILTER:member)
  Focus hours: ^ FILTER:room|tier|member|period+ MEASURE:hours
  horas de Studio:
    (?:COUNT|(?!SUM:money) SUM|^) MEASURE:hours (?:IS|ME)* FILTER:room|tier|member
    unless AMOUNT:money
  total penalties: (?!SUM:money) SUM MEASURE:hours|fees
  the earliest that a booking has started: AMBIGUOUS .* NOUN:bookings
  sum of all prices: SUM MEASURE:price FILTER:period? $
  does Tom have a booking in Studio: FILTER:member IS LIST? NOUN:bookings FILTER:room|status
  cuánto llevamos en marzo: SUM:money IS* FILTER:period|moment+ $
  the split of bookings between pro and basic: NOUN:bookings BETWEEN FILTER:tier|room
  who is in tonight after 6: (?!WHICH:any) WHO IS* FILTER+ FILTER:start|WHO NEXT
  which room has more hours than Focus: RIVAL
  número de clientes en Studio: COUNT NOUN:members FILTER:room $
  what has been spent on the Boardroom: ^ IS MEASURE:spend FILTER
  fees in March: ^ MEASURE:fees+ FILTER:period
  cuántas horas llevo: COUNT MEASURE:hours ME
  top 3 members: (?<!NOUN:rooms IS) RANK NUMBER? (?:NOUN:members (?!FILTER:room)|NOUN:rooms BY)
  who is the biggest user of the Boardroom: WHO .* RANK|RANK .* WHO
  top 2 rooms: ^ MOST NUMBER NOUN:rooms
  members without cancellations: NOUN:members .* (?:BOOKED|NOUN:bookings|FILTER:tier $|AMOUNT)
  the pro members: (?:FILTER:tier|LIST|BOOKED) NOUN:members (?:FILTER:period|$)|^ NOUN:members FILTER:room $
  days with more than one booking:
    NOUN:rooms|days|weekdays|months .*
    (?:IS .* NOUN:bookings|WITH AMOUNT:hours|AMOUNT:bookings|NOT .* BOOKING)
  list the bookings over $100:
    (?:WHICH|LIST) .* NOUN:bookings .* (?:FILTER:status|weekday|period|tier|AMOUNT|NOUN:members)
  show the cancelled bookings: (?:WHICH|LIST) .* FILTER:status NOUN:bookings
  bookings on Mondays: ^ IS? NOUN:bookings FILTER:weekday $
  bookings under an hour: NOUN:bookings (?:WITH|IS)* AMOUNT
  how many rooms make over $500: (?:WHICH|COUNT) NOUN:rooms (?:IS|TAKINGS)+ AMOUNT:money|revenue $
  when is Luis's next booking: WHEN IS FILTER:member (?:NEXT NOUN:bookings|BOOKED)
  the first booking in March: (?:FIRST|LAST) FILTER* NOUN:bookings (?!NOUN:days)

# These are no follow-ups, even if they fit `leans_back` in grammar.yaml.
no_follow_up:
  and can I cancel: OTHER|RULE
  and does it come with decent coffee: (?:UNKNOWN .*){3}
  and book it: ^ AND* BOOKED
  thanks, that is all:
    ^ (?:AND|IS|WITH|NOT|UNKNOWN|ME|SAME|ONE|NOTHING|CHATTER|MORE|MOST:more|WHICH)* $
    unless ^ (?!AND:comma) AND (?:NOT? UNKNOWN+|ME) $|^ WHICH IS+ UNKNOWN $
  is there parking on Sundays:
    UNKNOWN  unless ^ (?:AND|ONLY|EXCEPT|NOT|BY|INCLUDING|VERSUS|FILTER)|THOSE|HE|GROUP|EXCEPT FILTER
    unless ^ WHICH IS+ UNKNOWN $|^ SORTED
  by the way, is there parking: ^ AND:comma .* UNKNOWN  unless GROUP|THOSE|AND .* AND|ONLY|EXCEPT
  when is my next: ME .* (?:FILTER|NEXT)  unless ^ AND|ONLY|EXCEPT|THOSE
  how much is it for 3 hours: ^ SUM:money .* AMOUNT:hours
