# How a row of pieces is rewritten, from the words of vocabulary.yaml to the parts of a query.
#
# Each rule stands under a question that needs it, and the rules of a list run once each, in order:
#
#     a question:
#       PATTERN => RESULT  if PATTERN  unless PATTERN
#
# A pattern is a regular expression in which KIND, KIND:value or KIND:one|another matches one piece.
# In a result, $0 is what matched, $1 its first brackets, and $1>GROUP those turned into a GROUP.
# `if` and `unless` look at the whole question. In an example, ">" comes before a follow-up.
# AMBIGUOUS has no place in a query, so it stops it. A value written a/b has two readings.

# Names that any pattern may use.
classes:
  EXTREME: MOST|LEAST
  RANK: MOST|LEAST|SORTED
  TALLY: COUNT|SUM|SHARE|AVERAGE
  WHO: WHICH NOUN:members
  BOOKING: BOOKED|NOUN:bookings|FILTER:status
  TAKINGS: MEASURE:revenue|total|spend|lost
  THING: NOUN:members|rooms|tiers|statuses|days|dates|weekdays|weeks|months|years|hours
  SMALL: GLUE|LAS|ONE|FROM|TO
  ARTICLE: GLUE:the|LAS
  HEAD: TALLY|MEASURE:revenue
  CHAT: SMALL|(?!UNKNOWN:name) UNKNOWN|ME|WOULD|OTHER|SPEAKER|PURPOSE|IS|AND|IF|ON
  ASKS_WHICH: BY|EACH|WHICH|COUNT

# 1. Before numbers and dates are read, while the small words are still there.
phrases:
  # Lead-ins and fillers
  profe dice que saque el promedio de precio:
    ^ CHAT* (?:SPEAKER|PURPOSE) (?:CHAT|WHICH (?!NOUN))*? (?=COUNT|WHICH NOUN|ARTICLE GLUE* HEAD) =>
  be a darling and dig out the revenue:   # whatever leads up to the first article
    ^ (?!GLUE:in|the|FROM|WITH|UNKNOWN AND) (?:(?!ARTICLE) CHAT)+ (?=ARTICLE GLUE* HEAD) =>
  ejercicio 2, cuántas reservas hay:
    ^ PURPOSE NUMBER =>
  for my thesis I need Focus revenue:
    ^ (?:SMALL|ME|AND|SPEAKER)+ PURPOSE+ =>
  revenue by room for the board deck:
    (?:SMALL|ME)+ UNKNOWN? DOCUMENT+ =>
  a partir del 1 hasta el 5 de marzo:
    SINCE (?=(?:SMALL|NUMBER|UNKNOWN|FILTER:weekday){1,5} (?:UNTIL|TO)) => FROM
  revenue from March 3 on:
    ON (?=AND|$) => OR_MORE:>=  if FROM
  bookings on Mondays:
    ON => GLUE
  revenue, cancellations aside:
    (?:NUMBER NOUN:bookings GLUE:the)? (NOUN:bookings? FILTER (?:(?:AND|OR) GLUE? FILTER)*)
    NOUN? IS? ASIDE => EXCEPT $1  unless EXCEPT
  leaving Focus aside, what is the revenue:
    ASIDE =>  if EXCEPT
  how many bookings, cancelled ones too:
    FILTER:status (?:GLUE|NOUN:bookings)* ALSO|ALSO (?:SMALL|NOUN:bookings)* FILTER:status
    => FILTER:any_status
  also show revenue:
    ALSO =>
  how many bookings end by noon:
    BY (?=NUMBER HALF) => UNTIL
  qué socios no han cancelado nunca:
    (NOT (?:IS|BOOKED|FILTER:status|GLUE)+ (?:GLUE|FILTER|NOUN)*) NEVER (?!IS|BOOKED|FILTER:status)
    => $1
  quién nunca reservó la Boardroom:
    NEVER => NOT
  nadie ha usado la Boardroom:
    ^ (?:AND|GLUE|IS)* NOBODY => ANYONE
  which room has nobody booked:
    NOBODY => NOT
  the earliest that a booking starts:   # by the clock, which no query here orders by
    (?:FIRST:hour|LAST:hour) => $0>AMBIGUOUS  if STARTS|ENDS|MEASURE:hours|NOUN:hours
  when do people book most:
    WHEN => WHICH NOUN:weekdays/hours MOST  if USUALLY|BOOKED (?:MOST|MORE)|MOST BOOKED
    unless NOUN:days|weekdays|hours|months|weeks
  which members have nothing coming up:
    NOTHING => NOT NOUN:bookings  unless NOT|NEVER
  qué socios no reservaron nada:
    NOTHING =>
  make it 2pm:
    ^ (?:AND|NOT)* MAKE => OTHER
  how much did the Boardroom make:
    MAKE => EARNED
  how long do people usually book for:
    USUALLY => AVERAGE  if MEASURE:length|price|spend  unless RANK|MORE|LESS|AVERAGE
  when does Marta usually book:
    USUALLY =>
  how much would the cancelled bookings have made:
    WOULD => MEASURE:lost  if FILTER:status  unless NOT|EXCEPT|ME
  how many bookings were made by someone other than Marta:
    ((?:COUNT|SUM|SHARE) .*) ANYONE => $1
  did anyone cancel in March:
    ANYONE => WHICH:any NOUN:members
  revenue if you leave out Marta:
    IF =>  if EXCEPT|INCLUDING|ONLY
  no, Studio:
    ^ NOT AND => AND

  # Numbers and comparisons with them
  and over 2 hours:
    ^ OR_MORE:>= => AND COMPARE:>
  the three cheapest bookings:
    (?<=GLUE|LAS) (NUMBER) (EXTREME) => $2 $1
  a las dos y media:
    (?<=NUMBER|MEASURE:hours|PER_HOUR) AND AVERAGE (?!MEASURE) => UNKNOWN
  bookings Monday to Wednesday:   # of this week, or of every week?
    FILTER:weekday (?:TO|UNTIL) GLUE? FILTER:weekday => $0>AMBIGUOUS
  qué porcentaje acaba cancelado:
    ENDS (?=FILTER:status) => IS
  how many bookings start past 6pm:
    FILTER:moment (?=NUMBER (?:HALF|$)) => AFTER
  who has 3 or fewer bookings:
    (NUMBER) (OR_MORE) (?=FILTER:status|MEASURE:hours|seats|NOUN:bookings) => $2>COMPARE $1
  bookings above the average price:
    (MORE|LESS|COMPARE) ((?:THAN|SMALL)+)
    (?:AVERAGE MEASURE:price|length|MEASURE:price|length AVERAGE) => $1 $2 AVERAGE
  bookings of more than $100:
    MORE (?:THAN|FROM|TO|WHICH) (?=(?:LAS|GLUE)? (?:NUMBER|MONEY|ONE|AVERAGE)) => COMPARE:>
  reservas de menos de 2 horas:
    LESS (?:THAN|FROM|TO|WHICH) (?=(?:LAS|GLUE)? (?:NUMBER|MONEY|ONE|AVERAGE)) => COMPARE:<
  cuántas reservas superan los $100:
    (COMPARE) (?:GLUE|LAS|TO) (?=MONEY|NUMBER) => $1
  reservas de máximo 2 horas:
    MOST (?=NUMBER MEASURE:hours|MONEY) => COMPARE:<=
  socios con mínimo 3 reservas:
    LEAST (?=NUMBER (?:MEASURE:hours|NOUN:bookings)|MONEY) => COMPARE:>=
  bookings of up to $50:
    UNTIL (?=MONEY|NUMBER (?:MONEY|MEASURE:hours|seats)) => COMPARE:<=
  bookings in rooms over $30 an hour:
    (MONEY NUMBER|NUMBER MONEY) (?:ONE|BY|EACH|GLUE) MEASURE:hours => $1 PER_HOUR
  cuántas reservas de una hora:
    ONE (?=MEASURE:hours) => NUMBER:1
  who has at least 3 confirmed bookings:
    ((?:COMPARE|ONLY) (?:NUMBER|ONE)) ((?:(?!FILTER:start) FILTER)+) (?=NOUN:bookings) => $2 $1
  quién tiene más de una reserva:
    (COMPARE|ONLY) ONE => $1 NUMBER:1
  qué socios gastaron entre 200 y 400:
    (MEASURE:spend|revenue|price BETWEEN) (?=NUMBER AND NUMBER $) => $1 MONEY
  who has used at most two different rooms:
    (COMPARE NUMBER) GLUE (?=NOUN) => $1
  reservas de más de una hora pero menos de cuatro:
    (MEASURE:hours|MONEY) AND COMPARE NUMBER (?=AND|$) => $0 $1
  la tarifa media de las tres salas:
    (?<=ARTICLE) NUMBER (?=NOUN:rooms) =>  if AVERAGE|SUM|WHICH FROM|COUNT  unless BOOKED ARTICLE
  las horas de todos los días salvo los jueves:
    (?:EVERY|EACH:every) SMALL* NOUN:days|weeks|months (?=EXCEPT) =>
  who has only 2 bookings:
    ONLY (?=NUMBER) => COMPARE:=
  how many days had 2 bookings:
    (WITH|IS|BOOKED) (?=NUMBER NOUN:bookings) => $1 COMPARE:=
  el mes con más reservas:   # no date, so it is hidden from the date reader
    NOUN:months|weeks|days|years (?=(?:WITH|WHICH|GLUE|IS|BOOKED)* (?:MORE|LESS|EXTREME)) => $0>UNIT
  bookings that last over 2 hours:
    LAST (?=COMPARE|BETWEEN|MEASURE:length) => MEASURE:length
  how many bookings last 3 hours:
    (?<=NOUN:bookings|WITH) LAST (?=NUMBER (?:MEASURE:hours|MINUTES)) => MEASURE:length
  by how much does February exceed January:
    COMPARE:> (?!(?:LAS|GLUE)? (?:NUMBER|MONEY|AVERAGE)) => VERSUS  if VERSUS:difference
  revenue over the weekend:
    COMPARE:> (?!(?:LAS|GLUE)? (?:NUMBER|MONEY|AVERAGE)) => GLUE

  # Small words that do more than join
  compare February to March:
    (VERSUS (?:(?!FROM|BETWEEN).)*?) TO => $1 AND
  diferencia de ingresos entre febrero y marzo:
    (VERSUS (?:(?!BETWEEN).)*) BETWEEN => $1
  members who cancelled:
    (?<=NOUN:members|THOSE) WHICH NOUN:members => WITH
  bookings where the price is over $100:
    (NOUN:bookings|days|MEASURE) WHICH NOUN:rooms => $1 WITH
  revenue where room = Focus:
    (?<=WITH|AND) NOUN:rooms|tiers|statuses|members (?:COMPARE:=|IS)? (?=NOT? FILTER) =>
    if NOUN:bookings|MEASURE  unless BY|EACH|RANK
  bookings with hours over 3:
    (?<=NOUN:bookings WITH) MEASURE:hours (?=COMPARE) => MEASURE:length
  how are bookings spread across rooms:
    THING => BY $0  if GLUE:split  unless BY|EACH|GROUP|FILTER|UNKNOWN|WHICH
  who has booked every room:
    (?<=BOOKED) GLUE? EACH:every NOUN:rooms => EVERY_ROOM  if WHICH|NOUN:members  unless EXCEPT
  cuántas no son ni de Ana ni de Luis:
    NOT (IS+) (?=NOT) => $1
  reservas que cuestan $50:
    (NOUN|MEASURE|FILTER|LAS) WHICH (?!NOUN|SHARE) => $1 WITH
  who has the highest number of bookings:
    (EXTREME|MORE|LESS|AVERAGE) (?:GLUE|FROM)? COUNT => $1
  ingresos menos los de Focus:
    (MEASURE|NOUN:bookings|SUM|IS|AND) LESS (?=(?:SMALL|NOUN:rooms)* FILTER) => $1 EXCEPT

# 2. After numbers and dates have become a FILTER or an AMOUNT.
sentence:
  # The small words go
  which month was busiest:
    UNIT => $0>NOUN
  what have we made from weekend bookings:
    EARNED FROM => MEASURE:revenue  unless COUNT|MEASURE|NOUN:bookings .* EARNED
  who has booked all three rooms:
    (?:EVERY (?:GLUE|LAS|FROM)* NUMBER?|(?<=BOOKED) SMALL+ NUMBER) NOUN:rooms
    => EVERY_ROOM
  the hours of the Studio:
    SMALL|STARTS|EVERY =>
  revenue including upcoming bookings:
    INCLUDING (?:WITH|WHICH|IS|NOUN:bookings)* FILTER:moment NOUN:bookings?
    |FILTER:moment NOUN:bookings? INCLUDING $ => ALL_TIME
  revenue for the rest of March:
    REST (?=FILTER:period) => FILTER:future
  how much $ did we make:
    MONEY:sign => MEASURE:revenue  unless NUMBER
  the total of my bookings in dollars:
    MONEY => MEASURE:revenue  if NOUN:bookings|BOOKED|^ AND SUM  unless NUMBER|AMOUNT
  revenue of Focus, and Studio:
    AND+ => AND
  I reckon we have how many bookings:   # an "I" that is no condition
    (?<!IS|NOUN|MEASURE|FILTER|BOOKED|EXCEPT|THAN|VERSUS) ME (?=AND|UNKNOWN|COUNT|WHICH) => $0>STRAY

  # "Make" is to earn, to book, or nothing
  how did we do in February:
    EARNED => MEASURE:revenue  unless MEASURE|COUNT|BOOKING|AMOUNT:bookings
  how many bookings have I made:
    (?<=ME) EARNED => BOOKED
  who made the longest booking:
    EARNED => IS

  # A noun beside a name adds nothing
  hours booked in every room except Focus, in total:
    EACH NOUN:rooms|members (?=EXCEPT .* SUM $) =>
  revenue of the Focus room:
    (FILTER:room) NOUN:rooms => $1
  ingresos de la sala Focus:
    (?<!ASKS_WHICH) NOUN:rooms (FILTER:room) (?!OR) => $1
  cuántos socios son del plan pro:
    (?<!ASKS_WHICH) NOUN:tiers (FILTER:tier) (?!OR) => $1
  who is on the pro plan:
    (FILTER:tier) NOUN:tiers => $1
  how many pro member bookings:
    (FILTER:tier) NOUN:members (?=NOUN:bookings) => $1
  how many bookings have the status cancelled:
    (?<!ASKS_WHICH) NOUN:statuses (FILTER:status) => $1
  how many bookings have a status other than confirmed:
    NOUN:statuses (?=(?:EXCEPT|NOT) FILTER:status) =>
  reservas en días sábados:
    (?<!ASKS_WHICH) NOUN:days (FILTER:weekday) (?!OR) => $1
  revenue on weekend days:
    (FILTER:weekday) NOUN:days => $1
  ingresos sin los socios pro:
    (?<=AND|OR|VERSUS|THAN|EXCEPT|NOT|BY) NOUN:members (FILTER:tier) => $1
  revenue excluding bookings in Focus:
    (?<!NOUN:members) (EXCEPT|INCLUDING) NOUN:bookings => $1
  Focus vs the other rooms:
    (REST) NOUN => $1
  ingresos por cancelaciones:
    BY NOUN:bookings (FILTER:status) => $1

  # Hours are a length, or times of day
  how much does an average booked hour earn:
    AVERAGE BOOKED? MEASURE:hours (?=IS* MEASURE:revenue|price) => PER_HOUR
  reservas por hora:
    (NOUN:bookings (?:FILTER|IS)*) PER_HOUR => $1 GROUP:hours
  qué hora tiene más reservas:
    (?<=WHICH) MEASURE:hours => NOUN:hours
  la hora con más reservas:
    ^ MEASURE:hours (?=(?:WITH|IS)? (?:MORE|LESS|EXTREME)) => NOUN:hours
  how much time does Marta spend in Focus:
    (MEASURE:hours (?:FILTER|IS|ME)*) MEASURE:spend => $1 BOOKED
  cuántas personas caben en total:
    COUNT NOUN:members (?=MEASURE:seats) => SUM

  # Fees and cancelled bookings count only when asked for
  revenue, fees included:
    MEASURE:revenue|spend (.*?) MEASURE:fees INCLUDING => MEASURE:total $1
  revenue including fees:
    MEASURE:revenue|spend (.*?) (?:INCLUDING|WITH|AND|MORE) MEASURE:fees => MEASURE:total $1
  including fees, what is the revenue:
    INCLUDING MEASURE:fees (.*?) MEASURE:revenue|spend => $1 MEASURE:total
  and with fees:
    ^ (.?) (?:INCLUDING|WITH) MEASURE:fees $ => $1 MEASURE:total
  revenue without fees:
    (MEASURE:revenue|spend .*?) (?:EXCEPT|NOT) MEASURE:fees => $1
  how many cancellations had a fee:
    (NOUN:bookings|FILTER:status) ((?:IS|WITH|NOT|TAKINGS)+) MEASURE:fees => $1 $2 FILTER:charged
    if COUNT
  who has been charged a fee:
    (WHO (?:IS|NOT|MEASURE:spend)*) MEASURE:fees+ => $1 FILTER:charged  unless RANK|MORE|LESS
  who paid a fee:
    MEASURE:revenue|spend (FILTER:fee) => $1
  how many bookings including cancelled ones:
    INCLUDING (?:FILTER:status AND? NOUN:bookings?)+ => FILTER:any_status
  how many bookings, cancelled included:
    FILTER:status NOUN:bookings? INCLUDING $ => FILTER:any_status

  # "More" compares two sides, or ranks them all
  cuántas horas más tiene Marta que Luis:
    ((?:COUNT|SUM) (?:MEASURE|NOUN:bookings)) (?:MORE|LESS) (?=.* FILTER .* FILTER)
    => $1 VERSUS:difference
  los pro reservan más que los basic:
    (FILTER .*) (?:MORE|LESS) (.*?) (?:WITH|WHICH) (?=(?:IS|NOUN)* (?:FILTER|REST) $)
    => $1 $2 VERSUS
  who has more hours than Luis:   # a RIVAL is what each row is compared with
    (MORE|LESS) ((?:MEASURE|NOUN:bookings|BOOKED|IS|SUM)*) (?:THAN|WHICH|WITH)
    (FILTER:member|room) IS* $ => $2 $1 $3>RIVAL
    if WHICH THING  unless FILTER:member|room .* FILTER:member|room
  was February better than March:
    (?:MORE|LESS) (.*?) THAN => $1 VERSUS
  cuánto más facturó Studio que Focus:
    (VERSUS:difference .* FILTER .*) (?:WITH|WHICH) (?=FILTER $) => $1
  Studio revenue minus Focus revenue:
    (FILTER:room MEASURE?) EXCEPT (?=MEASURE? FILTER:room) => $1 VERSUS:difference
  Marta's hours minus Luis's:
    (FILTER:member MEASURE?) EXCEPT (?=MEASURE? FILTER:member) => $1 VERSUS:difference
  quién reserva más:
    MORE => MOST
  quién gasta menos:
    LESS => LEAST
  are weekends busier than weekdays:
    THAN => VERSUS

  # Groups and averages
  what does the average member spend:
    NOUN:members => $0>GROUP
    if AVERAGE  if MEASURE:spend|hours|COUNT  unless EACH|BY|SINGLE|MEASURE:price|length
  how much do pro members pay on average:   # each member, or each booking?
    GROUP:members => GROUP:members/bookings  if MEASURE:spend  unless EACH|BY|AVERAGE GROUP
  cuánto pagan los pro en promedio:
    MEASURE:spend => $0 GROUP:bookings/members
    if AVERAGE  if FILTER:tier  unless EACH|BY|GROUP|NOUN
  sales by month:
    (?:BY|EACH (FILTER*)) (THING) => $1 $2>GROUP
  revenue by room and month:
    (?<=GROUP AND) THING => $0>GROUP
  what's the most anyone has paid for a booking:
    (EXTREME|) ((?:IS|WHICH|NOUN:members|FILTER)*) MEASURE:spend|revenue|price (.*?) (EXTREME|)
    SINGLE => $2 $3 $1 $4 MEASURE:price NOUN:bookings  if EXTREME
  what do people pay for a booking:
    SINGLE => EACH NOUN:bookings
  average revenue per booking:
    EACH NOUN:bookings => PER_BOOKING  if AVERAGE
  revenue per booking:
    EACH NOUN:bookings => AVERAGE PER_BOOKING
  how many bookings every Monday:
    EACH (?=FILTER:weekday) =>  unless AVERAGE
  how many bookings do Ana and Luis have each:
    (FILTER AND FILTER .*) EACH => $1 VERSUS
  bookings by room, and the average price of each:
    EACH $ =>  if GROUP
  list the members and the hours that each has:
    NOUN:members (.*) EACH IS* $ => GROUP:members $1
  cuánto ha gastado cada uno:
    EACH $ => GROUP:members  if MEASURE:spend  unless NOUN|GROUP|AVERAGE

  # The dearest, the longest
  who comes second in revenue:
    SECOND => $0 MOST  if WHICH NOUN  unless RANK|FILTER:period|UNKNOWN
  el precio más alto que se ha pagado:
    (MEASURE:price|length) (EXTREME) (?:WHICH|WITH|IS)* MEASURE:spend BY? => $2 $1 NOUN:bookings
  el precio máximo:
    (MEASURE:price|length) (EXTREME) (?!BOOKED|THING|MEASURE) => $2 $1
  the biggest booking by price:
    (EXTREME NUMBER?) MEASURE:seats? (NOUN:bookings) BY (MEASURE:price|length) => $1 $3 $2
  the largest booking:
    (EXTREME) MEASURE:seats (?=NOUN:bookings) => $1 MEASURE:price/length
  the cheapest room:
    (EXTREME) MEASURE:price (?=NOUN:rooms (?!NOUN)) => $1 MEASURE:rate
  la sala más barata:
    (?<=NOUN:rooms) (EXTREME) MEASURE:price (?!NOUN) => $1 MEASURE:rate
  revenue per hour:
    (?:MEASURE:price|revenue|spend|rate (AVERAGE?))? PER_HOUR => $1 MEASURE:per_hour

# 3. On the whole question, with its follow-ups.
structure:
  # What goes unsaid
  cuánto suman las reservas:
    SUM:money => SUM MEASURE:price  if NOUN:bookings  unless MEASURE|COUNT|SHARE|EXTREME|BOOKED
  Luis's total:   # of what is not said, so all three
    SUM => SUM MEASURE:bookings MEASURE:hours MEASURE:revenue  if FILTER|GROUP
    unless MEASURE|COUNT|SHARE|AVERAGE|RANK|VERSUS|NOUN:bookings|FILTER:status|(?!SUM:money) SUM .* THING
  how many are pro:
    ^ COUNT (?=IS* NOT? FILTER:tier) => $0 NOUN:members  unless NOUN|MEASURE|BOOKING
  cuántos no han reservado:
    COUNT (?=IS* NOT IS* BOOKED) => $0 NOUN:members  unless NOUN
  how many bookings has Luis > how much did he spend:
    (FILTER:member .*) HE => $1
  entre Focus y Studio, cuál deja más:
    BETWEEN (FILTER) AND (?=FILTER) => $1 VERSUS  if EXTREME
  cuánto gastó ella, Marta:
    HE (.* FILTER:member) (?!.* FOLLOW_UP) => $1

  # Two things in one question
  who spent more, Ana or Luis:
    (?<=FILTER) OR (?=(?:BY|NOUN)* FILTER) => VERSUS  if EXTREME
  how many members are pro and how many are basic:
    (COUNT .* FILTER) AND COUNT (?:NOUN|IS)* (?=FILTER) => $1 VERSUS
  how many bookings in Focus and how many hours in March:
    (?:COUNT|SUM|WHICH|MEASURE) .* FILTER .* AND (?:COUNT|SUM|WHICH) .* FILTER
    => $0 AMBIGUOUS  unless FOLLOW_UP|SHARE
  who books the most > how much did they spend:   # an answer's rows are no condition
    ((?:EXTREME|AMOUNT:bookings|spend) .* FOLLOW_UP .*) (THOSE) => $1 $2>AMBIGUOUS
  revenue from pro members > and everyone else:
    (FILTER) (.* FOLLOW_UP) REST $ => EXCEPT $1 $2  unless FILTER .* FILTER
  pro revenue in Focus > and the rest:
    (?<=FOLLOW_UP) REST $ => $0>AMBIGUOUS

  # The SUBJECT is what each row is. The first rule that finds one wins.
  Luis's last booking:
    ^ => SUBJECT:bookings
    if (?:FIRST|LAST|NEXT) NUMBER? FILTER* (?:NOUN:bookings|BOOKED)  unless GROUP|AVERAGE|COUNT
  the longest booking:
    ^ => SUBJECT:bookings  if EXTREME NUMBER? MEASURE:price|length
    if NOUN:bookings|BOOKED|^ (?!.* NOUN)  unless SUBJECT|GROUP|AVERAGE|COUNT
  which rooms were used:
    ^ (.*? (?:COUNT|WHICH|SHARE) (?:FILTER|NUMBER|NOT)*) (THING) => $1 $2>SUBJECT  unless SUBJECT
  top spender:
    ^ (.*?) (THING) => $1 $2>SUBJECT
    if RANK|AMOUNT:bookings|rooms|days|spend|revenue  unless SUBJECT
  list the members:
    ^ ((?:(?!NOUN:bookings) .)*?) (THING) => $1 $2>SUBJECT
    unless SUBJECT|TALLY|VERSUS|(?!MEASURE:seats|rate|price) MEASURE
  show the cancelled bookings:
    ^ => SUBJECT:bookings
    if NOUN:bookings|WHEN .* BOOKED  unless SUBJECT|TALLY|MEASURE|GROUP|VERSUS|RANK

  # What follows from the subject
  who is our best customer:
    (SUBJECT:members .*) NOUN:members => $1
  who is second when members are ranked by revenue:
    (?<=.) WHEN =>  if SUBJECT:members|rooms  if RANK
  when is the busiest day:
    WHEN =>  if SUBJECT:days|weekdays|hours|months|weeks
  when did Marta first book:
    (SUBJECT:bookings .*?) (?:WHEN|NOUN:days|dates|hours) => $1
  when was the Boardroom last used:
    (SUBJECT:bookings .*) LAST => $0 FILTER:past  unless FILTER:period
  when is Luis's next booking:
    (SUBJECT:bookings .*) NEXT => $1 FIRST FILTER:future
  who has most two bookings:
    EXTREME NUMBER NOUN:bookings => $0 AMBIGUOUS  unless SUBJECT:bookings
  the total of the three cheapest bookings:
    (?!SUM:money) SUM => $0>AMBIGUOUS  if RANK NUMBER MEASURE:price|length
  the busiest day:   # a day of the week, or a date?
    SUBJECT:days => SUBJECT:weekdays/days  if EXTREME  unless FILTER:period|moment
  the busiest day in March:
    SUBJECT:days => SUBJECT:days/weekdays  if EXTREME
  which month was busier, February or March:
    SUBJECT:days|weekdays|weeks|months|hours (?=.* FILTER:period|weekday|start VERSUS) =>
  which days had no bookings:   # no table lists the empty days
    (SUBJECT:days|dates|weekdays|weeks|months|hours (?:IS|WITH|FILTER)*) (NOT)
    (?=IS* (?:BOOKED|NOUN:bookings)) => $1 $2>AMBIGUOUS
  which date was busiest:
    SUBJECT:dates => SUBJECT:days
  revenue by date:
    GROUP:dates => GROUP:days
  who has booked all the rooms:
    (SUBJECT:members .* (?:BOOKED|NOUN:bookings) (?:IS|NOUN:bookings)*) EVERY_ROOM
    => $1 AMOUNT:every_room
  which member has the highest average price:
    AVERAGE MEASURE:price => $0 PER_BOOKING  if SUBJECT  unless PER_BOOKING

  # A noun that is counted is a MEASURE
  the best month:
    SUBJECT:members|months|weeks|days|weekdays => $0 MEASURE:bookings/revenue
    if RANK  unless MEASURE|BOOKING|AMOUNT|VERSUS FILTER:tier
  revenue of the busiest room:
    (MEASURE .* EXTREME) BOOKED (?!MEASURE) => $1 MEASURE:bookings  unless BY MEASURE
  top members by bookings:
    ((?:RANK|FOLLOW_UP) .* BY) (NOUN:bookings) => $1 $2>MEASURE
  hours in Studio > and bookings:
    (?<=FOLLOW_UP) NOUN:bookings $ => $0>MEASURE
  how many cancelled bookings:
    ((?:COUNT|EXTREME) (?:FILTER|NOT)*) (NOUN:bookings|members|rooms|days) (?!MEASURE:hours)
    => $1 $2>MEASURE
  bookings and revenue by room:
    NOUN:bookings (?=AND (?:SUM|COUNT)? MEASURE) => $0>MEASURE
  revenue and bookings by room:
    (?<=MEASURE AND) NOUN:bookings => $0>MEASURE
  cuántas fueron en Focus:
    COUNT (?!.* (?:SUBJECT|MEASURE|NOUN)) (?=.* (?:FILTER|AMOUNT)) (?<!SUBJECT . .) => COUNT BOOKED

# What a follow-up mentions => what that removes from the question before it.
replaces:
  revenue by room > and in total:
    ^ AND? (?!SUM:money) SUM $ => GROUP|(?<!GROUP) (?<!GROUP .) FILTER:period (?!.* GROUP)
  how many bookings > and hours:
    MEASURE|(?:COUNT|BY) NOUN:bookings|^ AND? NOUN:bookings $
    => MEASURE|SHARE|COUNT NOUN|NOUN:bookings
  average price > and how many:
    (?:COUNT|SUM) (?!.* AVERAGE) => AVERAGE
  what percent of bookings are in Focus > and how many:
    COUNT|SHARE => SHARE|LIST|WHICH NOUN:bookings
  revenue by room > and by member:
    GROUP|(?:WHICH|COUNT) THING => GROUP|(?:WHICH|COUNT)? THING
  how many cancellations > which ones:
    WHICH|LIST => COUNT
  average price > and the highest:
    ^ AND? EXTREME $ => AVERAGE
  who books the most > and the least:
    EXTREME => EXTREME|SECOND
  revenue in February > and in March:
    ALL_TIME|FILTER:period|moment (?!.* VERSUS) (?<!VERSUS .) => FILTER:period|moment

# A clause with an unknown word that fits one of these may be a mere aside.
aside:
  I'm doing the accounts: SPEAKER|PURPOSE|^ ME|^ AND IF
  doing the cleaning rota: UNKNOWN .* UNKNOWN  unless ^ WITH|NOUN|NOT
# It is not one if it has any of these, or a condition, that the rest of the message lacks.
matters: [MEASURE|BOOKED|NOUN:bookings|WHO, NOUN:bookings, TALLY, GROUP, EXCEPT, ONLY, INCLUDING]

# What may be left over at the end. Anything else stops the query.
harmless: IS|WITH|BY|AND|SUM|WHICH|LIST|COUNT|BOOKED|ONLY|BOTH|BETWEEN|TOGETHER|THOSE|PER_BOOKING
  |EVERY_ROOM|ALL_TIME|FOLLOW_UP|SUBJECT|GROUP|NOUN:bookings|members|rooms

# Regular expressions for the words that put a question in the past or the future.
tenses:
  past: hubo | hab[ií]a | fue(ron)? | (es)?tuv(o|e|imos|ieron) | hi(zo|ce|cimos|cieron) | \w+aron
    | \w{3,}ó | usó | (factur|ingres|gan|gast|gener|recaud|cobr)(o|amos) | (ha|han|hemos)\s\w+[ai]do
    | was | were | did | had | made | earned | spent | happened | took | used | been | ever | ago
    | ayer | yesterday | (has|have)\s(\w+\s){0,2}\w+ed | who\s(\w+ed|paid)
  future: hay | habr[aá] | ser[aá]n? | tendr([aá]n?|emos) | tenemos | tienen? | tengo
    | will | is | are | do | does | has | have

# "El lunes" and "on Monday" are one day. "Los lunes" and "Monday bookings" are every one.
one_day: el, del, al, on, for, este, this, last, past, pasado, next, próximo, coming, since, desde,
  until, hasta
one_weekend: viene, este, this, last, past, pasado, último, next, próximo, coming

# The measures that an amount in each unit can be compared with.
units:
  money: [price, revenue, spend, fees, rate]
  hours: [length, hours]
  seats: [seats]
  members: [seats]

# A measure gives way to a more exact one: "how much money did she spend".
narrowed:
  revenue: [spend, owed, lost, fees, total, per_hour]
  spend: [fees, total]
  price: [revenue, owed, spend, lost, fees, rate, per_hour]
  hours: [length]
