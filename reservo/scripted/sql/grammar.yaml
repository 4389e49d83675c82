# Rewrites of pieces, applied in order: "pattern => what replaces it". A pattern is a regular
# expression over pieces, and $1 is what its first brackets matched, and $1>GROUP is that as a GROUP.

classes:
  RANK: MOST|LEAST|SORTED
  TALLY: COUNT|SUM|SHARE|AVERAGE
  WHO: WHICH NOUN:members
  TAKINGS: MEASURE:revenue|total|spend|lost
  BOOKING: BOOKED|NOUN:bookings|FILTER:status

# Before numbers and dates are read, while the small words are still there.
phrases:
  - ^ (?:GLUE|AND)* (?:SPEAKER UNKNOWN? (?:ONE|GLUE|FROM|TO|ME|UNKNOWN? PURPOSE)+|(?:ONE|GLUE|FROM|ME)+ PURPOSE+) (?:(?<=PURPOSE) FROM GLUE? UNKNOWN)? (?:AND|(?=GLUE|COUNT|SUM|WHICH|LIST)) =>   # I'm doing a class project,
  - (NOT (?:IS|BOOKED|FILTER:status|GLUE)+ (?:GLUE|FILTER|NOUN)*) NEVER (?!IS|BOOKED|FILTER:status) => $1   # no han cancelado nunca
  - NEVER => NOT
  - ^ (?:AND|NOT)* MAKE => OTHER   # make it 2pm
  - MAKE => EARNED
  - (?<=GLUE|LAS) (NUMBER) (MOST|LEAST) => $2 $1   # the 3 cheapest
  - (FILTER:weekday (?:TO|UNTIL) GLUE? FILTER:weekday) => $1>AMBIGUOUS   # this week, or every week?
  - ^ (?=.* MEASURE:length|price|spend) (?!.* (?:RANK|MORE|LESS|AVERAGE)) (.*) USUALLY => $1 AVERAGE
  - USUALLY =>
  - ^ (?=.* FILTER:status) (?!.* (?:NOT|EXCEPT|ME)) (.*) WOULD => $1 MEASURE:lost   # what they would have paid
  - (?<=NUMBER|MEASURE:hours|PER_HOUR) AND AVERAGE (?!MEASURE) => UNKNOWN   # las dos y media
  - FILTER:moment (?=NUMBER (?:HALF|$)) => AFTER                     # past 6pm
  - (NUMBER) (OR_MORE) (?=FILTER:status|MEASURE:hours|seats|NOUN:bookings) => $2>COMPARE $1   # 8 or more hours
  - ((?:COUNT|SUM|SHARE) .*) ANYONE => $1                            # how many were made by someone else
  - ANYONE => WHICH NOUN:members
  - IF (?=EXCEPT|INCLUDING|ONLY) =>
  - ^ NOT AND => AND                                                 # no, Studio
  - MORE (?:THAN|FROM|TO|WHICH) (?=(?:LAS|GLUE)? (?:NUMBER|MONEY|ONE|AVERAGE)) => COMPARE:>
  - LESS (?:THAN|FROM|TO|WHICH) (?=(?:LAS|GLUE)? (?:NUMBER|MONEY|ONE|AVERAGE)) => COMPARE:<
  - (COMPARE) (?:GLUE|LAS|TO) (?=MONEY|NUMBER) => $1                 # superan los $100
  - MOST (?=NUMBER MEASURE:hours|MONEY) => COMPARE:<=                # máximo 2 horas
  - LEAST (?=NUMBER (?:MEASURE:hours|NOUN:bookings)|MONEY) => COMPARE:>=
  - UNTIL (?=MONEY|NUMBER (?:MONEY|MEASURE:hours|seats)) => COMPARE:<=
  - (MONEY NUMBER|NUMBER MONEY) (?:ONE|BY|EACH|GLUE) MEASURE:hours => $1 PER_HOUR
  - ONE (?=MEASURE:hours) => NUMBER:1
  - ((?:COMPARE|ONLY) (?:NUMBER|ONE)) ((?:(?!FILTER:start) FILTER)+) (?=NOUN:bookings) => $2 $1   # at least 3 confirmed bookings
  - (COMPARE|ONLY) ONE => $1 NUMBER:1
  - ONLY (?=NUMBER) => COMPARE:=
  - (WITH|IS|BOOKED) (?=NUMBER NOUN:bookings) => $1 COMPARE:=
  - (NOUN:months|weeks|days|years) (?=(?:WITH|WHICH|GLUE|IS|BOOKED)* (?:MORE|LESS|MOST|LEAST)) => $1>UNIT   # "el mes con más" is no date
  - LAST (?=COMPARE|BETWEEN|MEASURE:length) => MEASURE:length        # that last over 2 hours
  - (?<=NOUN:bookings|WITH) LAST (?=NUMBER (?:MEASURE:hours|MINUTES)) => MEASURE:length
  - COMPARE:> (?!(?:LAS|GLUE)? (?:NUMBER|MONEY|AVERAGE)) => GLUE     # over the weekend
  - (VERSUS (?:(?!FROM|BETWEEN).)*?) TO => $1 AND                    # compare February to March
  - (VERSUS (?:(?!BETWEEN).)*) BETWEEN => $1
  - (?<=NOUN:members|THOSE) WHICH NOUN:members => WITH               # members who…
  - (NOUN:bookings|days) WHICH NOUN:rooms => $1 WITH                 # bookings where…
  - (NOUN|MEASURE|FILTER|LAS) WHICH (?!NOUN|SHARE) => $1 WITH        # reservas que…
  - (MOST|LEAST|MORE|LESS|AVERAGE) (?:GLUE|FROM)? COUNT => $1        # the highest number of
  - (MEASURE|NOUN:bookings|SUM|IS|AND) LESS (?=(?:GLUE|TO|LAS|FROM|NOUN:rooms)* FILTER) => $1 EXCEPT

# After them, with the small words gone.
sentence:
  - (UNIT) => $1>NOUN
  - ^ (?!.* (?:COUNT|MEASURE)) ((?:(?!NOUN:bookings) .)*) EARNED FROM => $1 MEASURE:revenue   # what we made from
  - EVERY (?:GLUE|LAS|FROM)* NUMBER? NOUN:rooms => EVERY_ROOM
  - FROM|TO|LAS|GLUE|ONE|STARTS|EVERY =>
  - AND+ => AND
  - (?<!IS|NOUN|MEASURE|FILTER|BOOKED|EXCEPT|THAN|VERSUS) (ME) (?=AND|UNKNOWN|COUNT|WHICH) => $1>STRAY   # an "I" that does nothing
  - ^ (?!.* (?:MEASURE|NOUN:bookings|COUNT|BOOKED|FILTER:status|AMOUNT:bookings)) (.*) EARNED => $1 MEASURE:revenue
  - (?<=ME) EARNED => BOOKED
  - EARNED => IS
  - AVERAGE BOOKED? MEASURE:hours (?=IS* MEASURE:revenue|price) => PER_HOUR   # what an average hour earns
  - EACH NOUN:rooms|members (?=EXCEPT .* SUM $) =>                   # every room but Focus, in total
  - (FILTER:room) NOUN:rooms => $1                                   # the Focus room
  - (?<!BY|EACH|WHICH|COUNT) NOUN:rooms (FILTER:room) (?!OR) => $1
  - (?<!BY|EACH|WHICH|COUNT) NOUN:tiers (FILTER:tier) (?!OR) => $1
  - (FILTER:tier) NOUN:tiers => $1
  - (FILTER:tier) NOUN:members (?=NOUN:bookings) => $1               # pro member bookings
  - (?<!BY|EACH|WHICH|COUNT) NOUN:statuses (FILTER:status) => $1
  - (?<!BY|EACH|WHICH|COUNT) NOUN:days (FILTER:weekday) (?!OR) => $1      # los días sábado
  - (FILTER:weekday) NOUN:days => $1
  - (?<=AND|OR|VERSUS|THAN|EXCEPT|NOT|BY) NOUN:members (FILTER:tier) => $1
  - (?<!NOUN:members) (EXCEPT|INCLUDING) NOUN:bookings => $1
  - (REST) NOUN => $1
  - BY NOUN:bookings (FILTER:status) => $1                           # ingresos por cancelaciones
  - (NOUN:bookings (?:FILTER|IS)*) PER_HOUR => $1 GROUP:hours
  - (?<=WHICH) MEASURE:hours => NOUN:hours
  - ^ MEASURE:hours (?=(?:WITH|IS)? (?:MORE|LESS|MOST|LEAST)) => NOUN:hours
  - (MEASURE:hours (?:FILTER|IS|ME)*) MEASURE:spend => $1 BOOKED     # how much time did she spend
  - COUNT NOUN:members (?=MEASURE:seats) => SUM                      # cuántas personas caben
  - MEASURE:revenue|spend (.*?) (?:INCLUDING|WITH|AND|MORE) MEASURE:fees => MEASURE:total $1
  - MEASURE:revenue|spend (.*?) MEASURE:fees INCLUDING => MEASURE:total $1
  - INCLUDING MEASURE:fees (.*?) MEASURE:revenue|spend => $1 MEASURE:total
  - (?:INCLUDING|WITH) MEASURE:fees $ (?<!. . . .) => MEASURE:total  # and with fees?
  - (MEASURE:revenue|spend .*?) (?:EXCEPT|NOT) MEASURE:fees => $1
  - (COUNT .* (?:NOUN:bookings|FILTER:status) (?:IS|WITH|NOT|MEASURE:revenue|spend)+) MEASURE:fees => $1 FILTER:charged
  - ^ (?!.* RANK|.* MORE|.* LESS) (.* WHO (?:IS|NOT|MEASURE:spend)*) MEASURE:fees+ => $1 FILTER:charged   # who paid a fee
  - (?:MEASURE:revenue|spend) (FILTER:charged) => $1
  - INCLUDING (?:FILTER:status AND? NOUN:bookings?)+ => FILTER:any_status
  - FILTER:status NOUN:bookings? INCLUDING $ => FILTER:any_status
  - (FILTER .*) (?:MORE|LESS) (.*?) (?:WITH|WHICH) (?=(?:IS|NOUN)* (?:FILTER|REST) $) => $1 $2 VERSUS  # Ana reserva más que Luis
  - (?:MORE|LESS) (.*?) THAN => $1 VERSUS
  - (VERSUS:difference .* FILTER .*) (?:WITH|WHICH) (?=FILTER $) => $1
  - MORE => MOST
  - (FILTER:room MEASURE?) EXCEPT (?=MEASURE? FILTER:room) => $1 VERSUS:difference   # Studio minus Focus
  - (FILTER:member MEASURE?) EXCEPT (?=MEASURE? FILTER:member) => $1 VERSUS:difference
  - LESS => LEAST
  - THAN => VERSUS
  - ^ (?!.* (?:EACH|BY|SINGLE|MEASURE:price|length)) (?=.* AVERAGE) (?=.* (?:MEASURE:spend|hours|COUNT)) (.*) (NOUN:members) => $1 $2>GROUP   # what the average member spends
  - ^ (?=.* MEASURE:spend) (?!.* (?:EACH|BY|AVERAGE GROUP)) (.*) GROUP:members => $1 GROUP:members/bookings
  - ^ (?=.* AVERAGE) (?=.* FILTER:tier) (?!.* (?:EACH|BY|GROUP|NOUN)) (.* MEASURE:spend) => $1 GROUP:bookings/members
  - (?:BY|EACH (FILTER*)) ((?!NOUN:bookings) NOUN) => $1 $2>GROUP
  - (?<=GROUP AND) ((?!NOUN:bookings) NOUN) => $1>GROUP              # by room and month
  - ^ (?=.* (?:MOST|LEAST)) (.*?) (MOST|LEAST|) ((?:IS|WHICH|NOUN:members|FILTER)*) MEASURE:spend|revenue|price (.*?) (MOST|LEAST|) SINGLE => $1 $3 $4 $2 $5 MEASURE:price NOUN:bookings
  - SINGLE => EACH NOUN:bookings
  - ^ (?=.* AVERAGE) (.*) EACH NOUN:bookings => $1 PER_BOOKING
  - EACH NOUN:bookings => AVERAGE PER_BOOKING                        # revenue per booking
  - ^ (?!.* AVERAGE) (.*) EACH (?=FILTER:weekday) => $1
  - (FILTER AND FILTER .*) EACH => $1 VERSUS
  - (MEASURE:price|length) (MOST|LEAST) (?:WHICH|WITH|IS)* MEASURE:spend BY? => $2 $1 NOUN:bookings
  - (MEASURE:price|length) (MOST|LEAST) (?!BOOKED|NOUN|MEASURE) => $2 $1   # el precio máximo
  - ((?:MOST|LEAST) NUMBER?) MEASURE:seats? (NOUN:bookings) BY (MEASURE:price|length) => $1 $3 $2   # the biggest booking by price
  - (MOST|LEAST) MEASURE:price (?=NOUN:rooms (?!NOUN)) => $1 MEASURE:rate   # the cheapest room
  - (?<=NOUN:rooms) (MOST|LEAST) MEASURE:price (?!NOUN) => $1 MEASURE:rate
  - (?:MEASURE:price|revenue|spend|rate (AVERAGE?))? PER_HOUR => $1 MEASURE:per_hour

# On the whole question, follow-ups included. They mark its SUBJECT, which is what each row is.
structure:
  - ^ (?!.* (?:MEASURE|COUNT|SHARE|MOST|LEAST|BOOKED)) (.*) SUM:money (?=.* NOUN:bookings) => $1 SUM MEASURE:price   # cuánto suman las reservas
  - ^ (?!.* (?:NOUN|MEASURE|BOOKING)) (COUNT) (?=IS* NOT? FILTER:tier) => $1 NOUN:members   # how many are pro
  - ^ (?!.* NOUN) (.* COUNT) (?=IS* NOT IS* BOOKED) => $1 NOUN:members                    # how many haven't booked
  - (FILTER:member .*) HE => $1
  - HE (.* FILTER:member) (?!.* FOLLOW_UP) => $1
  - ^ (?=.* (?:MOST|LEAST)) (.* FILTER) OR (?=(?:BY|NOUN)* FILTER) => $1 VERSUS     # who spent more, Ana or Luis?
  - (?<=FILTER) OR (?=FILTER .* (?:MOST|LEAST)) => VERSUS
  - (COUNT .* FILTER) AND COUNT (?:NOUN|IS)* (?=FILTER) => $1 VERSUS          # how many pro and how many basic
  - ((?:COUNT|SUM|WHICH|MEASURE) .* FILTER .* AND (?:COUNT|SUM|WHICH) .*) (FILTER) (?<!FOLLOW_UP . .) (?!.* FOLLOW_UP) => $1 $2 AMBIGUOUS   # two questions
  - ((?:MOST|LEAST|AMOUNT:bookings|spend) .* FOLLOW_UP .*) (THOSE) => $1 $2>AMBIGUOUS   # an answer's rows are no condition
  - ^ (?!.* (?:GROUP|AVERAGE|COUNT)) (?=.* (?:FIRST|LAST|NEXT) NUMBER? FILTER* (?:NOUN:bookings|BOOKED)) => SUBJECT:bookings
  - ^ (?!.* (?:SUBJECT|GROUP|AVERAGE|COUNT)) (?=.* (?:MOST|LEAST) NUMBER? MEASURE:price|length) (?=.* (?:NOUN:bookings|BOOKED)|(?!.* NOUN)) => SUBJECT:bookings
  - ^ (?!.* SUBJECT) (.*? (?:COUNT|WHICH|SHARE) (?:FILTER|NUMBER|NOT)*) ((?!NOUN:bookings) NOUN) => $1 $2>SUBJECT
  - ^ (?!.* SUBJECT) (?=.* (?:MOST|LEAST|SORTED|AMOUNT:bookings|rooms|days|spend|revenue)) (.*?) ((?!NOUN:bookings) NOUN) => $1 $2>SUBJECT
  - ^ (?!.* (?:SUBJECT|AVERAGE|SUM|COUNT|SHARE|VERSUS|(?!MEASURE:seats|rate|price) MEASURE)) ((?:(?!NOUN:bookings) .)*?) ((?!NOUN:bookings) NOUN) => $1 $2>SUBJECT
  - ^ (?!.* (?:SUBJECT|AVERAGE|SUM|COUNT|SHARE|MEASURE|GROUP|VERSUS|MOST|LEAST|SORTED)) (?=.* (?:NOUN:bookings|WHEN .* BOOKED)) => SUBJECT:bookings
  - (SUBJECT:members .*) NOUN:members => $1                          # who is our best customer
  - (SUBJECT:bookings .*?) (?:WHEN|NOUN:days|dates|hours) => $1
  - ^ (?!.* FILTER:period) (SUBJECT:bookings .*) LAST => $1 LAST FILTER:past
  - (SUBJECT:bookings .*) NEXT => $1 FIRST FILTER:future
  # "The busiest day" is a day of the week, but "the busiest day in March" is a date.
  - ^ (?!.* FILTER:period|moment) (?=.* (?:MOST|LEAST)) (.*) SUBJECT:days => $1 SUBJECT:weekdays/days
  - ^ (?=.* RANK) (.*) SUBJECT:days => $1 SUBJECT:days/weekdays
  - SUBJECT:days|weekdays|weeks|months|hours (?=.* FILTER:period|weekday|start VERSUS) =>
  - (SUBJECT:days|dates|weekdays|weeks|months|hours (?:IS|WITH|FILTER)*) (NOT) (?=IS* (?:BOOKED|NOUN:bookings)) => $1 $2>AMBIGUOUS   # no table lists empty days
  - ^ (?=.* RANK) (?!.* (?:MEASURE|BOOKING)) (.* SUBJECT:members|months|weeks|days|weekdays) => $1 MEASURE:bookings/revenue   # the best month
  - (SUM) (?<!SUM:money) (?=.* RANK NUMBER MEASURE:price|length) => $1>AMBIGUOUS   # the total of the 3 cheapest
  - (FOLLOW_UP) (NOUN:bookings) $ => $1 $2>MEASURE
  - SUBJECT:dates => SUBJECT:days
  - GROUP:dates => GROUP:days
  - (SUBJECT:members .* (?:BOOKED|NOUN:bookings) (?:IS|NOUN:bookings)*) EVERY_ROOM => $1 AMOUNT:every_room
  - ^ (?!.* BY MEASURE) (.* MEASURE .* (?:MOST|LEAST)) BOOKED (?!MEASURE) => $1 MEASURE:bookings   # revenue of the busiest room
  - ((?:MOST|LEAST|SORTED|FOLLOW_UP) .* BY) (NOUN:bookings) => $1 $2>MEASURE
  - ((?:COUNT|MOST|LEAST) (?:FILTER|NOT)*) (NOUN:bookings|members|rooms|days) (?!MEASURE:hours) => $1 $2>MEASURE
  - (NOUN:bookings) (?=AND (?:SUM|COUNT)? MEASURE) => $1>MEASURE     # bookings and revenue
  - (?<=MEASURE AND) (NOUN:bookings) => $1>MEASURE
  - COUNT (?!.* (?:SUBJECT|MEASURE|NOUN)) (?=.* FILTER) (?<!SUBJECT . .) => COUNT BOOKED   # cuántas fueron en Focus

# What may be left over at the end. Anything else stops the query.
harmless: PER_BOOKING|IS|WITH|BY|AND|SUM|WHICH|LIST|COUNT|BOOKED|ONLY|BOTH|BETWEEN|TOGETHER|THOSE|EVERY_ROOM|ALL_TIME|FOLLOW_UP|SUBJECT|GROUP|NOUN:bookings|members|rooms
both_ends: MOST .* LEAST|LEAST .* MOST

# What a follow-up mentions => what it replaces in the question before.
replaces:
  - ^ AND? SUM $ => GROUP|(?<!GROUP) (?<!GROUP .) FILTER:period (?!.* GROUP)
  - MEASURE|(?:COUNT|BY) NOUN:bookings|^ AND? NOUN:bookings $ => MEASURE|SHARE|COUNT NOUN|NOUN:bookings
  - (?:COUNT|SUM) (?!.* AVERAGE) => AVERAGE
  - COUNT|SHARE => SHARE|LIST|WHICH NOUN:bookings
  - GROUP|(?:WHICH|COUNT) (?!NOUN:bookings) NOUN => GROUP|(?:WHICH|COUNT)? (?!NOUN:bookings) NOUN
  - WHICH|LIST => COUNT
  - MOST|LEAST => MOST|LEAST|SECOND
  - ALL_TIME|FILTER:period|moment (?!.* VERSUS) (?<!VERSUS .) => FILTER:period|moment

# Words that put a question in the past or the future: "el lunes" is then the last or the next.
past: hubo | hab[ií]a | fue(ron)? | (es)?tuv(o|e|imos|ieron) | hi(zo|ce|cimos|cieron) | \w+aron
  | \w{3,}ó | usó | (factur|ingres|gan|gast|gener|recaud|cobr)(o|amos) | (ha|han|hemos)\s\w+[ai]do
  | was | were | did | had | made | earned | spent | happened | took | used | been | ever | ago | ayer | yesterday
  | (has|have)\s(\w+\s){0,2}\w+ed | who\s(\w+ed|paid)
future: hay | habr[aá] | ser[aá]n? | tendr([aá]n?|emos) | tenemos | tienen? | tengo
  | will | is | are | do | does | has | have
# "El lunes" and "on Monday" are one day; "los lunes", "Mondays" and "Monday bookings" are every one.
one_day: el, del, al, on, for, este, this, last, past, pasado, next, próximo, coming, since, desde, until, hasta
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
