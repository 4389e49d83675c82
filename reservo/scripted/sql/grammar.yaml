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
  SPAN: NOUN:days|weeks|months
  SMALL: GLUE|LAS|ONE|FROM|TO
  ARTICLE: GLUE:the|LAS
  HEAD: TALLY|MEASURE:revenue
  CHAT: SMALL|(?!UNKNOWN:name) UNKNOWN|ME|WOULD|OTHER|SPEAKER|PURPOSE|IS|AND|IF|ON
  CHATTER: UNKNOWN|OTHER|IF|PURPOSE|SPEAKER
  ASKS: TALLY|WHICH|MEASURE|LIST
  ASKS_WHICH: BY|EACH|WHICH|COUNT
  ASKER: (?!ME:ours) ME|RIVAL:me
  SOMEONE: (?!FILTER:status) FILTER|ME
  MAYBE_NAME: (?<=.) UNKNOWN|UNKNOWN (?=IS* (?:BOOKING|TAKINGS|SUM|VERSUS|AND UNKNOWN))
  OURS: MEASURE:revenue|total|lost|NOUN:members|EARNED
  QUALIFIER: FILTER|NOT|BOOKED
  CONDITION: FILTER|AMOUNT
  TOLD: (?!FILTER:member .* HE|. .* THOSE) (?:CONDITION|ASKER)   # and that nothing later points back to
  NAMED: NOUN:members|rooms|tiers|days|dates|weekdays|weeks|months|hours|GROUP|UNKNOWN|VERSUS|THOSE|HE
  LISTING: (?!AND:comma|but) AND
  TAKES_BACK: AND:comma? NOT? AND:comma? (?:AND:correction AND:comma?)+
  JOINT: EXCEPT|NOT|AND|OR|VERSUS
  TOTAL: AMOUNT:bookings|hours|money|revenue|spend
  NEGATION: EXCEPT|NOT (?:BOOKED|IS|BY)*
  EXCLUSION:   # "except Focus on weekends" can mean two things, so it is none
    (?:EXCEPT|NOT) (?:IS|BY|BOOKED|WITH|NOUN)* FILTER (?:(?:AND|OR|NOT)+ FILTER)*
    (?!(?<=EXCEPT FILTER) (?!FILTER:period|moment) FILTER)
  DENIAL:   # "had no Focus bookings" is said of a day or a member, and of no single booking
    (?<!NOUN:bookings|MEASURE) (?<!NOUN:bookings WITH|MEASURE WITH) (?!NOT:non) NOT IS*
    (?=BOOKED|FILTER:status|FILTER* (?:NOUN:bookings|MEASURE))
  SUBSET:   # "members who have cancelled", "the rooms Tom uses"
    (?:NOUN:members|rooms FILTER:tier? WITH (?:IS|NOT|ALSO|ONLY|LIST|FILTER)*
    (?:NOUN:bookings|TOTAL|(?:BOOKED|FILTER:status|TAKINGS) (?!EXTREME))
    |(?<!WHICH|COUNT) NOUN:rooms FILTER:member IS* BOOKED|(?<=AND) THOSE BOOKED)
  # In a follow-up: what matched was in the question before, or what comes next is in the new one.
  EARLIER: (?=.* THEN)
  LATER: THEN .*
  ADDS: ALSO|INCLUDING|TOGETHER
  # What conditions.py reads as a time, an amount or a date.
  LIMIT: AFTER|BEFORE|SINCE|UNTIL
  RELATION: LIMIT|BETWEEN|FROM|TO
  CLOCK: LAS? NUMBER (?!NOUN|MOST|MORE|MONEY) (?:MEASURE:hours(?<=LAS..))? HALF? FILTER:start?
  QUANTITY: MONEY? NUMBER (?:MONEY|MINUTES|MEASURE:hours|seats|NOUN:bookings|members|rooms|days)?
  TIME_OF_DAY: (STARTS|ENDS|) (RELATION|) (CLOCK) (?:(?:TO|AND|UNTIL|) (CLOCK))? (OR_MORE|)
  COMPARISON: (MEASURE (?:IS|WITH|FROM (?!QUANTITY TO)|GLUE)* |) (NOT?) (COMPARE|BETWEEN|FROM|)
    (QUANTITY|GLUE? AVERAGE) (?:(?<!AVERAGE) (?:AND|TO) (QUANTITY))? (OR_MORE|) (MEASURE:length|PER_HOUR|)
  COUNTED: MONEY NUMBER|NUMBER FILTER:status? (?:NOUN:bookings|MEASURE:hours|MONEY) FILTER:status?
  ABOUT_DAYS: AFTER|BEFORE|SINCE:since|UNTIL:until|BETWEEN|(?!GLUE:manner|asking|need|wants|friend|split|thanks) SMALL
    |(?!UNKNOWN:vague) UNKNOWN|NUMBER|FIRST|LAST|NEXT|PLACE|DAY|NOUN:days|weeks|months|years|FILTER:moment
  SOME_DAY: (?:ARTICLE|GLUE:this|FROM|NEXT)* (?:FILTER:weekday|UNKNOWN|NUMBER|HALF|(?<!BY) NOUN:weeks|months)+
  DAY_SUFFIX: UNKNOWN|NUMBER|NEXT|FILTER:start
  FIGURE: (?:FILTER|SUM|AVERAGE|BOOKED)* (?:MEASURE|NOUN:bookings)
  DEADLINE: ^ BY:by|BY:by (?!SMALL* FILTER:period FIGURE)   # "rooms by March revenue" sets none
  OPEN_ENDED:
    (?<!FILTER:period) (?:LIMIT|STARTS|FINAL|DEADLINE) SMALL* FILTER:period|FILTER:period OR_MORE

# 1. Before numbers and dates are read, while the small words are still there.
phrases:
  # Lead-ins and fillers
  share Marta's hours:
    ^ SHARE:verb (?=FILTER:member|GROUP|UNKNOWN) =>
  exactly how many bookings are there:
    COMPARE:= (?=COUNT|SUM) =>
  before Friday I need the revenue:   # a deadline, or the days to count?
    ^ GLUE* (?:BEFORE|BY|GLUE:in (?=SOME_DAY AND? GLUE:need)) SOME_DAY (?=AND? (?!GLUE:the|in|what) GLUE)
    |GLUE:need (?:GLUE:in SOME_DAY|.* (?:BY:by SOME_DAY|BEFORE ARTICLE? FILTER:weekday)) => $0>AMBIGUOUS
  hi, what is the average price:   # this comma joins nothing to an earlier question
    ^ (?:GLUE+ AND:comma)+ (?=GLUE* (?:COUNT|WHICH|SHARE|ARTICLE|SUM)) =>  if NOUN|MEASURE  unless ^ (?:GLUE|AND:comma)* AND:but
  profe dice que saque el promedio de precio:
    ^ CHAT* (?:SPEAKER|PURPOSE) (?:CHAT|WHICH (?!NOUN))*? (?=COUNT|WHICH NOUN|ARTICLE GLUE* HEAD) =>
  and what is the revenue:   # the figure itself, even after a percentage
    (?<=^ AND) GLUE:what (?=ARTICLE MEASURE:revenue|spend|hours $) => SUM
  and the total:   # of the same bookings, whereas "in total" is of all dates
    ^ (AND?) GLUE:what? ARTICLE SUM $ => $1 SUM:the
  be a darling and dig out the revenue:   # whatever leads up to the first article
    ^ (?!GLUE:in|the|FROM|WITH|UNKNOWN AND) (?:(?!ARTICLE|(?:GLUE:in|FROM) UNKNOWN) CHAT)+
    (?=ARTICLE GLUE* HEAD) =>  unless ^ UNKNOWN{1,2} AND? ARTICLE
  I keep bumping into Luis, so I do. How many of his bookings are there:
    ^ CHAT* (FILTER:member) (?:CHAT|HE)+ (?=(?:COUNT|SUM|WHICH) .* HE) => $1
  Luis wants to know the revenue:   # his own, or the space's?
    FILTER:member GLUE:wants|(?<=GLUE) (?<!ARTICLE|GLUE:in) FILTER:member (?=ARTICLE HEAD) => $0>AMBIGUOUS
  for my thesis I need Focus revenue:
    ^ (?:SMALL|ME|AND|SPEAKER)+ PURPOSE+ =>
  revenue by room for the board deck:
    (?:SMALL|ME)+ (?:(?!UNKNOWN:name) UNKNOWN)? DOCUMENT+ =>
  how many bookings are there, for my thesis:
    (?<=.) (?:AND:comma GLUE:in|AND? SPEAKER) (?:SMALL|ME)* PURPOSE+ $ =>
  a partir del 1 hasta el 5 de marzo:
    SINCE (?=(?:SMALL|NUMBER|UNKNOWN|FILTER:weekday){1,5} (?:UNTIL|TO)) => FROM
  revenue from March 3 on:
    ON (?!SMALL|FILTER|UNKNOWN|NUMBER|AVERAGE|NOUN|MEASURE|EVERY|EACH|WHICH|ME|THOSE|SAME) => OR_MORE:>=  if FROM .{1,5} ON
  how many bookings from 10am:
    FROM:from (?=NUMBER HALF (?!TO|UNTIL|NUMBER|OR_MORE)) => SINCE
  and the month before:   # the one in the question before, and not this one
    ^ GLUE* AND+ SMALL* (?:(SPAN) (?:BEFORE|PREVIOUS) WITH?|PREVIOUS (SPAN?)) GLUE? $
    => AND STEP:back $1>UNIT $2>UNIT
  y el mes siguiente:
    ^ GLUE* AND+ SMALL* (?:(SPAN) (?:AFTER|NEXT:following) WITH?|NEXT:following (SPAN)) $
    => AND STEP:on $1>UNIT $2>UNIT
  ingresos del mes anterior:
    PREVIOUS => LAST
  distinct members, not bookings:
    AND (?:NOT|EXCEPT:rather) (?:ARTICLE? COUNT)? SMALL* (?:NOUN:bookings|members|MEASURE) (?=AND|COUNT|$) =>
  no quiero las reservas sino las horas:
    ^ NOT (?:SMALL|COUNT|NOUN|MEASURE)+ AND? AND:rather =>
  hours rather than bookings:
    EXCEPT:rather SMALL* COUNT? (?:NOUN:bookings|members|MEASURE) =>
  revenue in March > for Studio rather than Focus:
    EXCEPT:rather SMALL* FILTER $ =>
  who has at least 8 booked hours:
    (NUMBER PLUS?) (BOOKED) (MEASURE:hours) => $1 $3 $2
  reservas de dos horas exactas:
    (NUMBER MEASURE:hours|MONEY NUMBER|NUMBER MONEY) (COMPARE:=) (?!NUMBER|MONEY) => $2 $1
  bookings after the 5 pm:
    (?<=LIMIT) GLUE:the (?=NUMBER HALF) =>
  cuántas terminan antes de la una:
    (?<=RELATION) GLUE:the ONE (?=FILTER:start|HALF|$) => LAS NUMBER:1
  who hasn't got a single booking:
    (NOT (?:IS|BOOKED|NOT|EARNED|MAKE|GLUE|FILTER)* NOT?) NUMBER:one NOUN:bookings => $1 NOUN:bookings
  who has booked all three rooms at least once:
    (?<=NOUN:rooms) COMPARE:>= NUMBER:one NOUN:bookings =>  if BOOKED (?:EVERY|EACH:every)
  the most paid for one Focus booking:
    GLUE:in (?:NUMBER|ONE) (FILTER) NOUN:bookings => SINGLE $1  if EXTREME .* MEASURE:spend
  who has booked just once:
    NUMBER:one => NUMBER:1
  count the bookings for me:
    ME:for =>  if ^ (?:GLUE|AND|LIST|MAKE|(?:COUNT|SUM) (?:ARTICLE|EVERY|GLUE))
  everyone except me:
    (?<=EXCEPT|THAN|AND|ONLY) GLUE:me (?=AND|TALLY|WHICH|FROM|GLUE:in|ALL_TIME|$)|(?<=EXCEPT|THAN) GLUE:me => ME
  the highest amount paid for a booking:
    (EXTREME) SUM:money (?=IS* (?:ANYONE|WITH|IS|FROM)* MEASURE) => $1
  max booking price in March:
    (EXTREME) GLUE? (NOUN:bookings) (MEASURE:price|length) => $1 $3 $2
  the smallest number of bookings:
    (EXTREME) MEASURE:seats (?=COUNT|SUM|SHARE|AVERAGE|MEASURE) => $1
  how many bookings are there? Thanks, Dana:
    (?<=.) GLUE:thanks AND? (?:UNKNOWN{1,2}|FILTER:member) $ =>
  the average Boardroom booking, in hours:
    AND (?=GLUE:in MEASURE:hours $) =>  unless ^ AND GLUE:in
  do longer bookings get cancelled more:   # longer than what?
    MEASURE:length|price (?:MORE|LESS) (?=NOUN:bookings) => $0>AMBIGUOUS
  ingresos, contando solo las confirmadas:
    (?:INCLUDING|IF) ONLY|IF? ONLY (?:COUNT|INCLUDING) => ONLY
  cuánto gastó el viejo:   # someone, and no form of address
    (?:ARTICLE|FROM|BY|ONE) GLUE:friend|GLUE:title NOUN => $0>AMBIGUOUS
  how many bookings are fine:   # what is said of them is no filler
    (?<=NOUN:bookings IS) GLUE:manner $ => $0>AMBIGUOUS
  bookings on Mondays:
    ON => GLUE:in
  how many bookings, cancelled ones too:
    FILTER:status (?:GLUE|NOUN:bookings)* (?:ALSO (?!IS|BOOKED)|AND EVERY (?=AND|$))
    |INCLUDING? ALSO (?:SMALL|NOUN:bookings)* FILTER:status => FILTER:any_status
    unless FILTER:status .* FILTER:status
  who has bookings in all rooms:
    SUM:all (?=(?:SMALL|NUMBER)* NOUN) => EVERY
  bookings in every room but Focus:
    (?:EVERY|EACH:every|LIST) SMALL* NOUN? AND:but (?=SMALL* (?:FILTER|UNKNOWN|NOUN)) => EXCEPT
    unless NOT|EXCEPT|ONLY
  whose bookings are all in Focus:
    (NOUN:bookings IS) EVERY (?=SMALL* FILTER)|(?<=IS) EVERY GLUE (NOUN:bookings) => $1 $2 IS ONLY
    if WHO  unless MEASURE|MORE|LESS|EXTREME|COUNT
  which members have only used one room:
    ONLY (GLUE* BOOKED) (NUMBER) (?=NOUN:rooms) => $1 COMPARE:= $2
  did revenue drop in March:
    (?<=MEASURE|NOUN|SUM:money) EXCEPT:drop => $0>TREND
  revenue, leave the Boardroom:   # in, or out?
    EXCEPT:leave (?!SMALL* FILTER+ NOUN? (?:GLUE:out|ASIDE)) => $0>AMBIGUOUS
  quién ha cancelado todas las reservas:   # and not just some
    (?<=FILTER:status) EVERY (?=(?:SMALL|HE)* NOUN:bookings) => $0>AMBIGUOUS  if WHO
  cuánto representa eso del total:
    SUM:money IS+ (THOSE? (?:SMALL* FILTER)*) (?:FROM|GLUE) GLUE? SUM $ => SHARE IS $1  if SUM:money IS:share
  how many bookings start at exactly 10:
    (TO) COMPARE:= (?=LAS? NUMBER (?!MONEY|MEASURE|NOUN))|COMPARE:= (TO) => $1 $2
  which rooms are above average in revenue:
    COMPARE:> SMALL* AVERAGE SMALL* (MEASURE:revenue|spend|hours|NOUN:bookings) => MORE $1 THAN AVERAGE
    if THING .* COMPARE
  which members are below average in hours:
    COMPARE:< SMALL* AVERAGE SMALL* (MEASURE:revenue|spend|hours|NOUN:bookings) => LESS $1 THAN AVERAGE
    if THING .* COMPARE
  how many bookings have we already had:   # up to now, or in all?
    (?<=IS|BOOKED) GLUE* ALREADY|(?<=.) ALREADY (?=IS|BOOKED) => FILTER:any_time/past
    unless FILTER:moment|NOT|NEVER
  how many hours are still booked:
    STILL => FILTER:any_time/future  unless FILTER:moment|status|NOT|NEVER|NOBODY
  ya, y cuántas siguen en pie:
    ALREADY|STILL =>
  the 2 rooms with the least revenue:   # not the 2nd of the month
    ARTICLE (NUMBER) (?=FILTER:tier|NOUN:rooms|members|bookings (?!$)) => $1  if MORE|LESS|EXTREME|FILTER:tier
  the total of Luis's bookings:
    (?<!COUNT) (?!SUM:money) SUM (?:FROM|(?<=ARTICLE SUM) GLUE:in) (?=(?:SMALL|FILTER|UNKNOWN|EVERY|ME)* NOUN:bookings)
    => SUM MEASURE:bookings/price  unless MEASURE:revenue|spend|price|fees|lost|(?<!NUMBER) MONEY $|SHARE|COUNT|AVERAGE
  how many bookings end by noon:
    BY (?=NUMBER HALF)|(?<=ENDS) BY (?=NUMBER) => UNTIL
  bookings starting >= 15:00:
    (?<=STARTS) COMPARE:>= => SINCE
  qué socios no han cancelado nunca:
    (NOT (?:IS|BOOKED|FILTER:status|GLUE|NOUN:bookings)+ (?:GLUE|FILTER|NOUN)*) NEVER (?!IS|BOOKED|FILTER:status)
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
  qué socios no reservaron nada:
    ((?:NOT|NEVER) (?:(?!AND) .)*) NOTHING => $1
  which members have nothing coming up:
    NOTHING => NOT NOUN:bookings
  bookings of 3 hours +:
    PLUS => OR_MORE:>=
  make it 2pm:
    ^ (?:AND|NOT|GLUE AND)* MAKE => OTHER
  how much did the Boardroom make:
    MAKE => EARNED
  how long do people usually book for:
    USUALLY => AVERAGE  if MEASURE:length|price|spend  unless RANK|MORE|LESS|AVERAGE
  when does Marta usually book:
    USUALLY =>
  how much would the cancelled bookings have made:
    WOULD => MEASURE:lost  if FILTER:status  unless NOT|EXCEPT|ME|INCLUDING|WITH SMALL* FILTER:status
  how many bookings were made by someone other than Marta:
    ((?:COUNT|SUM|SHARE) .*) ANYONE => $1
  did anyone cancel in March:
    ANYONE => WHICH:any NOUN:members
  revenue if you leave out Marta:
    IF =>  if EXCEPT|INCLUDING|ONLY
  sale, y Luis:   # Mexico's "all right"
    ^ MEASURE:price AND:comma (?=AND) =>
  what do Luis's bookings total:
    (?<=NOUN:bookings) SUM $ => SUM MEASURE:price/bookings  if ^ (?:.* AND)? GLUE  unless COUNT|MEASURE|SHARE|AVERAGE|LIST
  no, Studio:
    ^ NOT AND => AND

  qué porcentaje de las reservas dura más de 2 horas:   # the verb stays when its amount is read
    (SHARE (?:(?!IS) .)*? (?:MEASURE|NOUN:bookings) (?:(?!IS|WITH|WHICH|AND|BY) .)*?) (?<!FROM|ARTICLE)
    (?=MEASURE|STARTS|ENDS|LAST (?:COMPARE|MORE|LESS)) => $1 IS

  # Numbers and comparisons with them
  bookings of 3 hours and over:
    AND COMPARE:> (?!SMALL* (?:MONEY|NUMBER|AVERAGE|UNKNOWN|FILTER|NOUN)) => OR_MORE:>=
  how many bookings top $45:
    (?<=NOUN) MOST (?=MONEY NUMBER) => COMPARE:>
  who has minimum 4 confirmed bookings:
    (?:LEAST:bound FROM?|(?<!NUMBER) MINUTES) (?=NUMBER|MONEY NUMBER) => COMPARE:>=
  quién reservó dos veces como mínimo:
    (COUNTED) (COMPARE) $ => $2 $1
  quién tiene máximo 2 reservas:
    MOST:bound FROM? (?=NUMBER|MONEY NUMBER) => COMPARE:<=
  who has 4 bookings minimum:
    (COUNTED) LEAST:bound $ => COMPARE:>= $1
  who has 2 bookings max:
    (COUNTED) MOST:bound $ => COMPARE:<= $1
  the three cheapest bookings:
    (?<=GLUE|LAS) (NUMBER) (EXTREME) => $2 $1
  a las dos y media:
    (?<=NUMBER|MEASURE:hours|PER_HOUR) AND AVERAGE (?!SMALL* (?:MEASURE|NOUN:bookings)) => AND_A_HALF
  reservas de dos horas y media:
    (?<=NUMBER) (MEASURE:hours) (AND_A_HALF) => $2 $1
  bookings Monday to Wednesday:   # of this week, or of every week?
    FILTER:weekday (?:TO|UNTIL) GLUE? FILTER:weekday => $0>AMBIGUOUS
  the last three days of February:   # a span that is measured from another date
    (?:(?:FIRST|LAST) NUMBER|NUMBER (?:FIRST|LAST)) SPAN FROM|NOUN:weeks|months (?:BEFORE|AFTER) (?=SMALL* UNKNOWN)
    |(?:SPAN|GROUP:weeks) (?:BEFORE|AFTER|NEXT:following) (?=SMALL* UNKNOWN? NUMBER) => $0>AMBIGUOUS
  qué porcentaje acaba cancelado:
    ENDS (?=FILTER:status) => IS
  how many bookings start past 6pm:
    FILTER:moment (?=NUMBER (?:HALF|$)) => AFTER
  who has 3 or fewer bookings:
    (NUMBER) (OR_MORE) (?=FILTER:status|MEASURE:hours|seats|NOUN:bookings) => $2>COMPARE $1
  how many bookings fall below the average price:
    (COMPARE) SMALL* (?:AVERAGE (MEASURE:price|length)|(MEASURE:price|length) AVERAGE) => $2 $3 $1 AVERAGE
    unless MEASURE .* MEASURE
  bookings that cost above the average price:
    (MORE|LESS|COMPARE) ((?:THAN|SMALL)+)
    (?:AVERAGE MEASURE:price|length|MEASURE:price|length AVERAGE) => $1 $2 AVERAGE
  reservas más caras que 80 dólares:
    MOST MEASURE:price|length WHICH (?=NUMBER|MONEY) => COMPARE:>
  reservas más baratas que 80 dólares:
    LEAST MEASURE:price|length WHICH (?=NUMBER|MONEY) => COMPARE:<
  bookings of more than $100:
    MORE (?:THAN|FROM|TO|WHICH) (?=(?:LAS|GLUE)? (?:NUMBER|MONEY|ONE|AVERAGE)) => COMPARE:>
  reservas de menos de 2 horas:
    LESS (?:THAN|FROM|TO|WHICH) (?=(?:LAS|GLUE)? (?:NUMBER|MONEY|ONE|AVERAGE)) => COMPARE:<
  who has not spent over $100:
    NOT ((?:IS|GLUE)* (?:IS|MEASURE:spend|revenue|price|length) GLUE*) (?=COMPARE) => $1 NOT
  bookings cheaper than the average Studio booking:   # only the average of all is known
    COMPARE SMALL* AVERAGE SMALL* FILTER:room|tier|member => $0>AMBIGUOUS
  cuántas reservas superan los $100:
    (COMPARE) (?:GLUE|LAS|TO) (?=MONEY|NUMBER) => $1
  bookings of 2-3 hours:
    (?<!LAS|BETWEEN|STARTS|ENDS) (?:FROM|(?<!FROM)) (NUMBER TO NUMBER MEASURE:hours) => BETWEEN $1  unless STARTS|ENDS
  bookings of up to $50:
    UNTIL (?=MONEY|NUMBER (?:MONEY|MEASURE:hours|seats)) => COMPARE:<=
  bookings in rooms over $30 an hour:
    (MONEY NUMBER|NUMBER MONEY) (?:ONE|BY|EACH|GLUE) MEASURE:hours => $1 PER_HOUR
  bookings between 12:00 and 15:00 inclusive:   # a span of hours leaves its end out
    GLUE:inclusive => $0>AMBIGUOUS  unless UNKNOWN|FILTER:weekday|MONEY|MEASURE:hours
  reservas sobre 120 dólares:
    GLUE:over (?=ARTICLE? (?:MONEY|NUMBER MONEY|NUMBER MEASURE:hours)) => COMPARE:>
  bookings of roughly $50:   # a word that was passed over may have been the comparison
    (?<!COMPARE|BETWEEN|AND|TO) (?!GLUE:the|in|what) GLUE (?=MONEY NUMBER|NUMBER (?:MONEY|MEASURE:hours)) => $0>AMBIGUOUS
    unless OR_MORE
  cuántas reservas de una hora:
    ONE (?=MEASURE:hours) => NUMBER:1
  who has at least 3 confirmed bookings:
    ((?:COMPARE|ONLY) (?:NUMBER|ONE)) ((?:(?!FILTER:start) FILTER)+) (?=NOUN:bookings) => $2 $1
  quién tiene más de una reserva:
    (COMPARE|ONLY) ONE => $1 NUMBER:1
  qué socios gastaron entre 200 y 400:
    (MEASURE:spend|revenue|price BETWEEN) (?=NUMBER AND NUMBER $) => $1 MONEY:unsaid
  reservas de más de una hora pero menos de cuatro:
    (MEASURE:hours|MONEY) AND COMPARE NUMBER (?=AND|$) => $0 $1
  who has used at most two different rooms:
    (COMPARE NUMBER) GLUE (?=NOUN) => $1
  las horas de todos los días salvo el jueves:   # every Thursday
    (?:EVERY|EACH:every) SMALL* SPAN AND:comma? (EXCEPT|LESS (?=ARTICLE)|AND:but) (?:(?<=AND:but) NOT)? => $1>EXCEPT
  horas sin contar el martes:   # no one Tuesday is singled out
    (EXCEPT|NOT|LESS) (?:ARTICLE FROM?|GLUE:in) (?=FILTER:weekday (?:$|JOINT|TALLY|WHICH|FROM|GLUE:in)) => $1
  cuántas reservas hay los miércoles, de todos los meses:
    EVERY SMALL* NOUN:weeks|months|years => ALL_TIME  if COUNT NOUN:bookings|SUM  unless AVERAGE|WHO|BY|EACH
  quién reservó en todos los meses:   # and not in this one
    EVERY SMALL* NOUN:weeks|months|years => $0>AMBIGUOUS  unless RANK|BY|EACH|VERSUS
  who has only 2 bookings:
    ONLY (?=NUMBER) => COMPARE:=
  how many days had 2 bookings:
    (WITH|IS|BOOKED (?:ARTICLE? FILTER:room)?) (?=NUMBER NOUN:bookings) => $1 COMPARE:=
  rank the months by sales:
    (?<=SORTED ARTICLE|VERSUS ARTICLE) SPAN (?=BY) => $0>UNIT
  rank everyone by money spent:
    (?<=SORTED) EVERY (?=BY MEASURE:spend|revenue|hours) => NOUN:members
  show every booking over 3 hours:
    (?<=LIST) EACH:every (?=NOUN:bookings) =>
  tiene Luis más horas que Marta o no:
    OR (?:NOT|LESS) $ =>  if MORE|VERSUS
  el mes con más reservas:   # no date, so it is hidden from the date reader
    NOUN:months|weeks|days|years (?=(?:WITH|WHICH|GLUE|IS|BOOKED)* (?:MORE|LESS|EXTREME)) => $0>UNIT
  bookings that last over 2 hours:
    LAST (?=COMPARE|BETWEEN|MEASURE:length) => MEASURE:length
  how many bookings last 3 hours:
    (?<=NOUN:bookings|members|WITH|FILTER:room|tier) LAST (?=NUMBER AND_A_HALF? (?:MEASURE:hours|MINUTES)) => MEASURE:length
  by how much does February exceed January:
    COMPARE:> (?!(?:LAS|GLUE)? (?:NUMBER|MONEY|AVERAGE)) => VERSUS  if VERSUS:difference
  Focus supera en horas al Boardroom:
    (FILTER:room|member .*) COMPARE:> (?=(?:SMALL|MEASURE|NOUN)* FILTER:room|member) => $1 VERSUS
    unless WHICH|COUNT
  revenue over the weekend:
    COMPARE:> (?!(?:LAS|GLUE)? (?:NUMBER|MONEY|AVERAGE|MEASURE)) => GLUE

  # Small words that do more than join
  how are the two:   # not the 2nd of the month
    GLUE:the NUMBER (?=TOGETHER|$) => TOGETHER:two  if VERSUS|TOGETHER|GLUE GLUE:the NUMBER  unless NUMBER .* NUMBER|UNKNOWN
  compare February to March:
    (VERSUS (?:(?!FROM|BETWEEN).)*?) TO => $1 AND
  revenue without Luis, in March:   # this comma ends the exception
    ((?:EXCEPT|NOT) (?:(?!AND) .)+) AND:comma (?=GLUE:in|FROM) => $1 ONLY  unless AND:comma .+ (?!AND:comma) AND GLUE:in
  not Ana but Luis, how many bookings:   # and so does this "but"
    ((?:EXCEPT|NOT) SMALL* FILTER NOUN?) AND:comma? AND:but|rather (?=SMALL* FILTER) => $1 ONLY
  revenue except in Focus and in March:   # and this may, so it can join only two of a kind
    ((?:EXCEPT|NOT) (?:(?!AND) .)+) AND (?=GLUE:in|FROM) => $1 AND:unsure
  how many Mondays had bookings:   # no table lists them
    COUNT FILTER:weekday|start (?=IS|BOOKED)|GROUP:days (?=WITH|WHICH|EXCEPT|FILTER:weekday) => $0>AMBIGUOUS
  diferencia de ingresos entre febrero y marzo:
    (VERSUS (?:(?!BETWEEN).)*) BETWEEN => $1
  members who cancelled:
    (?:NOUN:members|THOSE) WHO => NOUN:members WITH
  by whom:
    ^ BY (?=WHICH NOUN:members $) =>
  de quiénes:
    ^ (AND?) NOUN:members WITH IS? $ => $1 WHICH NOUN:members
  bookings where the price is over $100:
    (NOUN:bookings|days|MEASURE) WHICH NOUN:rooms => $1 WITH
  revenue where room = Focus:
    (?<=WITH|AND) NOUN:rooms|tiers|statuses|members (?:COMPARE:=|IS)? (?=NOT? FILTER) =>
    if NOUN:bookings|MEASURE|COMPARE:=  unless BY|EACH|RANK
  bookings with hours over 3:
    (?<=NOUN:bookings WITH) MEASURE:hours (?=COMPARE) => MEASURE:length
  how are bookings spread across rooms:
    THING => BY $0  if GLUE:split  unless BY|EACH|GROUP|FILTER|UNKNOWN|WHICH
  what is the revenue divided up:   # by what?
    GLUE:split => $0>AMBIGUOUS  unless THING|GROUP|EACH|AND .* FILTER|VERSUS|BETWEEN|UNKNOWN
  who has booked every room:
    (?<=BOOKED) GLUE? EACH:every NOUN:rooms => EVERY_ROOM  if WHICH|NOUN:members  unless EXCEPT
  cuántas no son ni de Ana ni de Luis:
    NOT (IS+) (?=NOT .* NOT) => $1
  reservas que cuestan $50:
    (NOUN|MEASURE|FILTER|LAS) WHICH (?!NOUN|SHARE) => $1 WITH
  ingresos tanto de Focus como de Studio:
    (BOTH .+?) GLUE:like => $1 AND
  who has the highest number of bookings:
    (EXTREME|MORE|LESS|AVERAGE) (?:GLUE|FROM)? COUNT => $1
  ingresos menos los de Focus:
    (^ (?=LESS ARTICLE)|MEASURE|NOUN:bookings|SUM|IS|AND|EVERY SMALL* NOUN) LESS (?=(?:SMALL|NOUN:rooms)* FILTER) => $1 EXCEPT
    unless ^ (?!.* (?:MORE|EXTREME)) (?:(?!EVERY) .)* (?:WHICH|^ ARTICLE?) (?:THING|UNIT) (?:(?!EVERY) .)* LESS
  en qué sala gastan más los socios:   # they are who does it, and not what there is more of
    (?<=MORE|LESS) ARTICLE NOUN:members =>

# 2. After numbers and dates have become a FILTER or an AMOUNT.
sentence:
  # The small words go
  who has made one-hour bookings:   # each of that length, and not in total
    (?<!FROM|COMPARE) (AMOUNT:hours|money) (NOUN:bookings) => $2 $1
  which month was busiest:
    UNIT => $0>NOUN
  hours except the ones in Studio in February:   # is February part of the exception?
    (?:EXCEPT|NOT:without) SMALL* (?:NOUN:bookings|BOOKED|THOSE|ARTICLE FROM|GLUE:ones) (?:SMALL|IS|WITH|BOOKED|NOUN)*
    (?!FILTER:status) FILTER (?:SMALL|NOUN)* FILTER|(?:EXCEPT|NOT:without) SMALL* FILTER NOUN:bookings SMALL* FILTER
    |(?:EXCEPT|(?!NOT:non) NOT) SMALL* FILTER FILTER NOUN:bookings
    => $0>AMBIGUOUS  unless (?:EXCEPT|NOT) SMALL* FILTER:status|THING (?:FILTER|IS|SMALL)* NOT
  what have we made from weekend bookings:
    EARNED FROM => MEASURE:revenue  unless COUNT|MEASURE|NOUN:bookings .* EARNED
  who has booked all three rooms:
    (?:EVERY (?:GLUE|LAS|FROM)* NUMBER?|(?<=BOOKED) SMALL+ NUMBER) NOUN:rooms
    => EVERY_ROOM
  which room has been used by everyone:   # no other "all" can be asked of each row
    (?:EVERY|EACH:every) => $0>AMBIGUOUS  if (?:WHICH|COUNT) THING .* BOOKED .* (?:EVERY|EACH:every)
    unless MEASURE|RANK|MORE|LESS|EXCEPT|INCLUDING|FILTER:status
  the hours of the Studio:
    SMALL|STARTS|EVERY =>
  revenue on Fridays, no wait, Thursdays:
    FILTER:room TAKES_BACK (?=FILTER:room)|FILTER:member TAKES_BACK (?=FILTER:member)|FILTER:tier TAKES_BACK (?=FILTER:tier)
    |FILTER:weekday TAKES_BACK (?=FILTER:weekday)|FILTER:period TAKES_BACK (?=FILTER:period) =>
  Luis's hours > not Luis, sorry, I meant Tom:
    ^ NOT FILTER AND:comma? AND:correction AND* => AND
  revenue in Focus in March, I mean Studio:   # how much of it is taken back?
    CONDITION .* AND:correction .* CONDITION => $0>AMBIGUOUS
  revenue, cancellations aside:
    (?:NUMBER (?=NOUN:bookings))? (NOUN:bookings? FILTER (?:(?:(?!AND:comma) AND|OR) FILTER)*)
    NOUN? IS? (?:ASIDE|EXCEPT $) => EXCEPT $1  unless EXCEPT .|FILTER:period FILTER:moment ASIDE|THIS
  without Focus, pro revenue:   # a list of exceptions needs its "and"
    ((?:EXCEPT|NOT) NOUN? FILTER NOUN?) (AND:comma)
    (?=NOUN? FILTER (?!NOUN? (?:AND:comma FILTER)* AND:comma? (?!AND:comma) JOINT NOUN? FILTER)) => $1>AMBIGUOUS $2
  leaving Focus aside, what is the revenue:
    ASIDE AND? => ONLY  if EXCEPT
  cuántos días distintos de marzo:   # "other than" only before a name of the same kind
    NOUN:rooms EXCEPT:different (?!FILTER:room)|NOUN:members EXCEPT:different (?!FILTER:member)
    |NOUN:days|dates|weeks|months EXCEPT:different (?!FILTER:weekday) => $0>AMBIGUOUS
  revenue including upcoming bookings:
    (?:INCLUDING|ALSO) (?:WITH|WHICH|IS|NOUN:bookings)* FILTER:moment NOUN:bookings?
    |FILTER:moment NOUN:bookings? (?:INCLUDING|ALSO) $ => FILTER:any_time  unless FILTER:moment .* FILTER:moment
  what does Luis owe:   # as in a statement
    MEASURE:owed => $0 THIS:month  unless ALL_TIME|THIS|FILTER:period|moment
  revenue for the rest of March:
    REST (?=FILTER:period) => FILTER:future
  my March total in $:
    MONEY => MEASURE:spend  if ME  unless NUMBER|MEASURE|NOUN|AMOUNT
  how much $ did we make:
    MONEY:sign => MEASURE:revenue  unless NUMBER
  the total of my bookings in dollars:
    MONEY => MEASURE:revenue  if NOUN:bookings|BOOKED|SUM|^ MONEY $  unless NUMBER|AMOUNT|MEASURE:revenue|spend
  how much revenue, in dollars, came from Focus:
    AND? MONEY AND? =>  if MEASURE:revenue|spend  unless NUMBER
  revenue of Focus, and Studio:
    AND{2,} => AND
  which of my three rooms earns most:   # the space's
    ME (?=NUMBER? NOUN:rooms) => ME:ours  unless BOOKING
  I gather we have how many bookings:   # an "I" that is no condition
    (?<!IS|NOUN|MEASURE|FILTER|BOOKED|EXCEPT|THAN|VERSUS) (?:ME (?=AND|UNKNOWN|COUNT|WHICH)|(?<!AND) ME:subject (?=(?!FILTER:status) FILTER|NOUN|SUM))
    => $0>STRAY
  what was my revenue in March:   # the space's, whereas "my bookings" are the asker's
    (?<!EXCEPT|NOT|THAN) ME (?=(?:IS|FILTER|RANK|SUM|AVERAGE|NUMBER)* OURS)|(?<=OURS) ME|(?<=OURS IS) ME
    => ME:ours  unless ME (?:IS|FILTER)* (?:BOOKING|MEASURE:spend|owed)|NOUN:bookings .* ME EARNED

  # "Make" is to earn, to book, or nothing
  who made them:
    EARNED (?=THOSE $)|(?<=^ WHICH NOUN:members) EARNED $ => BOOKED
  how did we do in February:
    EARNED => MEASURE:revenue  unless MEASURE|COUNT|BOOKING|AMOUNT:bookings
  who made the longest booking:
    EARNED => IS

  # A noun beside a name adds nothing
  hours booked in every room except Focus, in total:
    EACH NOUN:rooms|members (?=EXCEPT .* SUM $) =>
  revenue of the big room, the Boardroom:
    FILTER:size AND:comma (FILTER:room) (?=AND:comma|$) => $1  unless FILTER:room .* FILTER:room
  revenue of the Focus room:
    (FILTER:room) NOUN:rooms|(FILTER:tier) NOUN:tiers|(FILTER:weekday) NOUN:days => $1 $2 $3
  cuáles del plan basic han reservado:
    (?<=WHICH) NOUN:tiers (?=FILTER:tier (?!JOINT)) => NOUN:members
  ingresos de la sala Focus:
    (?<!ASKS_WHICH) (?:NOUN:rooms (?=FILTER:room)|NOUN:tiers (?=FILTER:tier)|NOUN:days (?=FILTER:weekday)
    |NOUN:statuses (?=FILTER:status)) (?!FILTER OR) =>
  how many pro member bookings:
    (FILTER:tier) NOUN:members (?=FILTER:room? NOUN:bookings) => $1
  how many bookings on days other than Tuesday:
    (?<!ASKS_WHICH) NOUN:days (?=EXCEPT FILTER:weekday) =>  if COUNT NOUN:bookings|MEASURE  unless RANK|MORE|LESS|AVERAGE
  ingresos de los socios de tarifa pro:
    (?<=NOUN:members) MEASURE:rate (?=FILTER:tier) =>
  ingresos sin los socios pro:
    (?<=AND|OR|VERSUS|THAN|EXCEPT|NOT|BY) NOUN:members (FILTER:tier) => $1
    unless AVERAGE .* BY NOUN:members|BY NOUN:members .* AVERAGE
  revenue excluding bookings in Focus:
    (?<!NOUN:members) (EXCEPT|INCLUDING) LIST? NOUN:bookings => $1
  Focus vs the other rooms:
    REST NUMBER? NOUN:rooms => REST:rooms
  Marta vs the other members:
    (REST) NOUN:members|tiers|days|bookings => $1
  revenue on weekends > and the rest of the week:
    (?<=^ AND) (REST) NOUN:weeks => REST:weekdays
  ingresos por cancelaciones:
    BY NOUN:bookings (FILTER:status) => $1

  # Hours are a length, or times of day
  how much does an average booked hour earn:
    AVERAGE BOOKED? MEASURE:hours (?=IS* MEASURE:revenue|price) => PER_HOUR
  a cuánto sale en promedio la hora:
    (?<=MEASURE:price) AVERAGE? MEASURE:hours => PER_HOUR
  reservas por hora:
    (NOUN:bookings (?:FILTER|IS)*) PER_HOUR => $1 GROUP:hours
  qué hora tiene más reservas:
    (?<=WHICH) MEASURE:hours => NOUN:hours
  la hora con más reservas:
    ^ MEASURE:hours (?=(?:WITH|IS)? (?:MORE|LESS|EXTREME)) => NOUN:hours
  how much time does Marta spend in Focus:
    (MEASURE:hours (?:FILTER|IS|ME)*) MEASURE:spend => $1 BOOKED  unless WITH (?:MORE|LESS|EXTREME) MEASURE:hours
  cuántas personas caben en total:
    COUNT NOUN:members (?=MEASURE:seats) => SUM

  # Fees and cancelled bookings count only when asked for
  revenue, fees included:
    MEASURE:revenue|spend (.*?) MEASURE:fees INCLUDING => MEASURE:total $1
  revenue including fees:
    MEASURE:revenue|spend (.*?) (?:INCLUDING|WITH|AND|MORE) MEASURE:fees => MEASURE:total $1
    unless WHICH .* MORE MEASURE:fees
  including fees, what is the revenue:
    INCLUDING MEASURE:fees (.*?) MEASURE:revenue|spend => $1 MEASURE:total
  and with fees:
    ^ (.?) (?:INCLUDING|WITH) MEASURE:fees $ => $1 MEASURE:total
  revenue without fees:
    (MEASURE:revenue|spend .*?) (?:EXCEPT|NOT) MEASURE:fees => $1
  how many cancellations had a fee:
    (NOUN:bookings|FILTER:status) ((?:IS|WITH|NOT|TAKINGS)+) MEASURE:fees => $1 $2 FILTER:charged
    if COUNT|SHARE
  who has been charged a fee:
    (WHO (?:IS|NOT|MEASURE:spend)*) MEASURE:fees+ => $1 FILTER:charged  unless RANK|MORE|LESS
  how many members have been charged a fee at least once:
    MEASURE:fees+ (?=AMOUNT:bookings) => FILTER:charged
  who paid a fee:
    MEASURE:revenue|spend (FILTER:fee) => $1
  how many bookings including cancelled ones:
    INCLUDING (?:NOUN:bookings|HE|THOSE|WITH|WHICH|IS)* (?:FILTER:status AND? NOUN:bookings?)+
    => FILTER:any_status
  ingresos sin contar lo que se canceló:
    (EXCEPT) (?:HE|THOSE|WITH|WHICH|IS|LIST)+ (?=FILTER:status) => $1
  how many bookings, cancelled included:
    WITH? FILTER:status NOUN:bookings? INCLUDING $ => FILTER:any_status

  # "More" compares two sides, or ranks them all
  Focus revenue > how much more is that than Studio:
    ^ AND? (?:SUM|COUNT) (?:MORE|LESS|VERSUS:difference) (?:IS|WITH|THOSE|THAN|WHICH|BOOKED)* (SOMEONE) IS* $
    => VERSUS:difference $1
  cuántas horas más tiene Marta que Luis:
    ((?:COUNT|SUM) (?:MEASURE|NOUN:bookings) (?:FILTER IS*)?) (?:MORE|LESS) (?:THAN|WHICH (?=SOMEONE))?
    => $1 VERSUS:difference  if SOMEONE .* SOMEONE
  los pro reservan más que los basic:
    (FILTER .*) (?:MORE|LESS) (.*?) (?:WITH|WHICH) (?=(?:IS|NOUN)* (?:FILTER|REST) $)
    => $1 $2 VERSUS
  ingresamos más en marzo que en enero:
    (?:MORE|LESS) ((?:MEASURE|BOOKING)* FILTER) WHICH (?=FILTER $) => $1 VERSUS  unless WHICH .* WHICH|COUNT|THING
  ingresos en febrero > es más que en enero:
    ^ (?:IS|WITH|THOSE)* (?:MORE|LESS|MOST) (?:WHICH|THAN) (?=FILTER $) => AND VERSUS
  who has more hours than Luis:   # a RIVAL is what each row is compared with
    (MORE|LESS) ((?:MEASURE|BOOKING|IS|SUM)*) (?:THAN|WHICH|WITH)
    (FILTER:member|room) (?=(?:IS|SUM|ALL_TIME|FILTER:period|moment|weekday|tier)* $) => $2 $1 $3>RIVAL
    if (?:WHICH|COUNT) THING  unless FILTER:member|room .* FILTER:member|room
  who has spent more than me:
    (MORE|LESS) ((?:MEASURE|BOOKING|IS|SUM)*) (?:THAN|WHICH|WITH) ME (?=(?:IS|ALL_TIME)* $) => $2 $1 RIVAL:me
    if (?:WHICH|COUNT) THING
  who has more bookings than the average member:
    (MORE|LESS) (.*?) (?:THAN|WHICH|WITH) AVERAGE NOUN:members|rooms? IS* $ => $2 $1 RIVAL:average
    if THING .* (?:MORE|LESS)
  was February better than March:
    (?:MORE|LESS) (.*?) THAN => $1 VERSUS
  Studio revenue minus Focus revenue:
    (FILTER:room MEASURE? (?=EXCEPT MEASURE? FILTER:room)|FILTER:member MEASURE? (?=EXCEPT MEASURE? FILTER:member)
    |FILTER:tier (?=EXCEPT FILTER:tier)|FILTER:room (?=LESS FILTER:room)
    |FILTER:tier|period MEASURE (?=EXCEPT FILTER:tier|period MEASURE)) (?:EXCEPT|LESS) => $1 VERSUS:difference
  hay más socios basic o pro:
    (?:MORE|LESS) (?:NOUN:members FILTER:tier OR FILTER:tier|FILTER:tier OR FILTER:tier NOUN:members) $
    => COUNT NOUN:members GROUP:tiers  unless MEASURE|BOOKING
  quién reserva más:
    MORE => MOST:more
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
  who has at least one booking each month:
    (?:EACH:every|(?<=AMOUNT) EACH) SPAN => $0>AMBIGUOUS  if NOUN:members (?:IS|WITH)* (?:BOOKED|AMOUNT)
  how much does an average Wednesday earn:
    AVERAGE FILTER:weekday|FILTER:weekday AVERAGE => $0 GROUP:days  if MEASURE:revenue  unless NOUN|EACH|BY|GROUP
  sales by month:
    (?:BY (?!SUBSET)|EACH (FILTER*)) (THING) => $1 $2>GROUP
  members per room:
    ^ (?=NOUN:members GROUP:rooms|days|weeks|months|weekdays) => COUNT  unless MEASURE|NOUN:bookings
  revenue by room and month:
    (?<=GROUP AND) THING => $0>GROUP
  what's the most anyone has paid for a booking:
    (EXTREME|) ((?:IS|WHICH|NOUN:members|FILTER)*) MEASURE:spend|revenue|price (.*?) (EXTREME|)
    SINGLE => $2 $3 $1 $4 MEASURE:price NOUN:bookings  if EXTREME
  el valor más bajo cobrado por una reserva:
    MEASURE:revenue (?=MEASURE:price NOUN:bookings) =>  if EXTREME
  what do people pay for a booking:
    SINGLE => EACH NOUN:bookings  unless EXTREME
  average revenue per booking:
    EACH (FILTER*) NOUN:bookings => $1 PER_BOOKING  if AVERAGE
  add up the price of every booking:
    EACH:every (?=NOUN:bookings) =>  if SUM
  revenue per booking:
    EACH NOUN:bookings => AVERAGE PER_BOOKING
  how many bookings every Monday:
    EACH (?=FILTER:weekday) =>  unless AVERAGE
  how many bookings do Ana and Luis have each:
    (FILTER) (?:AND|OR) (FILTER .*) EACH => $1 AND $2 VERSUS
  bookings by room, and the average price of each:
    EACH $ =>  if GROUP|VERSUS
  list the members and the hours that each has:
    NOUN:members (.*) EACH IS* $ => GROUP:members $1
  how long does a booking last:
    LAST (?=SUM? $) =>  if MEASURE:length .* (?:NOUN:bookings|THOSE)  unless MEASURE:length .* LAST .* NOUN
  cuánto ha gastado cada uno:
    EACH (?=FILTER:room|period* $) => SAME:each GROUP:members  if MEASURE:spend|COUNT IS EACH  unless NOUN|GROUP|AVERAGE

  # The dearest, the longest
  who comes second in revenue:
    PLACE => $0 MOST  if THING  if MEASURE|BOOKING  unless RANK|FIRST|LAST|PLACE (?:NOUN:bookings|SPAN FILTER:period)
  Luis's second booking:
    PLACE (?=NOUN:bookings) => $0 FIRST  unless RANK
  el precio máximo:
    (MEASURE:price|length) (EXTREME) (?!BOOKED|THING|MEASURE) => $2 $1
  the largest booking:
    (EXTREME) MEASURE:seats (?=NOUN:bookings) => $1 MEASURE:price/length
  what does the biggest room earn:
    MOST MEASURE:seats NOUN:rooms|NOUN:rooms MOST MEASURE:seats => FILTER:largest  if BOOKING|TAKINGS|MEASURE:hours  unless WHICH NOUN:rooms
  cuánto factura la sala más pequeña:
    LEAST MEASURE:seats NOUN:rooms|NOUN:rooms LEAST MEASURE:seats => FILTER:smallest  if BOOKING|TAKINGS|MEASURE:hours  unless WHICH NOUN:rooms
  the cheapest room:
    (EXTREME) MEASURE:price (?=NOUN:rooms (?!NOUN)) => $1 MEASURE:rate
  la sala más barata:
    (?<=NOUN:rooms) (EXTREME) MEASURE:price (?!NOUN) => $1 MEASURE:rate
  revenue per hour:
    (?:MEASURE:price|revenue|spend|rate (AVERAGE?))? PER_HOUR => $1 MEASURE:per_hour

# Right after an answer, a message that fits one of these changes that question.
leans_back:
  and in March:
    ^ (?:UNKNOWN|IS)? AND
    (?!COUNT (?:NOUN:members|rooms IS+ $|NOUN:bookings .* (?:FILTER:room|member|period|ALL_TIME|SUM))|SUM:money MEASURE FILTER:room|member SUM $)
  how many of those were cancelled: THOSE|SAME
  how much did she spend: HE  unless FILTER:member|UNKNOWN .* HE
  only Studio: .  unless MEASURE|NOUN|BOOKED|TABLES
  without Marta's bookings:
    ^ (?:ONLY|EXCEPT|NOT|INCLUDING|ALSO|VERSUS|BY)  unless TALLY|WHICH|(?<!BY) MEASURE|GROUP|RANK
  from pro members: ^ (?:WHICH|UNKNOWN)? (?:FILTER|ONLY|BY|NOUN:members|rooms|GROUP)+ $  if ONLY|FILTER:tier
  by whom: ^ WHICH NOUN:members (?:IS|WITH|BY)* $
  now by number of bookings: ^ BY COUNT NOUN:bookings $
  among pro members, by hours: ^ (?:FILTER|NOUN:members|BETWEEN|AND)+ BY MEASURE $
  in hours: ^ (?:WHICH|BY|AVERAGE|WITH|IS)* MEASURE (?:IS|WITH|SUM:money)* $
  how many start before 10: ^ COUNT (?:IS|NOT)* (?:CONDITION|BOOKED)  unless NOUN|FILTER:member|room|period|status .* CONDITION
  cuánto suman en dólares: ^ SUM:money{2} MEASURE $
  how many members: ^ (?:COUNT|SUM:money) (?:MEASURE|NOUN) (?:IS* WITH IS*)? $
  how many hours is that:
    (?:COUNT|SUM) .* IS WITH (?:MEASURE|SUM)* $|^ (?:COUNT|SUM) (?:MEASURE|NOUN) (?:IS:it|BOOKED:it|IS SUM) $
  which one had the most bookings: ^ WHICH IS* EXTREME (?:MEASURE|NOUN:bookings) $
  in which rooms: ^ (?:WHICH THING (?:IS|RANK|PLACE|NEXT|BOOKED)*|NOUN:members|rooms) $
  how many aren't from pro members: ^ COUNT (?:IS|NOT)+ FILTER:tier NOUN:members $
  what's that as a percentage of all bookings: ^ WITH IS* (?:SHARE|MEASURE)|^ IS WITH|SHARE .* IS WITH $

# One that is only this may ask for what the answer said: "how much?", "whose is it?".
again: ^ (?:SUM:money|COUNT MEASURE|WHICH NOUN:members|rooms) (?:IS|HE|THOSE|TAKINGS|WITH|BOOKED)* $

# One that is only this compares the two answers before it.
of_the_last_two:
  ^ (?:AND|WHICH|SUM|IS)* VERSUS (?:IS|BETWEEN|THOSE|BOTH|TOGETHER)* $

# One that fits these may stand alone or keep that question's conditions, so it is read both ways.
may_lean_back:
  cuántas horas reservó: .  unless (?!FILTER:status) CONDITION|GROUP|ALL_TIME|EVERY_ROOM
  how much did each member pay: GROUP  unless CONDITION|ALL_TIME
  how many hours in March: ^ (?:COUNT (?:MEASURE|NOUN) FILTER+|FILTER NOUN:bookings) $

# 3. On a question and its follow-up, with THEN between them.
follow_up:
  Luis's hours > forget that, what is the revenue:
    ^ .* THEN (?=.* AFRESH) =>
  revenue in Focus > and on every room:   # no longer only that one
    FILTER:room EARLIER =>  if THEN AND* (?:GROUP:rooms|WHICH NOUN:rooms) $
  which rooms has Luis booked > how much did he spend on each:   # and not each member
    SAME:each => $0>AMBIGUOUS  if (?!NOUN:members) THING .* THEN|(?!GROUP:members) GROUP .* THEN
  revenue in Focus > and Studio:
    (THEN) AND+|AND+ $ => $1
  how many bookings > with the cancelled ones:   # as well, or instead?
    (?<=THEN) (?:WITH FILTER:status NOUN:bookings? $|IS WITH .* CONDITION) => $0>AMBIGUOUS
  who has booked the Studio > and who hasn't:
    ^ (WHO) IS* (?:BOOKED|NOUN:bookings) (FILTER+) THEN WHO NOT IS* $ => $1 NOT BOOKED $2 FOLLOW_UP
  who has no bookings in March > and with bookings:   # what the "no" is of would change
    THEN .* => $0>AMBIGUOUS  if THING .* NOT IS* (?:BOOKED|NOUN:bookings) .* THEN .* BOOKING
  average price in March > and in total:   # their sum, or the average of all?
    THEN (?!SUM:money|the) SUM $ => $0>AMBIGUOUS  if (?:AVERAGE|SHARE|EXTREME) .* THEN  unless GROUP
  revenue > and with that in March:
    (THEN) (?:WITH|IS|WHICH (?=ONLY))+ (?=.) => $1
  revenue without Marta > and with her:   # nothing in it could change the query
    THEN (?:WITH|IS|HE|THOSE|ALSO|INCLUDING|ONLY)* $ => $0 AMBIGUOUS

  # The answer before named a winner, whose name is no condition here
  who books the most > how much did they spend:
    (EXTREME) (.* THEN) => $1 MEASURE:bookings $2  if LATER (?:COUNT|SUM)  if BOOKED|NOUN:bookings
    unless MEASURE .* THEN
  which room earns most > how many hours does it have:
    THEN (?:COUNT|SUM) IS? (?:HE|THOSE)? (MEASURE|(?<=COUNT) NOUN:bookings) (?:IS|HE|THOSE|BOOKED|SUM|MEASURE)* $
    => FOLLOW_UP $1>MEASURE  if EXTREME  if THING
  who books the most > how many were in Focus:
    THEN (.*) => FOLLOW_UP $1>AMBIGUOUS  if (?:EXTREME|TOTAL) .* THEN  if THING .* THEN
    if LATER (?:COUNT|SUM|AVERAGE|SHARE|WHICH:where) .* (?:CONDITION|MEASURE|NOUN)  unless LATER EXTREME
  who booked Focus > how much did they spend:   # there, or in all?
    THEN (.*) => FOLLOW_UP $1>AMBIGUOUS  if (?:WHICH|COUNT) NOUN:members|rooms .* (?:BOOKING|TAKINGS) .* THEN
    if LATER THOSE  if LATER (?:BOOKING|MEASURE)  unless EXTREME .* THEN
  who has over 3 bookings > how many are they:
    ^ (?:WHICH|LIST|IS)* (FILTER* THING .* THEN) COUNT (?:IS|THOSE|SUM)* $ => COUNT $1  unless EXTREME
  who spent the most > how much was it:
    THEN SUM:money (?:IS|HE|THOSE|TAKINGS|WITH)* $ => FOLLOW_UP  if EXTREME .* THEN  if TAKINGS .* THEN
  who spent the most > and Luis:
    (?:EXTREME|PLACE) EARLIER =>  if NOUN:members .* THEN FILTER:member $|NOUN:rooms .* THEN FILTER:room $
  who spent the most > who comes next:
    THEN (?:WHICH|THING|IS)* (?:NEXT|AFTER (?:HE|THOSE|WITH)?) $ => THEN PLACE:2  if EXTREME
    unless PLACE|NUMBER|FILTER:period .* THEN NEXT
  the dearest booking > and the minimum:
    EXTREME ((?:(?!EXTREME) .)* THEN) (EXTREME) $ => $2 $1  if MEASURE:price|length

  # What it adds
  revenue in Focus > and Studio too:
    THEN ADDS* (FILTER:room|member|tier|weekday|period) (?:AND? ADDS)* $
    => FOLLOW_UP AND $1  if LATER ADDS  unless JOINT FILTER .* THEN
    if FILTER:room .* THEN .* FILTER:room|FILTER:member .* THEN .* FILTER:member|FILTER:tier .* THEN .* FILTER:tier
    |FILTER:weekday .* THEN .* FILTER:weekday|FILTER:period .* THEN .* FILTER:period
  revenue except Focus > also exclude Studio:
    THEN (?=ALSO (?:EXCEPT|NOT|GROUP)|(?:EXCEPT|NOT|GROUP) .* ALSO) => FOLLOW_UP
  Luis's hours in Focus > and in the other rooms:
    (FILTER:room) (.* THEN) REST:rooms (?:AND|SUM|TOGETHER)* $ => EXCEPT $1 $2  unless JOINT FILTER
  revenue from pro members > and everyone else:
    (FILTER:member|tier|room|weekday) (.* THEN) (?!REST:rooms) REST (?:AND|SUM|TOGETHER)* $ => EXCEPT $1 $2
    unless JOINT FILTER|FILTER:member|tier|room|weekday .* FILTER:member|tier|room|weekday
    |FILTER:member|tier|room .* REST:weekdays
  revenue in February > compared with March:
    THEN (?:WITH|IS|SUM)* (VERSUS) (?:WITH|IS|BETWEEN|AND|VERSUS|THOSE)* (?=FILTER) => FOLLOW_UP $1
  revenue in Focus > Studio too, in March:   # in any other shape, it would replace what it adds to
    THEN .* => $0>AMBIGUOUS  if LATER ADDS  if LATER FILTER:room|member|tier|weekday|period
    unless LATER (?:TALLY|WHICH|MEASURE|FILTER AND FILTER)

  # What it replaces
  revenue by room > and in total:
    GROUP EARLIER|FILTER:period (?!.* (?:GROUP|SUM:the $)) (?<!GROUP .) EARLIER =>  if THEN (?!SUM:money) SUM $
  what share of bookings is in Focus > and how many hours:   # a bare "and hours" is a share too
    SHARE EARLIER =>  if LATER (?:MEASURE|COUNT NOUN:bookings)  if LATER (?:TALLY|RANK|WHICH)|SHARE FILTER* THING .* THEN
  how many bookings > and hours:
    (?:MEASURE|COUNT NOUN?|NOUN:bookings) EARLIER =>
    if LATER (?:MEASURE|(?:COUNT|BY) NOUN:bookings)|THEN NOUN:bookings $
  revenue by room > which one had the most bookings:
    MEASURE EARLIER =>  if GROUP .* THEN WHICH IS* EXTREME NOUN:bookings $
  revenue on Mondays > list those bookings:
    (?:MEASURE|TALLY) EARLIER => BOOKED  if THEN LIST THOSE? NOUN:bookings? $  unless THING|GROUP
  revenue in Focus > how many members:
    (?:MEASURE|SUM|SHARE|COUNT|NOUN:bookings) EARLIER => BOOKED  if LATER COUNT THING
  revenue in Focus > how many:
    MEASURE EARLIER => BOOKED  if THEN COUNT (?:IS|THOSE)* $  unless MEASURE:hours|THING
  how many bookings in Focus > how much is that:
    COUNT NOUN:bookings EARLIER => MEASURE:price  if THEN SUM:money (?:IS|THOSE|WITH|SUM)* $
  average price > and how many:
    AVERAGE EARLIER =>  if LATER (?:COUNT|SUM) (?!.* AVERAGE|(?<=FILTER SUM:money) IS* $)|THEN EXTREME $
  what percent of bookings are in Focus > and how many:
    (?:SHARE|LIST|WHICH (?=NOUN:bookings)) EARLIER =>  if LATER (?:COUNT|SHARE)
  revenue by room > and by member:
    (?:GROUP|(?:WHICH|COUNT)? THING) EARLIER =>  if LATER (?:GROUP|(?:WHICH|COUNT) THING)
  how many cancellations > which ones:
    COUNT EARLIER =>  if LATER (?:WHICH|LIST|WHEN)  unless LATER SHARE
  who books the most > and the least:
    (?:EXTREME|PLACE) EARLIER =>  if LATER EXTREME
  top 3 members > and the top 2:
    (?:NUMBER|PLACE) EARLIER =>  if LATER (?:NUMBER|PLACE)
  revenue in February > and in March:
    JOINT* FILTER:period EARLIER =>
    if LATER (?:ALL_TIME|(?<!EXCEPT|NOT) FILTER:period)|THEN (?:WHICH|NOUN)* FILTER:moment $
    unless LATER (?:(?!THOSE:it) THOSE|ONLY FILTER:period)
  past bookings > and upcoming:
    JOINT* FILTER:moment EARLIER =>  if LATER (?:ALL_TIME|FILTER:moment)|THEN FILTER:period $
  revenue on Mondays > and on weekends:
    JOINT* FILTER:weekday EARLIER =>  if LATER FILTER:weekday
    unless (?<!JOINT) FILTER:weekday .* THEN .* (?:EXCEPT|NOT) FILTER:weekday
  bookings that end after 5pm > and after 8pm:   # that start then, or end?
    THEN FILTER:start => $0>AMBIGUOUS  if FILTER:end .* THEN
  bookings over 2 hours > and the shortest:   # among those, or the others?
    THEN EXTREME (?:MEASURE:length|price|THOSE) $ => $0>AMBIGUOUS  if AMOUNT .* THEN
  bookings before 10am > and after 6pm:
    JOINT* FILTER:start|end EARLIER =>  if LATER FILTER:start|end  unless THEN (?!SAME) .* THOSE
  revenue in Focus > and all rooms:
    JOINT* FILTER:room|size EARLIER =>  if LATER (?:FILTER:room|size|EVERY_ROOM)
  pro spending > and Luis:
    JOINT* FILTER:member EARLIER|(?<!JOINT) FILTER:tier EARLIER =>
    if LATER (?<!EXCEPT|NOT) FILTER:member
  revenue without Marta > and without Luis:
    (?:EXCEPT|NOT) FILTER:member EARLIER =>  if LATER FILTER:member
  Marta's spending > and pro members:
    JOINT* FILTER:tier EARLIER|(?<!JOINT) FILTER:member EARLIER =>  if LATER FILTER:tier
  confirmed bookings > and cancelled ones:
    JOINT* FILTER:status EARLIER =>  if LATER FILTER:status
  bookings over $100 > and under $50:
    NOT? AMOUNT:money|price|spend|revenue EARLIER =>
    if LATER AMOUNT:money|price|spend|revenue  unless LATER THOSE
  bookings over 2 hours > and under 1 hour:
    NOT? AMOUNT:hours|length EARLIER =>  if LATER AMOUNT:hours|length  unless LATER THOSE
  who has over 5 bookings > and over 2 bookings:
    AMOUNT:bookings EARLIER =>  if LATER AMOUNT:bookings
  revenue in March > and Focus, that same month:
    (?:THOSE|SAME)+ NOUN:months|weeks|days|dates|rooms|SAME =>
  revenue > and in March:
    THEN => FOLLOW_UP

# 4. On the whole question, with its follow-ups.
structure:
  # What goes unsaid
  how much did that room make in March:   # no question before it has named one
    THOSE:room => $0>AMBIGUOUS  unless FILTER:room|NOUN:rooms|GROUP:rooms
  how much did that person spend in March:
    THOSE:member => $0>AMBIGUOUS  unless FILTER:member|NOUN:members|GROUP:members
  only the cancelled ones:   # of which?
    ^ ONLY|^ EXCEPT => $0>AMBIGUOUS  unless FOLLOW_UP|ASKS|GROUP|RANK
  and how many of those are basic:
    ^ AND* COUNT THOSE => $0>AMBIGUOUS  unless FOLLOW_UP|NOUN
  cuántas horas tiene reservadas:
    THOSE:it => $0>AMBIGUOUS
    unless (?:FILTER:member|room|size|tier|THING|GROUP|FILTER:period) .* FOLLOW_UP|FOLLOW_UP .* MEASURE:price|length
  revenue of Focus and the big room:   # a size cannot stand in a list of rooms
    FILTER:size => $0>AMBIGUOUS  if FILTER:room|FILTER:size .* FILTER:size|VERSUS REST
  revenue of pro members and Luis:   # either of two kinds, where a query can ask only for both
    FILTER:tier NOUN? LISTING FILTER:member|FILTER:member LISTING NOUN? FILTER:tier
    |FILTER:weekday LISTING FILTER:start|period|FILTER:start|period LISTING FILTER:weekday => $0>AMBIGUOUS
  cuánto gastan entre los dos:   # which two?
    TOGETHER:two => $0>AMBIGUOUS  unless FILTER .* FILTER|NOUN
  Focus y Studio juntas contra Boardroom:
    TOGETHER => $0>AMBIGUOUS  if FILTER AND FILTER .* VERSUS .* FILTER|VERSUS .* FILTER .* FILTER AND FILTER
    |FILTER:room NOUN? AND FILTER:member|tier|FILTER:member|tier NOUN? AND FILTER:room
  con cuántos pro cerramos diciembre:   # what is counted is no sum of money
    (?<=COUNT FILTER:tier) MEASURE:revenue (?!AMOUNT) => $0>AMBIGUOUS  unless AMOUNT
  list the bookings priced at $128 or above:
    (NOUN:bookings (?:WITH|IS)*) MEASURE:price (?=AMOUNT:money) => $1
  how many bookings brought in over $100:
    (NOUN:bookings (?:WITH|IS|FILTER)*) MEASURE:revenue|spend (?=AMOUNT:revenue|spend) => $1
  revenue and average price by room:
    AVERAGE NOUN:bookings? MEASURE:price|MEASURE:price AVERAGE => MEASURE:average_price
    if (?:MEASURE|NOUN:bookings) .* AND .* (?:MEASURE|NOUN:bookings)  unless MEASURE:spend|length
  revenue and average length:
    AVERAGE NOUN:bookings? MEASURE:length|MEASURE:length AVERAGE => MEASURE:average_hours
    if (?:MEASURE:revenue|hours|COUNT NOUN:bookings) .* AND AVERAGE|MEASURE:revenue|hours AND MEASURE:length
  total and average hours:
    SUM AND AVERAGE|AVERAGE (?!AND:comma) AND SUM (?=MEASURE) => $0>AMBIGUOUS
  how many bookings between Monday and Wednesday:   # of which week?
    BETWEEN (?=FILTER:period|weekday|start|moment) => $0>AMBIGUOUS  unless VERSUS|RANK|SHARE
  which is more popular with pro members, Focus or Studio:
    (FILTER:tier) NOUN:members => $1  if FILTER:room|period|weekday (?:OR|VERSUS) FILTER  if EXTREME  unless WHO
  how many bookings last longer than average:
    MEASURE:length (?=IS* AMOUNT:length)|MEASURE:price (?=IS* AMOUNT:price) =>
  who spent less than Ana and more than Tom:
    VERSUS => $0>AMBIGUOUS  if WHICH THING .* VERSUS .* AND .* VERSUS
  the share of the top 2 members:   # together, which takes a query inside the query
    (?:SHARE .*|(?!SUM:money) SUM) (?=EXTREME NUMBER)|EXTREME NUMBER .* (?:TOGETHER|(?!SUM:money) SUM $) => $0>AMBIGUOUS
  which room did the biggest spender use:
    EXTREME (?:BOOKED NOUN:members (?!FILTER)|NOUN:members MEASURE:spend) => $0>AMBIGUOUS  if WHICH (?!NOUN:members) THING
  where does Luis rank in spending:
    WHICH:where => $0>AMBIGUOUS  if SORTED|PLACE
  bookings by duration:   # no query here groups by it
    BY MEASURE:length|price => $0>AMBIGUOUS  unless RANK|THING|VERSUS|PLACE|FOLLOW_UP
  who is the worst for cancelling:   # the fewest, or the most?
    LEAST:worst => $0>AMBIGUOUS  if FILTER:status|MEASURE:fees|lost|owed
  how many hours is that:   # of what?
    (?<=IS) WITH $ => $0>AMBIGUOUS  if COUNT|SUM  unless FOLLOW_UP
  who spent nothing in April:
    MEASURE:spend|revenue (?=NOT NOUN:bookings) =>  if THING
  ingresos sin Luis en Focus:   # but "members without bookings" lack them
    NOT:without (?=(?:NOUN|IS|WITH|THOSE)* FILTER) => EXCEPT  unless THING (?:FILTER|IS|BOOKED)* NOT:without
  who has more than 2 bookings over $50:   # which of the two does it narrow?
    (?<=IS) ONLY THING|AMOUNT:bookings (?:WITH|IS)* AMOUNT|EVERY_ROOM AMOUNT:bookings
    |MEASURE:hours IS+ NOT IS* BOOKED (?!BY) => $0>AMBIGUOUS
  cuántos reservaron en marzo:
    COUNT:masculine => $0 NOUN:members  if BOOKING|TAKINGS|TOTAL  unless NOUN|MEASURE:hours|price|seats|fees
  los pro que no reservaron:
    ^ FILTER:tier (?=WITH? NOT BOOKED|$) => $0 NOUN:members  unless NOUN|FILTER:member|EXTREME|MEASURE
  do people book more in the morning:   # than when?
    MOST:more => $0>AMBIGUOUS  if ^ IS (?:NOUN:members|FILTER:tier)  unless WHICH|OR|VERSUS|RIVAL
  meses con más canceladas que pasadas:
    MOST:more FILTER:status NOUN:bookings? WITH FILTER => $0>AMBIGUOUS
  how many have not booked:
    (?!COUNT:masculine) COUNT (?=IS* NOT IS* BOOKED) => $0 NOUN:members  unless NOUN
  how many bookings start at 8, and who does that:
    (?:COUNT|SUM:money) (?:NOUN:bookings|MEASURE) (?:(?!FOLLOW_UP) .)* WHO => $0>AMBIGUOUS  unless SUBJECT|EXTREME
  cuánto suman las reservas:
    SUM:money|(?<=NOUN:bookings FILTER) SUM (?=.) => SUM MEASURE:price
    if NOUN:bookings|TOGETHER|SUM:money{2}  unless MEASURE|COUNT|SHARE|EXTREME|BOOKED
  how much was cancelled:
    SUM:money => SUM MEASURE:price  if FILTER:status  unless MEASURE|COUNT|SHARE|EXTREME|THING
  Luis's total:   # of what is not said, so all three
    SUM => SUM MEASURE:bookings MEASURE:hours MEASURE:revenue  if FILTER|GROUP
    unless MEASURE|COUNT|SHARE|AVERAGE|RANK|VERSUS|NOUN:bookings|FILTER:status|(?!SUM:money) SUM .* THING
  how many are pro:
    ^ COUNT (?=IS* NOT? FILTER:tier) => $0 NOUN:members  unless NOUN|MEASURE|BOOKING
  how many bookings has Luis > how much did he spend:
    (FILTER:member .*) HE => $1
  Luis and Marta, how much did they spend:
    (FILTER:member AND FILTER:member .*) THOSE => $1

  # Two things in one question
  pro or basic, who brings in more:   # one of the two, and no member
    WHO => WHICH  if EXTREME
    if ^ FILTER:tier|room (?:OR|VERSUS) FILTER:tier|room AND? WHO|(?:AND FILTER:room|FILTER:tier) (?:OR|VERSUS) FILTER:tier|room AND? $
  who spent more, Ana or Luis:
    (?<=FILTER) OR (?=(?:BY|NOUN)* FILTER) => VERSUS  if EXTREME
  total fees Jan through June:   # one span, which the date reader took for two
    FILTER:period FILTER:period => $0>AMBIGUOUS  unless VERSUS|FOLLOW_UP|NOT|EXCEPT|AND FILTER:period
  how many members are pro and how many are basic:
    (FILTER IS*) AND COUNT (?:NOUN|IS)* (?=FILTER) => $1 VERSUS  if COUNT .* FILTER IS* AND COUNT
  cuánto aportan los pro y cuánto los basic:
    (SUM .* FILTER:tier|room|member) (FILTER:period?) AND SUM (?:NOUN|IS)* (?=FILTER:tier|room|member)
    => $2 $1 VERSUS
  how many bookings in Focus and how many hours in March:
    (?:COUNT|SUM|WHICH|MEASURE) .* FILTER .* AND (?:COUNT|SUM|WHICH) .* FILTER
    => $0 AMBIGUOUS  unless FOLLOW_UP|SHARE
  ni Focus ni Studio, cuánto dejan las demás:
    REST =>  if (?:NOT|EXCEPT) FILTER  unless VERSUS|FOLLOW_UP
  Focus revenue vs the rest:
    (FILTER) ((?:(?!FILTER) .)*) REST => $1 $2 NOT $1  unless FOLLOW_UP|FILTER .* FILTER
  qué sala queda segunda en horas:   # of all, or of those to come?
    LEFT FILTER:moment => $0>AMBIGUOUS  if VERSUS|PLACE|SORTED
  who has confirmed bookings only in March:
    (?<=NOUN:bookings FILTER:status|FILTER:status NOUN:bookings) ONLY (?=FILTER) => $0>AMBIGUOUS  if WHO  unless FOLLOW_UP|EXTREME
  how many bookings are left if you exclude Marta:
    FILTER:moment => FILTER:any_time/future  if LEFT  if EXCEPT|NOT FILTER
  how many bookings are left:
    LEFT|ME:ours =>
  who has booked on Mondays and also on Fridays:
    (FILTER:weekday AND) ALSO (?=FILTER:weekday) => BOTH $1  if WHO  unless FOLLOW_UP
  also show revenue:
    ALSO =>  if ^ ALSO|AND|FOLLOW_UP|BOTH|(?:IS|WITH|WHICH|NOUN) ALSO
  the revenue from those that are pro:
    THOSE =>  if FOLLOW_UP|THOSE (?:WITH|IS|WHICH|BY|NOUN:bookings)* NOT? IS* CONDITION
    |NOUN .* (?:BOOKED|MEASURE|CONDITION) .* THOSE|NOUN .* THOSE .
  how many members signed up in March:   # the tables do not say when
    IS:joined => $0>AMBIGUOUS  if NOUN:members IS* IS:joined .* FILTER:period  unless NOUN:bookings|MEASURE
  cumulative revenue by month:
    SUM:running => $0>AMBIGUOUS  if GROUP:days|weeks|months

  # Some members or rooms can be listed or counted, but nothing more can be asked about them
  revenue from members who have cancelled:
    (?:MEASURE|BOOKING|AVERAGE|EXTREME) (?:(?!FOLLOW_UP) .)* SUBSET => $0>AMBIGUOUS
  which members who booked Focus spent over $200:
    SUBSET (?:(?:FILTER|NOUN)* (?<=FILTER|NOUN:bookings) (?:IS|ALSO)* (?:(?<!NOUN:bookings) BOOKED|TAKINGS|(?<=IS) FILTER* BOOKING)
    |.* (?:WHICH|COUNT|SUM) .* (?:BOOKING|MEASURE|EXTREME)) => $0>AMBIGUOUS

  # What is asked for comes first
  members with a booking in March, how many:
    ^ (FILTER* NOUN:members|rooms|days .*) COUNT IS* $ => COUNT $1  unless EXTREME|PLACE|AND COUNT IS+ $|TOTAL .* FOLLOW_UP
  is Marta the top spender:
    ^ IS FILTER:member (?=WHICH? (?:EXTREME|NOUN:members)) => WHICH NOUN:members
    if EXTREME  unless FILTER:member .* FILTER:member
  is Focus the most booked room:
    ^ IS FILTER:room (?=.* NOUN:rooms) => WHICH  if EXTREME  unless FILTER:room .* FILTER:room
  which of the pros spent the most:
    ^ WHICH (?=FILTER:tier (?!OR|VERSUS|AND)) => WHICH NOUN:members  unless THING|FILTER:tier FILTER* NOUN:bookings
  el que más gasta:
    ^ (?:IS|PLACE|MOST|NUMBER)* WHICH (?=EXTREME MEASURE:spend|hours) => $0 NOUN:members  unless THING|FILTER:member|tier|FILTER (?:OR|VERSUS)
  did Luis spend more than $300:
    FILTER:member => $0 SUBJECT:members  if TOTAL  unless NOUN|TALLY|GROUP|FOLLOW_UP
  did the Boardroom make over $500:
    FILTER:room => $0 SUBJECT:rooms  if TOTAL  unless NOUN|TALLY|GROUP|FOLLOW_UP|SUBJECT

  # The SUBJECT is what each row is. The first rule that finds one wins.
  Luis's last booking:
    ^ => SUBJECT:bookings
    if (?:FIRST|LAST|NEXT) NUMBER? FILTER* (?:NOUN:bookings|BOOKED)  unless GROUP|AVERAGE|COUNT
  the longest booking:
    ^ => SUBJECT:bookings  if EXTREME NUMBER? MEASURE:price|length
    if NOUN:bookings|BOOKED|^ (?!.* NOUN)|^ EXTREME MEASURE:price (?!SUM) .* MEASURE:spend
    unless SUBJECT|GROUP|AVERAGE|COUNT (?!MEASURE:hours)
  which rooms were used:
    ^ (.*? (?:COUNT|WHICH|SHARE) (?:QUALIFIER|NUMBER)*) (THING) => $1 $2>SUBJECT  unless SUBJECT
  list the pro members and what they have spent:
    ^ ((?:LIST|FILTER)*) (THING) (?=FILTER? (?:AND|WITH) (?:WHICH|SUM|COUNT|IS)* (?:MEASURE|NOUN:bookings))
    => $1 $2>SUBJECT  unless SUBJECT|GROUP|AVERAGE
  rooms with more than $500 in revenue:
    ^ ((?:LIST|FILTER|IS)*) (THING) (?=(?:WITH|IS|FILTER|BOOKED|TAKINGS|MEASURE)* TOTAL) => $1 $2>SUBJECT
    unless SUBJECT
  top spender:
    ^ (.*?) (THING) => $1 $2>SUBJECT
    if RANK|AMOUNT:bookings|rooms|days|spend|revenue|BOOKED EVERY_ROOM  unless SUBJECT
  list the members:
    ^ ((?:(?!NOUN:bookings) .)*?) (THING) => $1 $2>SUBJECT
    unless SUBJECT|TALLY|VERSUS|(?!MEASURE:seats|rate|price) MEASURE
  show the cancelled bookings:
    ^ => SUBJECT:bookings
    if BOOKING|WHEN .* LAST  unless SUBJECT|TALLY|MEASURE|GROUP|VERSUS|RANK

  # What follows from the subject
  the longest booking > whose is it:   # the list says so
    (?<=FOLLOW_UP) WHICH NOUN:members|rooms (?:IS|BOOKED)* $ =>  if SUBJECT:bookings
  who is our best customer:
    NOUN:members =>  if SUBJECT:members  unless NOUN:members .* SUBJECT:members
  in which months was Studio the top room:
    (?:EXTREME NOUN:rooms|NOUN:rooms EXTREME) => $0>AMBIGUOUS  if SUBJECT:months|weeks|days  if FILTER:room
  how long do people book for:   # members or rooms in general
    ((?:MEASURE|NOUN:bookings|SUM|AVERAGE|SUBJECT) .*?) (?<!WHICH|COUNT|NOT|MOST|LEAST|AVERAGE) NOUN:members|rooms
    (?!WITH) => $1  unless SUBJECT:members IS* NOUN:rooms|EXTREME (?:BOOKED|MEASURE) NOUN:members|rooms (?!FILTER)
  how many members per room:
    COUNT SUBJECT:members|rooms => $0 BOOKED  if (?!GROUP:tiers) GROUP
  what do people pay for a booking:
    (?<!MOST|LEAST) NOUN:members (?=IS* (?:BOOKED|MEASURE:spend|FILTER:status)) =>  unless COUNT|WHICH NOUN:members
  how much do the 3 longest bookings come to:   # a list adds nothing up
    SUM => $0>AMBIGUOUS  if SUBJECT:bookings  if NUMBER
  what did Luis's last booking cost:   # the list shows its price and length
    MEASURE:price|length|spend =>  if SUBJECT:bookings  if FIRST|LAST|NEXT
  the highest price paid for a single booking:
    MEASURE:spend =>  if SUBJECT:bookings  if MEASURE:price
  which members are worth more than $300 in bookings:   # each booking, or all of them?
    MEASURE:price? AMOUNT:price => $0>AMBIGUOUS  if SUBJECT:members IS* MEASURE:price? AMOUNT:price
  did we make over $700 in February:
    AMOUNT:money|revenue|spend => $0>AMBIGUOUS  if ^ IS* TAKINGS? TOTAL|AMOUNT:revenue|spend
    unless NOUN|SUBJECT|GROUP|COUNT
  which tier spends more per member:
    GROUP:members => AVERAGE $0  if SUBJECT:tiers|SUBJECT:rooms .* GROUP  if EXTREME  unless AVERAGE
  average revenue per room:   # the rooms' totals averaged, or each room's bookings?
    AVERAGE => AVERAGE:total/each  if GROUP:rooms|MEASURE:hours GROUP:members  unless PER_BOOKING|MEASURE:price|length|NOUN:bookings
  average revenue per booking by member:
    AVERAGE => AVERAGE:each  if PER_BOOKING|AVERAGE FILTER* NOUN:bookings MEASURE|MEASURE:hours NOUN:bookings
  when is the busiest day:
    WHEN =>  if SUBJECT:days|weekdays|hours|months|weeks
  when did Marta first book:
    (SUBJECT:bookings .*?) (?:WHEN|NOUN:days|dates|hours) => $1
  when was the Boardroom last used:
    (SUBJECT:bookings .*) LAST => $0 FILTER:past/any_time  unless FILTER:period
  when is Luis's next booking:
    (SUBJECT:bookings .*) NEXT => $1 FIRST FILTER:future
  who has most two bookings:
    EXTREME NUMBER NOUN:bookings => $0 AMBIGUOUS  unless SUBJECT:bookings
  the busiest day:   # a day of the week, or a date?
    SUBJECT:days => SUBJECT:weekdays/days  if EXTREME  unless FILTER:period|moment
  the busiest day in March:
    SUBJECT:days => SUBJECT:days/weekdays  if EXTREME
  which month was busier, February or March:
    SUBJECT:days|weekdays|weeks|months|hours (?=.* FILTER:period|weekday|start VERSUS) =>
  which days had no Focus bookings:   # only members and rooms can be listed by what they lack
    DENIAL => $0>AMBIGUOUS  if (?!SUBJECT:bookings|members|rooms) SUBJECT|^ IS* FILTER:member IS* NOT IS* BOOKED
    |^ (?=.* SUBJECT:members|rooms) .* (?:EXTREME|MEASURE|TOTAL .* NOT IS* BOOKED)
  which days had only Focus bookings:
    (?<=SUBJECT|IS|WITH|BOOKED) (?:ONLY|BOTH) (?!FILTER:status)|EVERY_ROOM => $0>AMBIGUOUS
    if (?!SUBJECT:bookings|members|rooms) SUBJECT  unless RANK|FOLLOW_UP
  which date was busiest:
    SUBJECT:dates => SUBJECT:days
  revenue by date:
    GROUP:dates => GROUP:days
  who has booked all the rooms:
    (SUBJECT:members .* (?:BOOKED|NOUN:bookings) (?:IS|NOUN:bookings|FILTER)*) EVERY_ROOM
    => $1 AMOUNT:every_room  unless RANK
  which member has the highest average price:
    AVERAGE MEASURE:price => $0 PER_BOOKING  if SUBJECT  unless PER_BOOKING

  # A measure gives way to a more exact one
  how much money did Marta spend:
    MEASURE:revenue =>  if MEASURE:spend|owed|lost|fees|total|per_hour
  how much was paid in fees:
    MEASURE:spend =>  if MEASURE:fees|total|per_hour
  the value of the revenue lost:
    MEASURE:price =>  if TAKINGS|MEASURE:owed|fees|rate|per_hour
  cuántas horas dura una reserva de media:
    MEASURE:hours =>  if MEASURE:length

  # A noun that is counted is a MEASURE
  the best month:
    SUBJECT:members|months|weeks|days|weekdays => $0 MEASURE:bookings/revenue
    if RANK  unless MEASURE|BOOKING|AMOUNT|VERSUS FILTER:tier
  revenue of the busiest room:
    (MEASURE .* EXTREME|EXTREME (?=BOOKED SUBJECT .* MEASURE)) BOOKED (?!MEASURE) => $1 MEASURE:bookings
    unless BY MEASURE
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
  the dearest booking in each room:
    MEASURE:price => MEASURE:highest_price  if GROUP|VERSUS  if MOST  unless SUBJECT|AVERAGE
  the cheapest booking in each room:
    MEASURE:price => MEASURE:lowest_price  if GROUP|VERSUS  if LEAST  unless SUBJECT|AVERAGE
  the longest booking in each room:
    MEASURE:length => MEASURE:longest  if GROUP|VERSUS  if MOST  unless SUBJECT|AVERAGE
  the shortest booking in each room:
    MEASURE:length => MEASURE:shortest  if GROUP|VERSUS  if LEAST  unless SUBJECT|AVERAGE
  how long has Marta booked for:
    MEASURE:length => MEASURE:hours  unless SUBJECT:bookings|AVERAGE
  revenue by member > only those over $300:
    GROUP => $0>SUBJECT  if TAKINGS .* AMOUNT:money|MEASURE:hours .* AMOUNT:hours|GROUP WITH TOTAL
    unless NOUN:bookings|SUBJECT|AVERAGE|GROUP .* GROUP

# Where the part of a percentage is. The first pattern that holds a condition wins.
part:
  the Boardroom's cancellation rate: (?<=SHARE:rate) NOUN:bookings? FILTER:status
  bookings in March > Boardroom share: (?<=FOLLOW_UP) FILTER (?=SHARE $)
  pro bookings > as a percentage of all: .* FOLLOW_UP (?=.* SHARE (?!.* IS .* FILTER))
  Focus as a percentage of Marta's hours: ^ (?:WHICH|SUM|IS)* FILTER (?=(?:IS|WHICH|MEASURE|NOUN)* SHARE)
  qué porcentaje representa Focus en los ingresos de Marta:
    SHARE IS+ NOUN? FILTER (?=NOUN:members? (?:MEASURE|NOUN:bookings))
  what percentage of Focus bookings are cancelled: (?:IS|BOOKED) .*
  cancellation rate by room: SHARE NOUN:bookings? FILTER:status
  share of pro bookings: ^ (?!.* GROUP) .*

# Regular expressions on the text. Blanked out first: a greeting, the meeting that the figure is
# for, and the ending of "last week's".
unread: (?ix) ^(morning|afternoon|evening)[.!,]
  | ^(for|para)\s(\S+\s){1,2}(meeting|reuni[oó]n|junta)(\sdel?\s\w+)?(?=,|:|\s(i|we)\sneed|\snecesit)
  | (?<=week|onth|year|arch|pril|gust|mber|ober|uary|rday|oday|rrow)['’]s\b
# A clause ends at a stop or a comma, and before a question word, since many people type neither.
clause: (?isx) .+? ([,.!?:;]+\s | \s[-–—]\s | $
  | \s(?=(cu[aá]nt[oa]s?|cu[aá]l(es)?|qui[eé]n(es)?|qué|how\s(many|much))\b))
# Each of these speaks of someone or of a room. Unless the message names one, it points back to one.
unnamed:
  ME|FILTER:member: (?i)\b(llevo|usé)\b
  FILTER:member|tier|ME|NAMED:
    (?i)(?<!\bse\s)\b(gastó|pagó|reservó|canceló|usó|(ha|lleva)\s(gastado|pagado|reservado|cancelado))\b
  FILTER:member|room|size|tier|ME|NAMED: (?ix) (?<!\bse\s) \b((?<!\bat\s)their|(?<!según\s)sus?|its|ha\shecho
    | (tiene|tuvo|facturó|generó)(?=\W*$|\s(en|con|est[ea]|\w+das)\b)
    | it\s(ma[kd]e|earn|bring|brought|book|use|generate)\w*)\b (?!.* \b(coworking|espacio|negocio|local|reservo|sistema)\b)
# Before the question, a remark is a whole statement, or a clause in which people speak of themselves.
remark: (?ix) [^?¿]*? ([.!:;]|\s[-–—])\s
  | (?![^,]*\b(ones|those|las|los|give|show)\b) [^?¿,]* \b(i|me|we|being|having|yo|mí|nos|tú|estoy|estamos|estábamos)\b [^?¿,]*,\s

# A clause with an unknown word that fits one of these may be a mere aside.
aside:
  I'm doing the accounts: SPEAKER|PURPOSE|^ ME|^ AND IF|^ OTHER
  doing the cleaning rota: (?:^ AND? IS|UNKNOWN) .* UNKNOWN .* UNKNOWN  unless ^ WITH|NOUN|NOT|THOSE
# Nor if it sets a scene or names a subject: "During the strike. How many bookings were there?"
scene: (?ix) ^\W* (during|durante|when|cuando|among|entre|in|en|on|with|con|of|from)\b
    (?!.* \b(i|my|we|our|mi|yo|me|nos|serio)\b)
  | \b((question|it's|is|asking|talking|curious|wondering)\sabout | regarding | concerning | speaking\sof
    | acerca\sde | hablando\sde | se\strata\sde | (pregunta|duda|consulta)(\ses)?\ssobre)\b
# Nor if it is a few bare words, or speaks of some bookings: they may name what is asked about.
topic:
  corporate events with catering:
    ^ (?:AND|WITH|NOUN|BY)* (?:UNKNOWN (?:AND|WITH|NOUN|BY|NOT)*){1,3} $
  the ones that were catered: THOSE|^ WITH|^ NOUN:bookings  unless SPEAKER|PURPOSE
# A clause that fits this tells a story, so a condition in it gets a question back.
story:
  the owner comes on Friday:
    SPEAKER|PURPOSE|OTHER|ME|IS|BOOKED|^ BY FILTER:member|(?!GLUE:the|in|this|ones|split) GLUE
    unless ASKS|WHEN|RANK|VERSUS|EXCEPT|(?<!ME|IS) ONLY|INCLUDING|ASIDE|NOT FILTER:status
    |^ (?:GLUE:in|FROM) (?:ARTICLE|EVERY|ME|FILTER|AND|NOUN)* NOUN:bookings AND? $
    |^ (?:(?!ME|IS|SPEAKER) .)* (?:THOSE|NOUN:bookings|members|rooms)|^ (?:ARTICLE|FROM|AND)* WITH|^ FILTER IS $
# It is not one if it has any of these that the rest of the message lacks.
matters: [MEASURE|BOOKED|NOUN:bookings|WHO, NOUN:bookings, TALLY, GROUP, EXCEPT, (?!ONLY:always) ONLY,
  INCLUDING, AMOUNT, AMOUNT:hours|length, AMOUNT:bookings, FILTER:room|size, FILTER:member, FILTER:tier,
  FILTER:status, FILTER:fee, FILTER:weekday, FILTER:period, FILTER:moment, FILTER:start, FILTER:end]

# The last check. A piece that no step has taken stops the query, unless it only repeats what the
# query says: it must be listed here, and the query must use one of the names beside it, if any.
implied:
  IS|WITH|BY|AND|SUM|WHICH|LIST|BOOKED|ONLY|BOTH|BETWEEN|TOGETHER|ALL_TIME|FOLLOW_UP|AFRESH|SAME:each: []
  NOUN:bookings|PER_BOOKING|SUBJECT|GROUP|EVERY_ROOM: []
  COUNT: [bookings, members, rooms, days, weeks, months, hours, seats, all_members, all_rooms,
    average_hours, average_seats, longest, shortest, rows, each of the bookings]
  NOUN:members: [members, all_members, by members, tier, by tiers, each of the bookings]
  NOUN:rooms: [rooms, all_rooms, by rooms, room, seats, rate, average_seats, average_rate,
    each of the bookings]

# What a total can be averaged over. Of two groups, the one that comes first here is.
per: [members, days, weeks, months, rooms]

# What an amount is compared with when it describes each booking, and not a total.
of_one_booking: {money: price, revenue: price, hours: length, members: seats}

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
plurals: [days, ends, dos, gos, mornings, afternoons, evenings, nights]

# A date made of these words and small numbers leaves its month or week to the question before.
no_anchor: [WEEKDAY, day, el, the, "on", del, al, to, from, th, st, nd, rd, between, entre, "y", and]

# The measures that an amount in each unit can be compared with.
units:
  money: [price, revenue, spend, fees, rate]
  hours: [length, hours]
  seats: [seats]
  members: [seats]
