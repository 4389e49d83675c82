# What each word means to the grammar. A key is one or more pieces, KIND or KIND:value, and its
# entry lists the phrases that stand for them. The longest phrase wins, and accents are ignored.
# "factur(ó|amos)" is two phrases, and "sala(s|)" is "salas" and "sala".

# What is asked
COUNT: >
  hw many, número de, (nro|num) de, cantidad de, cuenta (de|las|los), conteo de, recuento de,
  how many, (number|no|count) of, count, # (of|de), (how|hw) (mny|meny|manny|man), howmany,
  headcount of, tally, tally up, count up, (kuant|qant|cuat|cnt|cnat)as, kuantos, cntos, contar,
  contabiliza, cuente, (quantity|qty|nr|nb|n) of, yo how many, head count of, head count, headcount,
  conteo, recuento, núm, n ° de, n °, cuántas, volumen de, volume of, counted,
  how (mnay|amny|mayn|maany|mani), qué (cantidad|número) de, qué tantas, cant de, cuéntalas,
  cuéntalos, count (them|em), contá, contabilizar
COUNT:masculine: cuántos, qué tantos, ctos
COUNT NOUN:bookings: >
  número reservas,
  booking counts,
  how (often|frequently), con qué frecuencia, qué tan seguido, # (bookings|reservas),
  total de (reservas|reservaciones), number of visits, how many visits, (cuántas|número de) visitas
SUM: >
  total(es|s|), asciende(n|), qué tanto, totaliza(n|), totall(ed|ing), totaled, subtotal, tot, ttl,
  totl, sumatoria, sumatorio, súmame, sumar, summed, all in all, all told, totaliz(ar|ado|ame),
  sum(a|ando|e|), súma(melo|melas|melos|lo|las|los), totalízalo, total up, sum up, totalidad de(l|),
  totalizando,
  totalice
SUM:all: in all
SUM:running: acumulad(o|a|os|as), cumulative, running total
SUM:money: >
  cuánt(o|a), how much, amount, monto, importe total, en cuánto, add(s|ed|) up( to|), come(s|) to,
  (how|hw) (mch|mush|muhc), hw much, howmuch, kuanto, cnto, qanto, cuato, cuánto es que,
  suma de(l|), sum of, suman, yo how much, total from, how (mcuh|muhc|umch|mucj),
  lo que (suman|sumaron), a cuánto (llegó|llega|llegaron|llegan|llegamos), cto, qué (monto|importe),
  amt
SUM:money MEASURE:revenue: cuánt(os|as) (reales|mangos|lucas|pavos|billetes)
SUM MEASURE:price: >
  suma de (los |todos los |)precios, sum of (all |the |all the |)prices, total price
SUM MEASURE:bookings/price NOUN:bookings: amount of (bookings|reservations)
ALL_TIME: >
  overall, all time, of all time, en general, históric(o|a|os|as|amente), de siempre, desde siempre,
  desde el (inicio|principio), de la historia, en todo el (historial|tiempo), on record,
  global(es|), all (dates|periods|months), any date, lifetime,
  since (the start|the beginning|day one|we opened|opening|inception), past and future,
  (contando|incluyendo) todo el (historial|histórico), todas las fechas, cualquier fecha, todo el (período|histórico), desde que abrimos,
  pasadas y futuras, historial, historia, historically,
  desde (la apertura|que abrió|que empezamos|el comienzo|el día uno|que abrieron),
  since (launch|we started|we began|records began), en toda la historia, de todos los tiempos,
  de toda la vida, over the years, in history,
  contando todo
AVERAGE: >
  avrage,
  promedi(o|os|a|an), medi(a|o), averag(e|es|ing), avg, mean, typical(ly|), típic(o|a), averge,
  avrg, averaged, promediado, promediando, en término medio, por término medio, prom, promediamos
USUALLY: >
  normalmente, generalmente, habitualmente, suele(n|), usually, normally, generally, tend(s|) to,
  solemos, por lo (general|regular), regularmente, usualmente, comúnmente, commonly, as a rule
SHARE: >
  how many percent,
  porcentaje(s|), %, por ciento, proporción, qué parte, fracción, percent(age|ages|),
  pct, proportion, fraction, portion, ratio, tanto por ciento, qué (trozo|pedazo|tajada),
  slice, chunk, peso, (cuánto|qué tanto) pesa(n|), cuota, participación, per cent, porcentual,
  what cut, proportionally, proporcionalmente, porcentualmente, porc, pcnt, porcentage, porción
SHARE:verb: share
SHARE:rate: tasa, índice
SHARE:rate NOUN:bookings FILTER:cancelled: cancel(lation|ation|) rate(s|)
SHARE:rate NOUN:bookings FILTER:no_show: (no show|noshow) rate(s|)
WHICH IS: what did
WHICH: >
  qué, q, cuál(es|), which, which (one|ones), what, wich, wat, wot, whch, ke, kual, k
WHICH NOUN:members: >
  quién(es|), kien, who, whos, whom, whose, who's, who've, kienes, qn, qien, yo who(s|)
ANYONE: >
  anyone, anybody, someone, somebody, alguien, algún (miembro|socio|cliente), any (member|members),
  any 1
WHICH NOUN:rooms: alguna sala, any room(s|)
WHICH:where NOUN:rooms: dónde, where, en qué sala(s|), in (which|what) room(s|)
WHICH NOUN:hours: >
  (a|en) qué hora(s|rio|), qué horario, what time(s|), what hour(s|), which hour(s|),
  (which|what) (hour|time) of (the |)day, (a |)qué hora del día, qué tramo del día
LIST: >
  list(a|ado|ame|ar|ing|), list of, muestra(me|), mostra(r|me), enséña(me|melas|melos|nos|), (lísta|dá)melas, verlas, ponlas, show, ver, see,
  display, cuáles (son|fueron|serán), detalle, pull up, enumera, nombres de, names of,
  (hay|hubo) (alguna|algún), any, listarme, enlista(me|r|), enumér(ame|eme), enumerar,
  muéstra(nos|melas|melos), muestre, liste, enséñeme, roster( of|), padrón de, nómina de
WHEN: cuándo, when
COUNT NOUN:members: cuántos somos, cuántos (socios|miembros) somos, cuánta gente
TABLES: tablas, tables, esquema, schema
BOOKED MEASURE:hours: ocupación, occupancy
COUNT NOUN:bookings AND MEASURE:hours AND MEASURE:revenue: estadísticas, statistics, stats

# What is counted or grouped by
NOUN:bookings: >
  reservón,
  (rows|records) (in|of) (the |)bookings( table|),
  (filas|registros) (de|en) (la tabla |la tabla de |)reservas, reserva(s|), reservaci(ón|ones),
  booking(s|), reservation(s|), veces, vez, times, sesi(ón|ones), session(s|), reuniones,
  meetings, resv, bkgs, turnos, bookin, bookins, bokings, boking, bookngs, booknigs, bkg, bks,
  resos, rentals, appointments, hires, entries, reserbas, reserba, rservas, resevas, resrvas,
  reservs, citas, outlier(s|), rows, filas, registros, observations, observaciones, casos,
  reservita(s|), rsv(s|), rsva(s|), rvas, bkng(s|), bkings, alquileres, arriendos, agendamientos,
  room hires, rsvn(s|),
  número de la reserva
NOUN:members: >
  folk,
  miembro(s|), soci(o|a|os|as), usuari(o|a|os|as), client(e|a|es|as|s|), member(s|), user(s|),
  customer(s|), coworker(s|), gente, persona(s|), people, person, folks, by members,
  por los (miembros|socios), membrs, memebers, membres, ppl, peeps, individuals, tenants,
  subscribers, account holders, patrons, mienbros, sosios, integrantes, abonados, inquilinos,
  titulares, mugs, blokes, lads, crowd, lot, peña, gang, bunch, membs, mbr(s|), suscriptores,
  clientela, punters, co workers, renters, hirers, usrs, custs,
  titular
NOUN:members WITH: (los|aquellos) que, the ones who, (de|entre) quienes
NOUN:rooms: >
  ambiente(s|),
  sala(s|), sal(ón|ones), (meeting |)room(s|), salas de (reuniones|reunión|juntas), espacios,
  spaces, rms, roms, salitas, salita, conference room(s|), sala de reuniones,
  los cuartos
NOUN:tiers: >
  plano(s|),
  plan(es|s|), nivel(es|), membresía(s|), tier(s|), membership(s|),
  membership (tier|type|plan|level)(s|), tipo(s|) de (miembro|socio|plan|membresía),
  member (type|tier), type of member, categoría, subscription(s|), modalidad(es|),
  suscripci(ón|ones), category, categories, categorías, nivel(es|) de (membresía|socio|plan),
  tier level(s|), categoría(s|) de (socio|miembro|cliente)(s|)
NOUN:statuses: estado(s|), estatus, status(es|)
NOUN:days: día(s|), day(s|)
NOUN:dates: fecha(s|), date(s|), single day, calendar day, día (concreto|puntual|específico)
NOUN:weekdays: >
  día(s|) de la semana, día de semana, day(s|) of (the |)week, (which|what) weekday,
  (which|what) weekdays
NOUN:weeks: semana(s|), week(s|)
NOUN:months: mes(es|), month(s|)
NOUN:years: año(s|), year(s|)
NOUN:hours: >
  hora(s|) (del día|de inicio|de comienzo), horario(s|), franja(s|) horaria(s|),
  time(s|) of (the |)day, hour(s|) of (the |)day, start(ing|) (time|hour)(s|), (time |)slot,
  franja(s|), tramo(s|) horario(s|), time slots, timeslot(s|), hora(s|) de (entrada|arranque)
GROUP:days: >
  in (a|one|a single) day, en un (solo |)día, (day|date) wise, diari(o|a|os|as|amente), daily,
  día (a|por) día, day by day, al día, a day, día con día
GROUP:weeks: >
  semanal(es|mente|), weekly, semana (a|por) semana, week by week, a la semana, a week,
  in (a|one|a single) week, en una (sola |)semana, wk by wk, semana con semana, week (on|over) week
GROUP:months: >
  month wise, mensual(es|mente|), monthly, mes (a|por) mes, month (by|over|to) month, al mes,
  evolución( mensual|), tendencia( mensual|), (monthly |)trend, over time, a month,
  in (a|one|a single) month, en un (solo |)mes, mes con mes, month on month, mensualizad(o|a|os|as),
  a lo largo de los meses
GROUP:years: >
  in (a|one|a single) year, en un (solo |)año, yearly, annual(ly|), anual(es|mente|), al año
GROUP:weekdays: (by|per|each) weekday
GROUP:hours: by hour
GROUP:members: >
  (de|por) cada quien,
  member wise, cada quien, cada cual, per head, por cabeza, per capita,
  (socio|miembro|cliente) por (socio|miembro|cliente), member by member, persona por persona
GROUP:rooms: room wise, sala (por|a) sala, room by room
GROUP:tiers: >
  tier wise,
  plan wise
BY: >
  por, según, x, broken out by, according to, grouped on, segmented by, segmentad(o|os|as) por,
  clasificad(o|os|as) por, discriminad(o|os|as) por, dividid(o|os|as) por, en función de(l|),
  de acuerdo (a|al|con)
BY:by: by
EACH: >
  cada, per, per each, each, (de|en|para|por) cada, cada un(a|o), apiece, por separado, separately,
  respectively, c / u,
  each one
EACH:every: every
EACH NOUN:bookings: por reserva
SINGLE: >
  (for|on|in|from) (a|one|a single|one single) (booking|reservation), (por|en) una (sola |)reserva
BOOKED: >
  bookead(o|a|os|as), (usado|usaron) o reserv(ado|aron), (had|has|have|got) a room, tuvieron
  sala,
  reserv(aron|ado|ada|ados|adas|an|amos|é|ar|aste|ando|e|ed|es), book(s|ed|),
  us(a|an|ó|aron|ado|ada|ados|adas|amos|é|o|ar), utiliz(a|an|ó|aron|ado|ada|adas), us(e|es|ed|ing),
  ocup(a|an|ó|aron|ado|ada|ados|adas), occupied, alquil(a|an|ó|aron|ado|ada|adas),
  rent(ed|s|ada|adas), se renta(n|), agend(ó|aron|ado|ada|adas), apart(ó|ado|ada|adas), scheduled, programadas,
  popular(es|), busy, vendidas, sold, concurrid(o|a|os|as), pedid(a|as), solicitad(a|as),
  demanda(da|), demand, frecuente(s|), frequent(ly|), often, activ(e|o|os|ity|idad), movid(o|a),
  movimiento, común, common, vino, vinieron, pis(ado|ó), tr(y|ied), prob(ado|ó), set foot,
  visit(ed|s|), been (in|to), venido, asist(ió|ieron), attended, hired, pill(ado|ó|aron),
  cog(ido|ió), agarr(ado|ó), tom(ado|ó|aron), grabbed, nabbed, separ(ó|aron), boked, bookd, vendida,
  vendieron, elig(e|en|ió), escog(e|en|ió), choos(e|es), chose(n|), pick(s|ed), tomad(os|as),
  acapara, hog(s|ging|ged), coge(n|), agenda(n|), aparta(n|), frecuenta(n|), reserven, usara(n|),
  usen, reservara(n|), reservaba(n|), usaba(n|), action, traffic, cascado, tira, use up,
  take(s|) up, taken up, rent(aron|ado|ados|amos), arrend(ó|aron|ado|ada|adas), arrienda(n|),
  alquil(amos|ados), agend(amos|ados), apart(aron|amos|adas), utiliz(amos|ados|aba|aban),
  ocup(amos|aba|aban), utili(s|z)(ed|es), reserving, venía(n|), acud(e|en|ió|ieron|ido),
  asist(e|en|ido), se llena(n|), packed, usando, utilizando, ocupando, transitad(a|o),
  sought after, snapped up, blocked (off|out), (ha|han|hayan) pasado por, pasaron por,
  cogid(a|as), bookearon, bookd,
  book(ed|) anything

# Measures
MEASURE:revenue: >
  chavos, faturamento, realised, realized, jala, the take,
  (ingresó|facturó|ganó) reservo, ingres(os|o|ó|aron|amos|ado|a|an),
  factur(ación|amos|ó|aron|ado|a|an|é|aremos|ar), recaud(ación|amos|ó|ado|a|aron),
  gan(amos|ó|ado|a|an|aron|é|ancia|ancias), ventas, vend(imos|ido),
  gener(a|an|ó|aron|ado|ados|amos), dej(a|an|ó|aron|ado), aport(a|an|ó|aron), rentable(s|),
  cobr(amos|ado|ó|ados|aron), entr(ó|a|ado|aron), produ(ce|jo), dinero, plata, lana, pasta, guita,
  rinde, revenue(s|), rev, income, sales, turnover, takings, earn(s|ed|ing|ings|er|ers|), money,
  cash, (bring|brings|brought|bringing|pull|pulled|take|took|taken) in, bring(s|), brought,
  generat(e|es|ed), gross(ed|ing|), profitable, lucrative, bill(ed|ing|ings|), collect(ed|),
  (come|came) in, rak(e|es|ed|ing) in, dough, levant(amos|ó), cerramos, cerró, vende(n|), vendió,
  sell(s|), net(s|ted), yield(s|ed), produc(e|en|es|ed|ido), rindió, caja, feria, invoiced,
  invoicing, proceeds, receipts, (top|bottom) line, topline, profit(s|), intake, bank(ed|),
  bag(ged|), cash(ed|) in, dosh, bread, moolah, revenu, revnue, revenew, incom, facturad(a|os|as),
  recaudad(a|os|as), generad(a|as), beneficio(s|), utilidad(es|), rendimiento, entradas de dinero,
  cobros, varo, pisto, mangos, platita, lanita, (pulling|pulls|bringing|taking|takes) in,
  facturando, generando, dejando, (we|we've|we have) charged, facturábamos, ingresábamos, earnt,
  renta de salas, factur(aba|aban|ará|arán|aste), ingres(aba|aban|ará|aremos|ando|ar|ados),
  gan(aba|ábamos|ando|ar|aremos|ará), recaud(an|ando|ar|aba|ábamos|aremos|ados),
  gener(aba|aban|ará|arán|adas), dej(aba|aban|ará|arán), aport(ado|aba|ando|ará|e|es|ación),
  cobr(aremos|ábamos|ando|adas|ada), vend(emos|íamos|iendo|idos), entr(aba|aban|ará|arán|ando),
  rind(en|ieron), rendido, produjeron, reditu(ó|a), embols(amos|ó|ado), billete, biyuyo, billullo,
  parné, morlacos, dinerito, dinerillo, revs, wonga, readies, lolly, moola, haul(ed|),
  (reeled|reels|rolled|rolls) in, raked, netting, turn(ed|) over, grosses, ingreso(s|) neto(s|),
  net (revenue|income|sales|takings),
  yield(s|)
MEASURE:spend: >
  gast(ó|a|an|aron|ado|os|amos|ar), pag(ó|a|an|aron|ado|ados|ar), spen(d|ds|t|ding),
  pa(id|y|ys|ying), outlay, expenditure, (shell|shells|shelled|fork|forks|forked) out, splash(ed|),
  desembols(ó|ado|o), abon(ó|ado|aron), invertido, invirti(ó|eron), consum(o|ido|ió),
  gastad(a|as|os), burn(ed|t), blew, blown, pagad(a|as), soltado, drops, erog(ó|ado|aron),
  splurg(ed|es), blows, gast(aba|aban|ando|ará|en|aste), pag(aba|aban|ando|ará|uen|aste),
  desembols(a|an|aron|os), abon(a|an), invierte(n|), consum(e|en|ieron), solt(ó|aron),
  apoquin(ó|ado|a), garp(ó|a|aron|ado), (cough|coughs|coughed|stump|stumped) up,
  (shelling|forking) out, splurge, splashes, dish(ed|es) out, spendings, laid out,
  blow, blew
MEASURE:owed: deb(e|en|ía|ían), adeuda(n|), deuda(s|), owe(s|d|), owing, debt(s|)
MEASURE:lost: >
  perd(imos|ido|idos|ida|ió|emos|ieron), pérdida(s|), los(t|e|ing),
  dej(amos|ado|ó) de (ganar|facturar|ingresar|cobrar), miss(ed|) out on,
  dej(amos|ado|ó|aron) de (recibir|percibir|recaudar), forgone, foregone, missed revenue,
  se (fue|fueron) en, perd(íamos|iendo), loss(es|), se nos (fue|fueron|escapó|escaparon),
  forfeit(ed|), down the drain, (walked|went) out (of |)the door
WOULD: would, habría(n|mos|), hubiera(n|), hubiéramos
MEASURE:price: >
  precio(s|), cuest(a|an|e|en), cost(ó|aron|ado|aban|e|o|s|ing|en|), importe(s|), val(or|e|en|ían),
  ticket, sal(e|ió|ieron), price(s|d|), value, worth, cuantía, pricing, valued, valorad(a|as),
  prise, presio, tab, bill size,
  (price|amount) charged, (face|list|order) value, booking amount
MEASURE:fees: >
  cargo(s|), penalizaci(ón|ones), penalidad(es|), multa(s|), recargo(s|), fee(s|), penalt(y|ies),
  (late |)(cancellation|cancelation|cancel|no show) (fee|fees|charges|penalties),
  (cargos|cargo|multas|multa|penalizaciones|penalización|tarifas|comisiones) (de|por) (cancelación|cancelaciones|cancelar),
  sanci(ón|ones), late fee(s|), fine(s|d), multad(o|a|os|as), penalizad(o|a|os|as),
  sancionad(o|a|os|as), penali(s|z)ed, surcharge(s|),
  (cobro|cobros|recargo|recargos|penalidad|penalidades|sanciones) por (cancelación|cancelaciones|cancelar)
MEASURE:spend/fees: charged, charges, charge
MEASURE:hours: >
  hora(s|), h, hs, hr(s|), hour(s|), tiempo, time, usage, oras, hora(s|) de uso, hours of use,
  room hours, hourz, horitas, horita, hras, utili(s|z)ation, utilización,
  huors, hourss
MEASURE:length: >
  duración, dur(a|an|ó|aron|en|e|ar), duration, length, long, last(s|ed|ing), how long,
  dur(aba|aban|ado|ando), durations, lengths, duraciones
MEASURE:seats: >
  asiento(s|), plaza(s|), puestos, sillas, capacidad, aforo, caben, seat(s|er|ing|), capacity,
  fit(s|), cabe, butacas,
  (room|rooms|it) hold(s|),
  lugares
MEASURE:rate: tarifa(s|), tarifa(s|) por hora, (hourly |)rate(s|), hourly price
PER_HOUR: por hora, por cada hora( reservada|), per hour, per booked hour, hourly, / (h|hr|hour|hora)
MINUTES: minuto(s|), minute(s|), min(s|)
MONEY: >
  dólar(es|), dollar(s|), usd, euro(s|), eur, pesos, bucks, dlls, dls, quid, verdes, pavos, bux,
  dolaritos, lucas, soles, mxn, pounds, gbp
MONEY:sign: $, €, £

# Order and comparison
MORE: más, mayor(es|), more, higher, greater, superior(es|), better
LESS: menos, menor(es|), less, fewer, lower, inferior(es|)
THAN: than
MEASURE:length MORE THAN: longer then
MEASURE:length LESS THAN: shorter then
LESS THAN: (less|fewer) then
MORE THAN: more then
MOST: >
  (la |)mayoría, majority, más (alt|elevad)(o|a|os|as), most, mostly, top, best, highest, greatest,
  mejor(es|), principal(es|), leading, number one, strongest, maximal,
  number 1, leader, lider(a|), encabeza, first place, primer (lugar|puesto), comes first, leads,
  tops, a la cabeza, en cabeza, récord de, record for, (el rey|la reina) de, (king|queen) of,
  campe(ón|ona), champion, winner, ganador(a|), podio, puntero, va ganando, se lleva la palma,
  takes the (cake|crown), líderes, lideran
LEAST: >
  más baj(o|a|os|as), least, fewest, lowest, bottom, weakest,
  poorest, minimal, last place, último (lugar|puesto), comes last, dead last, colista,
  farolillo rojo, a la cola, wooden spoon
LEAST:worst: worst, peor(es|)
MOST:bound: max(imum|), máxim(o|a)
LEAST:bound: minimum, mínim(o|a)
SORTED: >
  rank(ing|ed|), sort(ed|), order(ed|), orden(a|ar|ado|ada|ados|adas|ame|),
  de (mayor a menor|más a menos), descend(ing|ente), (highest|most) to (lowest|least),
  highest first, leaderboard, ordén(alo|ala|alos|alas|amelo|eme), ordenarme, ordene, ordenando,
  league table, rankea(r|me|do|), clasificación, desc, (biggest|most) first,
  del más alto al más bajo, high to low
SORTED LEAST: >
  de (menor a mayor|menos a más), ascend(ing|ente), (lowest|least) to (highest|most), lowest first,
  asc, low to high, (smallest|fewest) first, del más bajo al más alto
MOST BOOKED: >
  busiest, busier, peak, favou(rite|rites), favorit(e|es|a|o), preferid(a|o), prefer(s|),
  prefiere(n|), go to, heaviest, más (asidu|llen)(o|a|os|as), fullest, más fuerte,
  más (ajetread|saturad)(o|a), most (crowded|hectic), predilect(a|o), fave, fav, hottest, a tope
LEAST BOOKED: >
  quietest, quieter, slowest, más (floj|tranquil|vací)(o|a), emptiest, deadest, más muert(o|a),
  calmest, sleepiest, más (calmad|lent|desiert)(o|a), most (neglected|underused)
MOST BOOKED NOUN:hours: >
  hora(s|) (punta|pico), (busiest|peak|most popular|most common) (hour|hours|time|times),
  most booked (hour|time|times)
MOST NOUN:members MEASURE:spend: (top|biggest|highest) spender(s|)
MOST NOUN:members: biggest (customer|client|user)(s|)
NOUN:members MEASURE:spend: spender(s|)
NOUN:members BOOKED: booker(s|)
MOST MEASURE:length: >
  longest, más larg(a|as|o),
  lengthiest
LEAST MEASURE:length: shortest, más (cort|brev)(a|as|o|e)
MOST MEASURE:price: >
  most expensive, priciest, costliest, más (car|costos)(a|as|o), dearest, highest (priced|value),
  de mayor (importe|valor|precio|monto|cuantía)
LEAST MEASURE:price: >
  cheapest, least expensive, más (barat|económic)(a|as|o), lowest (priced|value),
  de menor (importe|valor|precio|monto|cuantía),
  most cheap
MOST MEASURE:seats: biggest, largest, más grande(s|)
LEAST MEASURE:seats: smallest, más (pequeñ|chic)(a|as)
MEASURE:length MORE: longer, more long
MEASURE:length LESS: shorter, more short
MEASURE:length COMPARE:>=: no(t|) shorter than, duración mínima de, minimum (length|duration) of
MEASURE:length COMPARE:<=: no(t|) longer than, duración máxima de
MEASURE:price MORE: >
  pricier, more expensive,
  dearer
MEASURE:price LESS: cheaper, more cheap, less expensive
MEASURE:price LESS THAN: cheaper then
MEASURE:seats MORE: bigger, larger
COMPARE:>: >
  over, above, exceed(s|ed|ing|), por (encima|arriba) de(l|), arriba de, super(a|an|ó|aron|en|ado),
  pas(a|an|aron|ó) de, >, north of, upwards of, beyond, in excess of, surpass(es|ed|ing|),
  top(ped|ping), exced(e|en|ió|ieron)( de|), rebas(a|an|ó|aron), sobrepas(a|an|ó|aron), superando,
  superamos, pasamos de, sobrepasa(do|mos), rebasado
COMPARE:<: >
  under, below, por debajo de(l|), no llega(n|) a, <, south of, short of, shy of, beneath, abajo de,
  baja(n|) de, se quedan por debajo de
COMPARE:>=: >
  at least, al menos, por lo menos, como mínimo, no menos de, no (less|fewer) than, > =,
  equal to or (greater|more|higher) than, (greater|more|higher) than or equal to, at or above,
  igual(es|) o (superior|superiores|mayor|mayores) (a|que),
  (mayor|mayores|superior|superiores) o igual(es|) (a|que),
  no (inferior|inferiores|menor|menores) a, not (less|fewer) than, (a |)minimum of, un mínimo de, ≥,
  cuando menos, llega(n|) al menos a, alcanza(n|) al menos
COMPARE:<=: >
  at most, como (máximo|mucho), a lo (sumo|más), no más de, no more than, < =,
  equal to or (less|lower) than, (less|lower) than or equal to, at or below,
  igual(es|) o (inferior|inferiores|menor|menores) (a|que),
  (menor|menores|inferior|inferiores) o igual(es|) (a|que),
  no (superior|superiores|mayor|mayores) a, not (more than|exceeding), (a |)maximum of,
  un máximo de, ≤
COMPARE:=: >
  exactly, exactamente, justo, exact(a|as|os), equal to, igual(es|) a, =, precisamente, justas,
  justos, enteras
OR_MORE:>=: >
  para adelante,
  or (more|longer|over|above|higher|later), o más, o (más tarde|después), or after,
  and up, en adelante, onward(s|)
PLUS: +
OR_MORE:<=: or (less|fewer|shorter|under|below|earlier), o (menos|antes|más temprano), or before
FIRST: first, oldest, primer(a|as|o|os|), más antigua, earliest dated
FIRST:hour: earliest
LAST: >
  last, most recent, últim(a|as|o|os), más reciente(s|), la pasada, furthest( out| ahead|),
  más (lejana|tardía), latest dated
LAST:hour: latest
FINAL: (last|final) week (of|in), última semana de(l|)
NEXT: next, que (viene|entra), próxim(a|o|os), le sigue, comes next, next one up
NEXT:following: siguiente(s|), following
PREVIOUS: previous, anterior, preceding, prior
PLACE:2: >
  second, segund(a|o), 2 nd, runner up, (second|2 nd) place, segundo (puesto|lugar),
  segunda posición, number (two|2), subcampeón
PLACE:3: third, tercer(a|o|), 3 rd, (third|3 rd) place, tercer (puesto|lugar), tercera posición
PLACE:4: fourth, cuarta, 4 th, (fourth|4 th) place, cuarto (puesto|lugar)
PLACE:2 LAST: >
  penúltim(a|o), penultimate, (second|next) (to |from |)last, last but one, anteúltim(a|o)
VERSUS: >
  v,
  vs, versus, contra, frente a(l|), against,
  compar(e|ed|es|ing|ison|a|ar|ame|ado|ada|ados|adas|ación|ativa|ativo|an), respecto (a|al|de|del),
  compár(eme|alo|ala|alas|alos), beside, next to, alongside, en comparación (con|a), comparison of,
  stack(s|) up( against|), better or worse than, mejor o peor que, compár(eme|anos|amelo|enme),
  comparando, comparativas, más o menos que, more or less than,
  (higher|bigger) or (lower|smaller) than, contrast(a|ar|), coteja, relative to, con respecto a(l|),
  head to head,
  side by side( with|), al lado de, benchmark( that|) against, compár(emela|alas con), contrástalo,
  cotej(ar|arlas|arlo)
SORTED PLACE:2: rank(s|ed) (second|2nd)
VERSUS:difference: >
  difference, diferencia, gap, le (saca|lleva),
  delta,
  delta, absolute difference, diferencia absoluta,
  dif
SUM VERSUS:difference: >
  por cuánto (le |)(gana|supera), how big is the difference,
  how much (more|less), cuánto (más|menos), by how (much|many),
  (por|en) cuánt(o|as) (supera|superó|excede|excedió),
  cuánto (más|menos) es( eso|) que
MEASURE:revenue VERSUS:difference: >
  by (what amount|how many dollars), por cuántos dólares( le gana|), en qué monto,
  cuántos dólares (más|menos|le lleva),
  por cuánta plata le gana
COUNT VERSUS:difference: how many (more|fewer|less), cuántas (más|menos)
COUNT NOUN:bookings VERSUS:difference: >
  cuántas reservas (más|menos) (tiene|tuvo|hubo|hay|hizo|hicieron|tienen)
REST: >
  (el|al) resto, l(a|o)s demás, l(a|o)s otr(a|o)s, the rest, the other(s|),
  every(one|body|thing) else, (the |)remainder, el resto de los días, the other days
GLUE:over: >
  sobre
MOST BOOKED NOUN:weekdays: >
  busiest weekday
MOST NOUN:weekdays: >
  best weekday
GLUE:inclusive: >
  amb(os|as) (días |fechas |)(inclusive|incluidos|incluidas), inclusive, both included
THIS:trimester: >
  the (whole |)quarter, (todo |)el trimestre, del trimestre

# Joining and negating
AND: >
  what of, flip it, si vemos, atendiendo,
  y, e, and, &, what about, how about, qué (tal|hay de), y qué (tal|hay de),
  (and |)now do, do that for, do the same,
  (the |)same (thing|again|but|question), likewise, ditto, as for, wbu, hbu, ídem, lo mismo pero,
  y en cuanto a, y respecto a, repeat (that|it), repítelo, however, though, n, nd,
  what if (we|you|i), qué tal si, what if i change (it|that) to, and if, change (it|that) to,
  cámbialo (a|por), lo mismo, igual, wat about, what abt, how bout, what bout,
  let's make (it|that), mejor (con|de|en|dame|para), vale COMMA, vale y,
  que sea(n|), cambia a, prueba con, switch to, you mean, no pues, misma pregunta, mismo pregunta,
  repeat the exercise, repite, hazlo (con|para), pásalo a, repítemelo,
  run it again, redo( it|), do it again, recalcula, rehazlo, try again with,
  sigamos con, rerun (it |)for, flip to, same (line|metric|test) (for|on),
  (el |)mismo rubro, (la |)misma métrica, repite el cálculo con, next account, adn, nad,
  y bueno,
  pivot to
AND:correction: >
  ment,
  (i|we) (actually |really |did |)mean(t|), (quise|quería|quiero) decir, me (refería|refiero) a,
  (no |)(perdón|sorry), make that, (yo |)digo, no (wait|no|espera), wait no, or rather, mejor dicho,
  that's not what i (meant|asked), no es (eso|lo que pregunté), scratch that, corrijo, me equivoqué,
  my (bad|mistake), mentira(s|),
  correction, corrección, rectifico, apologies, error mío, me he (expresado mal|liado), sory,
  typo, errata, keria (decir|desir), i ment
AND:comma: COMMA, comma, coma
AND:but: pero, but
AND:rather: sino
OR: o, u, or
TOGETHER: >
  junt(as|os), combinad(as|os), entre las dos, en conjunto, together, combined, altogether,
  put together, between them, entre (ellos|ellas|ambos|ambas), between the two( of them|),
  en total entre, sumad(as|os), added together, jointly, en su conjunto, sumad(o|a)
TOGETHER:two: the two of (them|us), entre los dos
BOTH: both, amb(as|os), tanto
NOT: >
  no, not, ni, nor, neither, never, none, zero, yet to,
  (do|does|did|has|have|had|is|are|was|were|wo)(nt|n't)
NOT:non: non
NOT:without: sin, without, w / o
NEVER: nunca, jamás, ningun(a|o), ningún, ni una (sola |)vez, not (even |)once
NOBODY: nobody, nadie, no one
NOTHING: nothing, nada
NOT NOUN:bookings: (zero|0) (bookings|reservations|hours), (cero|0) (reservas|horas)
NOT BOOKED: unused, unbooked, inactiv(e|os), sin (usar|uso)
IF: if (you|we|one), if this
EXCEPT: >
  si sacamos,
  outwith,
  apart form, no include, not count, descuenta, olvídate de, tirando,
  (quit|descont)amos, (exclu|omit)imos, omiti(endo|r),
  exclu(ir|idas|idos|ida|ido), sin (sumar|meter), con excepción de(l|), dejando aparte, omit(ting|),
  skip(ping|), remov(e|ing), with the exception of, (take|taking) out,
  (leave|leaving|setting) aside, disregard(ing|), bar, barring, excepto, salvo, exceptuando,
  sin (contar|incluir|considerar|tener en cuenta|tomar en cuenta), excluy(e|endo), quit(a|ando),
  sacando, descontando, fuera de(l|), aparte de(l|), a excepción de(l|),
  (dejando|dejemos) (fuera|afuera|de lado), no cuentes, no incluyas, except,
  exclud(e|ing), excl, (not|without) (counting|including), other than, (apart|aside) from, besides,
  outside, minus, ignor(e|ing|ando), leav(e|es|ing) out, (dont|don't) (count|include),
  (all|everything|everyone|anything|anyone) but, tod(o|os|as) menos,
  no (contamos|incluimos|cuento|consideramos), quito, saco, leaving,
  if i (exclude|ignore|remove|drop|leave out|take out), forget( about|), olvidando, sin lo de,
  (take|taking) away, knock(ing|) off, strip(ping|) out, net of, other than for, save for, restando,
  descartando, obviando, sin meter a, exclusive of, sans, disregarded, discounting,
  not inclusive of, exceptuad(a|as|o|os), sin la inclusión de, al margen de(l|),
  con exclusión de(l|), prescindiendo de(l|), excluya, omit(a|e), quít(ale|ame|e), sácale, ignora,
  sin tener en consideración, exept, exepto, excpet, dropping, dejando a, deja fuera, dejá afuera,
  todo el mundo menos, además de(l|), quitas, sacas a, sacás a, excluyes, si quitas, excluyamos,
  quit(emos|ándole|en), descarta, (dejando|deja) por fuera, sin tomar en consideración,
  no tengas en cuenta, no (consideres|sumes|metas), (filter|filtering|weed|weeding|cut|cutting) out,
  si (le|les) (sac|quit|rest)(as|o|amos), (all|every) (rooms |room |members |)save, once you (drop|remove),
  not factoring in, do not (count|include), with the exclusion of, excepting,
  (sáque|quíte|réste|descuénte)le, descuente, net of, back out, leave off, (déjame|deja) fuera( a|),
  ecepto, sin kontar
EXCEPT:drop: drop, saca, sacamos (a|la|las|el)
EXCEPT:different: distint(a|as|o|os) (de|a)
EXCEPT:leave: leave
EXCEPT:rather: rather than, instead of, en (vez|lugar) de(l|), as opposed to
ASIDE: >
  aside, excluded, removed, (taken|left) out, out of the picture, aparte, por fuera, afuera,
  a un lado, de lado, no cuenta(n|), (doesn't|doesnt|does not) count,
  no (lo|la|los|las) (incluyas|cuentes),
  filtered out
INCLUDING: >
  inclusive of, inc, con todo y, si le (sumas|sumamos|sumo|agregas), contando hasta,
  (incluimos|contamos|sumamos), inclu(yendo|ye|idas|idos|ida|ido|so), contando, includ(e|ing|ed),
  incl, counting, plus, sumándole, súma(le|les), añad(e|iendo), añádele, agreg(a|ando), agrégale,
  add(ing|) in, add, adding, throw in, not even, ni siquiera, even (counting|including), incluir,
  incluí, inclúye(me|le), teniendo en cuenta, considerando, factor(ing|) in, taking into account,
  tomando en cuenta, incluya(s|), inclúye(las|los), añadir, agregar, metiendo, throwing in
ALSO: also, too, as well, también, y todo, además, tampoco, back in
AND ALSO: junto (con|a), (along|together) with
ONLY: >
  nothing but, dej(a|ame) solo,
  jus,
  solo, solamente, únicamente, exclusivamente, nada más, only, just, exclusively, alone, solely,
  purely, strictly, (restrict|limit|narrow|filter|confine)( it| that| this|)( down|) to,
  restricted to, limited to, filtered (to|by),
  (limít|acót|restríng|fíltr)(alo|elo|ala|ate) (a|al|por), filtra(do|) por, limitad(o|a) a,
  tan solo, i (only|just) mean(t|), (i'm|im|i am|we're|we are) interested in, (i|we) (only |just |)care about,
  (hablo|hablemos|hablamos|estoy hablando) de(l|), (i'm|i am|we're) talking about, let's talk about,
  (let's |)look (only |just |)at, la pregunta es sobre, (my|the) question is about,
  (me|nos) interesan, quédate (solo |)con, filtra, fíltrame, filtrando por, namás, keep only,
  stick to, focusing on, considering only, lim(ita|itar|itando) a,
  acota a, drill into, filter (to|on),
  vale solo
ONLY:always: always, siempre
EVERY: >
  everyone, everybody, everything, anything, cualquier, all, tod(o|a|os|as), todo el mundo, todit(os|as),
  the whole lot
HE: he, she, his, her, him, ella, hers
THOSE: >
  (of|from) (those|these|them|that), those, they, them, de (es|est)(as|os|o), (de |)ell(as|os),
  es(as|os|e), eso, that (day|month)('s|), ese (día|mes)
THOSE:member: that (person|member|customer|client)('s|), es(a|e) (persona|socio|socia|miembro|cliente)
THOSE:room: that room('s|), esa sala, ese salón
IS THOSE: >
  (does|did|has) it (have|get|had|got),
  it has
AFRESH: >
  forget (that|it), never mind that, (for|of|in) the whole (space|place|business),
  (deja|olvida) eso, olvídalo, unrelated, new topic, tema aparte, pasando a otra cosa,
  (de|en) todo el (espacio|coworking),
  (otra|nueva) (cosa|pregunta|duda|consulta|cuestión), consulta (nueva|distinta),
  (pasando a |)(otro|nuevo) (asunto|tema), cambiando de (tema|tercio), en otro orden de cosas,
  (separate|different|other|new) (matter|question|query|thing|subject),
  (on |)another (subject|matter|note), switching gears, something else( entirely|),
  never mind, (bueno |vale |)déjalo, nada que ver,
  cambio de tema,
  da igual
SAME: >
  instead, mism(o|a|os|as), again, otra vez, de nuevo, same, that (same |)week, esa (misma |)semana
ME: >
  yo, mi(s|), mí(a|as|o|os), he (hecho|tenido), tengo, llevo, hice, tuve, i've, ive, my, mine,
  myself, by me
EXCEPT ME: leav(e|ing) me out( of it|), sin contarme( a mí|), quitándome( a mí|)
ME:for: for me
ME:subject: i
ME THIS:year: my year, mi año
ME MEASURE:spend: >
  gasté, pagué, he (gastado|pagado), me (dejo|dejé|gasto), me he dejado, invertí,
  llevo (gastado|pagado), garpé
ANYONE BOOKED: alguien que reserve
WITH ME BOOKED: que (usé|reservé|ocupé|vine)
ME BOOKED: >
  he (reservado|usado), suelo reservar, reservo yo, vine, (i|i've|i have) (come|came|been) in,
  he venido, vengo, he (alquilado|agendado|ocupado|utilizado|apartado),
  estuve en sala
ME BOOKED FILTER:past: ya usé
ME FILTER:cancelled: cancelé, he cancelado, anulé, he anulado, di de baja
ME FILTER:no_show: he faltado, no (me presenté|asistí)
MEASURE:hours ME BOOKED: horas (reservé|usé), (hrs|hs) (reservé|usé)
NOUN:bookings ME: veces (reservé|usé)

# Conditions on a booking
FILTER:confirmed: >
  confirmad(a|as|o|os), confirmed, vigentes, activas, en pie, uncancelled, válidas, valid, firmes,
  efectivas, confirmd, en firme,
  (counting|considering|including|taking into account) (the |all |)confirmed,
  (contando|considerando|incluyendo|teniendo en cuenta) (las |)(reservas |)confirmadas
FILTER:cancelled: >
  cancel(ada|adas|ado|ados|ó|aron|an|a|amos|ar|led|ed|s|ling|), canceling, anul(ada|adas|ado|ó|aron|a|an),
  called off, scrapped, voided, cancelld, canceld, canseled, cancelads, canselad(a|as), anulados,
  anulamos, se (cayó|cayeron), dadas de baja, fell through, bailed, (cancelled|canceled) one,
  se han caído, caíd(a|as), cancel(aba|aban|ando|en|aran|ara|aste|ao), anul(aba|aban|ando|ar|en),
  cxl(d|ed|), canx, canc, cncld, axed, binned, nixed, scrubbed, call(s|ing|) off,
  (pulls|pulled|backs|backed) out, bail(s|ing|), se (echó|echaron) (para |)atrás, se (rajó|rajaron),
  se (cae|caen), dada de baja, (dio|dieron) de baja, suspendid(a|as), desconvocad(a|as), annulled
NOT FILTER:cancelled: >
  (cancelled|canceled) ones (don't|dont|do not) count, cancellations (don't|dont|do not) count,
  las canceladas no cuentan
NOUN:bookings FILTER:cancelled: >
  cancelamientos,
  cancelaci(ón|ones), anulaci(ón|ones), cancel(lation|ation)(s|), cxls, cancs, call offs
FILTER:no_show: >
  no (se presentó|se presentaron|se presenta|se presentan|llegó|llegaron|vino|vinieron|asistió|asistieron),
  falt(ó|aron|ado), (didn't|didnt|did not) (show|turn) up, no showed,
  missed (their|a|his|her|the) booking(s|), (didn't|didnt|did not) show, not (turn|show) up,
  never (showed|turned) up, no presentad(a|as|os), no (aparec|asist)(ió|ieron), no asiste(n|),
  no (ha|han) (aparecido|asistido), no se (ha|han) presentado, (no|sin) presentarse,
  (dejó|dejaron|deja|dejan) plantad(o|a|os|as), plantaron, (dio|dieron|da|dan) plantón,
  ghost(ed|s|ing), flak(ed|es|ing)( out|), stood us up,
  (fail|failed|fails) to (show up|turn up|show|appear|attend),
  (don't|dont|doesn't|doesnt) (show|turn) up, never showed, no showing, noshowed,
  miss(es|ed|) (their|his|her) (bookings|reservations|slot), faltaba(n|), se ausent(ó|aron),
  (didn't|didnt|did not) (attend|rock up)
MOST FILTER:no_show: más falta(n|), falta(n|) más, biggest flake, flakiest, más falt(ón|ona)
NOUN:bookings FILTER:no_show: >
  no show(s|), noshow(s|), inasistencia(s|), ausencia(s|), plantones, faltas, plantón,
  missed (bookings|reservations|appointments|sessions), absences, no presentaciones,
  incomparecencias, ausentismo, absentismo, non (attendance|attendances|shows), faltazos
FILTER:any_status: >
  (de |en |)(cualquier estado|todos los estados), (any|all) status(es|),
  (regardless of|whatever the|no matter the) status, sin importar (el |su |)estado,
  (cancelled|canceled|confirmed) or not, (canceladas|confirmadas) o no,
  sin importar el (estado|estatus), across all statuses,
  sea cual sea su estado
FILTER:past: >
  till date,
  lo que (va|llevamos), (hasta|a) la fecha, to date, pasadas,
  ya (pasaron|ocurrieron|se realizaron|se hicieron|pasó), realizadas, hasta (ahora|el momento),
  past, so far, (until|till|up to) now,
  already (happened|taken place|took place|passed|over|started), in the past, completed, elapsed,
  historical, transcurrid(a|as), ya (celebradas|transcurridas|terminaron), finalizadas, concluidas,
  thus far, hasta la actualidad, hasta (este momento|hoy mismo|ahorita),
  (up until|until|up to) this (point|moment), (ya |)consumid(as|os),
  ya (sucedieron|tuvieron lugar|han pasado|han ocurrido|empezaron|se usaron|se celebraron|finalizaron|acabaron),
  (already|have) (ended|finished), already (occurred|gone|done|been held), behind us, completadas,
  completados, hasta el día de hoy, ya (cumplidas|fueron usadas), cumplidas,
  (already |)come and gone, (already |)finished bookings,
  ya (terminadas|terminada|terminó|terminaron)
THIS:month: mes (en curso|actual|corriente), current month, presente mes
THIS:year: >
  (for|in|of) the (whole |)year, en (todo |)el año, año en curso, current year, presente año,
  año (corriente|actual)
THIS:week: semana (en curso|actual|corriente), current week, presente semana
FILTER:any_time: >
  (until|up to) now or in (the |)future, past or future, pasadas o futuras, past and upcoming,
  (past|done) or upcoming, upcoming or past, futuras (o|y) pasadas,
  old and new, con lo que está por venir, contando (las que faltan|lo agendado),
  con lo agendado incluido, counting what's scheduled, including any already finished
THIS:week FILTER:past: week to date, lo que (va|llevamos) de semana
THIS:month FILTER:past: month to date, mtd, lo que (va|llevamos) de mes, lo corrido del mes
THIS:year FILTER:past: >
  year to date, ytd, lo que (va|llevamos) de año, lo corrido del año, lo que (va|llevamos) del año
THIS:trimester FILTER:past: quarter to date, qtd, lo que (va|llevamos) de(l|) trimestre
ALREADY: ya, already
STILL: aún, todavía, still, siguen
FILTER:future: >
  pending, (aún|todavía) no (han|ha) (pasado|ocurrido|empezado),
  (aún|todavía) no (pasan|ocurren|pasaron),
  (haven't|havent|have not|not|not yet) (happened|started|taken place), futur(a|as|os|o|e),
  próximas, pendientes, por (venir|delante), de (aquí|ahora) en adelante, a partir de ahora,
  upcoming, coming up, ahead, from now on, (still |yet |)to come, going forward,
  future (dates|dated), forthcoming, outstanding, venideras, a futuro, fechas futuras,
  por (realizar|realizarse|celebrarse|ocurrir|llegar), in the (future|pipeline),
  todavía por (venir|delante), ahead of (her|him|them|us|me),
  (aún|todavía) no (suceden|llegan|empiezan|comienzan|se realizan|se han realizado),
  (yet|still) to (happen|start|take place), que vienen, lie(s|) ahead, lo (que|q) viene,
  por (suceder|cumplirse|usarse), de acá en (adelante|más), de hoy en más, on the horizon,
  from here on
FILTER:future UNTIL: >
  between now and, from now (to|until|till|through), de (aquí|ahora|acá) (a|al|hasta), entre ahora y
LEFT FILTER:future: qued(an|a), faltan, remaining, left, remain(s|), restantes
FILTER:weekend: >
  final de semana,
  fin(es|) de semana, finde(s|), weekend(s|), wknd(s|), week end(s|), fds, sat and sun, sat / sun,
  wkend(s|), fin(es|) de sem
FILTER:workdays: >
  entre semana, días (de semana|laborables|laborales|hábiles), día (laborable|hábil),
  de lunes a viernes, weekday(s|), workday(s|), (week|working|business) days, during the week,
  monday (to|through|thru) friday, mon (to |)fri, wkday(s|), laborables, lun a vie, entresemana
FILTER:largest: (big|large) (meeting |)room, (sala|salón) grande, la grande, the big one
FILTER:smallest: >
  (small|little|tiny|wee) (meeting |)room, sala (pequeña|chica|chiquita),
  la (pequeña|chica|chiquita), the (small|little) one
FILTER:sunday: domingo(s|), sunday(s|), sun
FILTER:monday: lunes, monday(s|), mon
FILTER:tuesday: martes, tuesday(s|), tue, tues
FILTER:wednesday: miércoles, wednesday(s|), wed, weds
FILTER:thursday: jueves, thursday(s|), thu, thur, thurs
FILTER:friday: viernes, friday(s|), fri
FILTER:saturday: sábado(s|), saturday(s|), sat
FILTER:monday OR FILTER:tuesday OR FILTER:wednesday OR FILTER:thursday: >
  de lunes a jueves, mondays (to|through) thursdays
FILTER:morning: >
  forenoon,
  (por|en|de) la mañana, la mañana, mañanas, matutin(a|as|o), morning(s|), in the morning
FILTER:morning VERSUS FILTER:afternoon/after_noon: mañana (o|y|vs|versus) tarde
FILTER:afternoon/after_noon: >
  (por |en |de |)la tarde, tarde(s|), vespertin(a|as|o), afternoon(s|), in the afternoon, arvo
FILTER:evening: >
  (por |en |de |)la noche, noche(s|), nocturn(a|as|o), evening(s|), night(s|), in the evening,
  at night
HALF:am: am, a m
HALF:pm: pm, p m
HALF:clock: o'clock, oclock, en punto, (o'clock |)sharp, on the dot, clavadas
AND_A_HALF: and a half
NUMBER:12 HALF:pm: >
  noon, midday, mediodía, medio día, (12|doce) del mediodía, (12|twelve) (noon|midday)
NUMBER:one NOUN:bookings: once, a single time, una (sola |)vez, una sola reserva, a single booking
NUMBER:100: (a |one |)hundred, cien
NUMBER:200: two hundred, doscientos
NUMBER:300: three hundred, trescientos
NUMBER:500: five hundred, quinientos
NUMBER:1000: (a |one |)thousand
NUMBER:600: six hundred, seiscientos
NUMBER:400: four hundred, cuatrocientos
NUMBER:250: two hundred (and |)fifty, doscientos cincuenta
NUMBER:150: (a |one |)hundred (and |)fifty, ciento cincuenta
NUMBER:120: (a |one |)hundred (and |)twenty, ciento veinte
NUMBER:2 NOUN:bookings: twice
NUMBER:0.5 MEASURE:hours: media hora, half an hour
NUMBER:1.5 MEASURE:hours: (una |)hora y media, (an |)hour and a half
COMPARE:> NUMBER:1: multiple, varias
ONE: un, una, uno, an, one, una sola, a single
AFTER: >
  after, later than, después de(l|), luego de(l|), pasadas las, más tarde de, posterior(es|) a(l|),
  con posterioridad a(l|), subsequent to, tras, post
BEFORE: >
  before, earlier than, prior to, antes de(l|), anterior(es|) a(l|), previ(a|as|o|os) a(l|),
  con anterioridad a(l|), ahead of, pre, b 4
SINCE: >
  a partir de(l|), at or after, (no|not) earlier than, no antes de, on or after,
  (starting|beginning) from, from and including, desde e incluyendo
SINCE:since: since, desde
UNTIL: >
  at or before, no later than, not later than, a más tardar, on or before,
  up (to|until) and including, up (until|till), hasta e incluyendo, al cierre de(l|)
UNTIL:until: until, till, through, thru, up to, hasta, til
BETWEEN: between, entre
BETWEEN LAS NUMBER:2 AND: entre las dos y
STARTS: >
  empiece,
  start(s|ed|ing|), begin(s|ning|), began, empiez(a|an|en), empez(ó|aron), comienz(a|an),
  comenz(ó|aron), inici(a|an|aron), arranc(a|an|aron), kick(s|ed|) off, con inicio, parten,
  partieron
ENDS: >
  end(s|ed|ing|), finish(es|ed|ing|), termin(a|an|ó|aron|en), acab(a|an|ó|aron), finaliz(a|an),
  wrap(s|ped|) up
ENDS UNTIL: (over|done|finished|out) by, done and dusted by, (wrapped up|complete) by
ENDS AFTER: >
  (run|runs|ran|running|go|goes|went|going|last|extend) (past|beyond|later than),
  se (extienden|alargan|prolongan) (más allá|después) de

MAKE: make, take
EARNED: mak(es|ing), made, took, we (do|did|take|took|get|got), hicimos, sacamos

# A lead-in says who is asking, or why
SPEAKER: >
  i'm, im, i am, (this is|it's) for, estoy, estamos, soy, es para, ando, andamos,
  (mi|my) (jefa|jefe|boss|wife|husband|partner|colleague|friend|accountant|esposa|esposo|marido|amiga|amigo|colega|hermana|hermano|sister|brother|son|daughter|hija|hijo|nieto|nieta|mum|mom|dad),
  me (dijeron|contaron|han dicho|comentaron|pidieron|preguntaron|preguntan|piden), dicen que,
  (i|we) (heard|hear|reckon|bet|suspect|think|thought|feel), reckon(s|), apparently,
  someone (said|says|told me|asked), estábamos, (me|nos) (entró|surgió|queda|quedó) la duda,
  qué pena, queremos,
  (i|we) (want|need|plan|have) to (call|email|send|thank|plan|decide|write|contact),
  need (it|this|that|the list|them) for, lo necesito para, so (i|we) can, para (que|poder),
  we're (thinking|planning|trying|doing), creo que, me parece que, sospecho que, thanks for,
  gracias por, sorry for, perdón por, disculpa por, no sé si, no supe, i've a bet, aposté,
  tengo una apuesta, swears, jura, opino, i disagree, we might, quizá(s|),
  (necesito|tengo que) (armar|preparar|presentar|entregar|rendir),
  vamos a (mandar|enviar|premiar|lanzar|pintar), le queremos,
  quiero (premiar|agradecer|mandar|entender|decidir|planificar|planear), siento que, supongo que,
  imagino que, parece que,
  we're (considering|deciding|debating|reviewing|putting|preparing|making|writing),
  we are (thinking|planning|trying|considering|deciding|preparing),
  we were (arguing|debating|chatting|talking), we'd like to (send|thank|reward|win|plan|offer),
  (i|we) (guess|suppose|believe|noticed|forgot|promised), (feels|seems) like, seem(s|ed),
  (i've been|i was) asked, i'll, just (being|having),
  (mi|my) (contador|contadora|supervisor|supervisora|business partner|cofounder|bookkeeper|compañero|compañera|novia|novio|mamá|papá),
  me (encargaron|encargó|solicitaron|solicitó|encanta),
  no me (cierra|cierran|cuadran|dan las cuentas), (ya |)me cansé, board call in
PURPOSE: >
  meeting, reunión, project, homework, assignment, class, course, thesis, presentation, student, teacher, manager,
  owner, proyecto, tarea, trabajo, clase, curso, tesis, presentación, estudiante, profe(sor|sora|),
  gerente, dueñ(o|a), prof, professor, lecturer, tutor, worksheet, exam, quiz, lab, intern,
  internship, dissertation, paper, study, research, practicante, tp, práctica(s|), examen, taller,
  maestr(o|a), docente, universidad, uni, facultad, problem, problema, task, punto, item, exercise,
  ejercicio, investor, inversor(a|), inversionista, practicar, practice, practising, practicing,
  sql, because, porque, cos, coz, es que, ya que, marketing, gerencia, management, landlord,
  propietario, auditor(es|a|), insurance, seguro, grant, subvención, banco, bank loan, boletín,
  infografía, infographic, survey, encuesta, promo(tion|ción|), campaign, campaña, outreach, rota,
  blog, worth it, vale la pena, ledger, libro mayor, curiosidad, chism(e|ear), nosy, bet, apuesta,
  pavada, tontería, bobada, board pack, tax return, declaración de (la |)renta,
  rendición de cuentas, directorio, junta directiva, comité, committee, shareholders, accionistas,
  director(a|), supervisor(a|), bookkeep(er|ing), accountant, finance, finanzas, planning,
  planificación, planeación, coursework, deberes, trabajo práctico, raffle, sorteo, rifa, prize,
  premio, fidelización, fun fact, trivia, dato curioso,
  (felicitar|premiar|llamar|contactar|invitar)(los|las|lo|la), (agradecer|escribir|avisar)(les|le)
DOCUMENT: >
  deck, slide(s|), spreadsheet, newsletter, budget, forecast, pitch, review, audit, accounts, notes,
  dashboard, diapositiva(s|), planilla, excel, presupuesto, balance, auditoría, contabilidad,
  contador(a|), cierre de mes, board (deck|report|call|update), slide deck, powerpoint, ppt,
  excel sheet, hoja de cálculo, tablero, memo, write up, (audit|tax) file,
  (tomorrow's|today's) (meeting|presentation|call), cierre (mensual|contable|anual),
  (month|year) end (close|review|report), memoria anual, cierre

# Words that only hold a sentence together
FROM: de, del, of, d, frm, off (of|the)
FROM:from: from
TO: a, al, to, at, -
LAS: las
ON: on
GLUE:the: el, la, los, the, our, nuestr(o|a|os|as)
GLUE:in: en, para, in, for, across
GLUE:thanks: >
  gracias, muchas gracias, saludos, cheers, thanks, thank you, many thanks, (kind |best |)regards,
  atentamente, cordialmente, un saludo, un abrazo, thanks a (million|bunch|ton), thank u, thanx,
  thnx, thks, tks, tnx, thankyou, ta very much, much obliged, appreciate it, (warm|warmest) regards,
  best wishes, sincerely, muchísimas gracias, un millón de gracias, te (lo |)agradezco,
  se (lo |)agradece, se lo agradezco, agradecid(o|a), grcs, abrazo(s|), besos, bendiciones,
  saludos cordiales, quedo pendiente, quedamos atentos,
  yay, phew, mm hmm, ujum, sumercé, aver, m'hijo, apúrate, come on, whatever,
  good day, ugh, hurry, if it's no trouble, can you help, sorry my english, tendría la bondad de
GLUE:friend: >
  viejo, flaco, papi, mami, primo, cuate, chamo, pet, team, bot, assistant, jefe, hij(o|a), joven,
  loco, chaval, buddy, pal, guys, man, dude, amig(o|a), tío, amiguit(o|a), herman(o|ito),
  parcer(o|a), compadre, comadre, colega, capo, crack, pibe, brother, bud, chief, champ, matey,
  fella, homie, dawg, jefa, jefecito, querid(o|a), chico, muchach(o|a|os), maje, broder, manito,
  robot, asistente, y'all
GLUE:what: what('s|s), what (is|was|were|are), cuál (es|fue|será|ha sido|sería)
GLUE:the ONE: the one
GLUE:me: me
GLUE:ones: ones
GLUE:this: este, esta, this, this one
GLUE:out: out
GLUE:split: >
  desglos(e|a|ado|ados|adas|ame), distribución, se (reparten|distribuyen|dividen), reparto,
  break(down|), (break|broken) (it |that |)down, split, distribut(ion|ed), spread,
  sepára(las|los|lo|la|me|melo), separa, divíde(lo|la|las|los), agrupa(r|me|),
  agrúpa(las|los|lo|la), desglós(alo|ala|alas|alos), divide(d|), bucket(ed|),
  grouping, down, abiert(a|o|as|os), ábre(lo|la|melo), abrí(melo|lo),
  break up, breakup, desagregad(o|a|os|as), detallad(o|a|os|as), repartid(o|a|os|as), pártelo,
  itemi(s|z)ed, slice(d|) it, abrilo, abrila, abrime,
  desglós(amelo|amela|amelas|amelos|ame|eme|elo), desglos(ar|ando), sepár(amelo|amelas|amelos|elo),
  separ(ar|ando), divid(ir|iendo|a), divídemelo, agrup(e|ando), agrúpa(melo|melas),
  discrimin(a|ar|ame), desagreg(a|ar), repárte(lo|las), segment(a|ar|), split (up|out),
  break (out|it out|them down|those down|this down), broken up, splitting, breaking down, brkdwn,
  separated, separate (by|for|per|them|it), pivot( on|), discriminad(a|o|as|os), subtotales, ábralo,
  detall(arlo|arla)
GLUE:asking: >
  yo (quería|quiero|decía),
  reckon you could, quantify, mention, ayúdeme con, póngame,
  me colaboras con, precisaría, pop, tú (me puedes decir|sabes), a ver si tú sabes, yo quería
  saber,
  is there a way to (see|get|know), might i (have|ask|see), i should like to (know|see), i wondered,
  yo (quiero|quisiera|necesito) saber, me han pedido, (favor |)entregar, before i forget,
  (show|tell) the class, mu(é|e)strale (al salón|a la clase), i needed it,
  state, identify, prepare, produce a, supply, furnish, advise, specify, determine, establish,
  obtain, retrieve, return, query, select, output, print, draw up, put together a, compile,
  tabulate, summari(se|ze), itemi(se|ze), verify, clarify, inform (me|us), let us know, send,
  read me, show us, lemme (see|know|get), wanna (know|see), gotta know, (i|we) (require|request),
  (i'd|we'd|id) (like|love|appreciate), (i|we) would (appreciate|be grateful for|like the),
  (i|we) should be grateful for, (any|no) idea, any clue, any chance of, help me (with|find|see),
  schedule of, table of, overview, rundown, recap, snapshot, statement of, details of, info,
  information, chart, graph, indi(que|queme|quenos|quen|carnos|cá), sírva(se|nse),
  favor( de|), solicit(o|amos), requ(iero|erimos), precis(o|amos),
  dese(o|aría|amos)( saber| conocer|), agradecer(ía|íamos|é), agradezco, rueg(o|a),
  inform(ar|arme|ame|eme), infórmenos, proporcion(ar|arme|e|eme|ame), facilit(ar|arme|e|eme|ame),
  brind(ar|arme|e|eme|ame), detall(ar|ame|eme|a), especifi(que|ca|car), señal(e|a|ar),
  identifi(que|ca|car), confirm(ar|arme|e|eme), obt(ener|én|enga), sacar(me|),
  mand(a|ame|eme|ar|arme), enví(a|ame|eme|e), enviar(me|), elabor(a|e|ar), hazme, haceme, hágame,
  ármame, arma, ponme, tráeme, trae, dinos, danos, diga, díganme, decirnos, darnos, pasar(me|),
  ayúdame (a|con), explícame, revis(a|e|ar|ame), consult(a|e|ar|ame), verifi(ca|que|car), comprueba,
  mírame, saber, conocer, quisiéramos, me interesa( saber|),
  podría(n|), (tienes|tenés|tiene) (idea|el dato), relación de, cuadro de, tabla de, detalle de,
  información, panorama, gráfic(a|o), calcul(e|eme), determin(a|ar), prepar(a|ame|eme|ar), exacto,
  tenga a bien, (the |)equivalent, (would|do) you mind (telling|giving|showing|checking)( me|),
  telling me, (would it be|is it) possible to (know|see|get|have), do the needful and share, decís,
  cachái, cachas, sabrías, sabría, sabe(n|), acuerdas, recuerdas, remember, want know, i want know,
  sería posible (saber|conocer|ver), es posible (saber|conocer|ver), me pregunt(o|aba),
  tengo curiosidad( por saber|), me dirías, dirías, darías, pasarías, confirmas, muestras, ayudas,
  i was told to (get|find|ask), let's see, lets see, veamos, vamos a ver, guess,
  any way to (see|know), yo what(s|), saque, give( us|), gives me, me cuenta(s|), cuénteme,
  cuéntanos, vea, mire, fíjese, tell us, name, find out, request you to, dig (up|out), desglosarme,
  mostrarme, sáqueme, pasás, tirás, armas, haces, look in the, i'd be grateful for, can u, could u,
  would you mind listing, write (a |)(sql |)query (for|to),
  (escribe|haz) una (consulta|query)( sql|), saca un, confírmamelo, wats,
  i was (just |)wondering (if|whether), would be (great|nice|good|lovely), me vendría (bien|genial),
  (to|pls|plz) share, share (the|me|with me|with us), (me |)colabora con, teach me, dime tú,
  settle a bet( for me|), i need (one|a) (number|figure), ven acá, viste,
  (i'm|im|i am) (after|looking for|asking), (te|le) importaría,
  (could|may|might|can) i trouble you (for|with), (i was|we were) hoping (for|to get|to know),
  (i'd|id) love to (know|see), (do|would) you happen to have, (can|could) (ya|yah), hook me up with,
  (sling|chuck|flick|ping|pass) me, (shoot|send) over, spit out, (whip|rustle) up, crunch,
  run the numbers (on|for), fill me in on, enlighten me, clue me in( on|), update me on, lmk,
  (keen|dying|curious|interested) to (know|see), just checking, (double|sanity) check,
  (i|we) need to check, trying to (find out|figure out|work out|see),
  what do the (numbers|records|data|figures) say( about|),
  qué dicen (los números|las cifras|los datos)( sobre|),
  me (haces|hace|harías|haría) (el|un) favor( de|), (hazme|hágame) el favor( de|),
  (me echas|me das|échame) (una mano|un cable)( con|),
  me (ayudarías|ayudaría|ayudan|apoyas|apoya) (con|a), ayúde(me|nos) (con|a), apóyame con,
  me (compartes|comparte|compartís|facilitas|facilita|informas|informa|confirma|mandas|envías|calculas|buscas|consigues|averiguas|checas|comentas|platicas|contás|chivas|regalarías),
  compárte(me|nos), compartir(me|), compárta(me|nos), coménta(me|nos), platícame, chívame, cántame,
  sóplame, lánzame, aviéntame, rólame, pásanos, pásenme, búsqueme, averígüeme, averiguar,
  chequea(me|r|), checar, querría, me (encantaría|interesaría),
  (estoy|ando) (buscando|necesitando), nesesito, ncesito, kiero, qro,
  a ver si (puedes|me dices|sabes), será que me (dices|puedes|regalas|ayudas), podrá(s|n|),
  pudiera(s|), sabrás, would like to know, me falta el dato( de|),
  go ahead and, presente, cite, podéis (decirme|darme), permítame preguntar,
  tendría la amabilidad de, sería tan gentil de, might you tell me,
  vale dame
GLUE:need: >
  need, (i|we) need, (i|we|) (need|have) to (know|see|find out|report), necesito( ver| saber| conocer|),
  necesitamos( ver| saber|), tengo que (saber|ver), me urge, necesitaría, me hace falta
GLUE:like: como
GLUE:title: señor(a|ita|)
GLUE:wants: wants( to know|), asks, pide, pidió, quiere( saber|), says, dice
GLUE:manner: >
  (let's|lets|want to|need to|like to) focus on, (just |)a basic question,
  entre tú y yo,
  (next |)one on my list, hon, diay, tuanis, mera, nítido, alabao, verá, asu, eek, viendo, sorry
  to be a pest, before i dash( off|), ids, would you mind, igualito, restate,
  and restate, tú, vendría a ser, is required,
  question mark, full stop, signo de (interrogación|pregunta), tho, allá, if there are several,
  (sorry to bother you|disculpa que te moleste|perdona que te moleste) (again|de nuevo|otra vez),
  if you (would|please|could|will), if so, if any, if (that's|thats) (ok|okay|alright),
  at your (earliest |)convenience, ty, tysm, tia, cheers mate, lol, lmao, haha, jaja, jajaja, jeje,
  yo bro, hiya, heya, howdy, sup, greetings, morning all, excuse me, pardon, sorry to be a pain,
  (a |one |)(silly|dumb|stupid|random|simple|last|final|another|more) question, another one,
  one more( thing|), next one, by the way, fyi, tbh, ngl, rn, atm, imo, idk, kinda, sorta, sort of,
  kind of, you know, i mean like, erm, er, uhm, umm, uhh, ehm, mmm, yeah, yep, yes, sure, fine,
  good, awesome, cool beans, thanks a lot, thanks so much, fam, bruh, sis, love, dear sir, chat,
  reservo bot, pleas, plis, pliz, porfi(s|), xfavor, porfabor, x favor, grax, grasias, mil gracias,
  quedo atent(o|a), buen día, holi(s|), ey, epa, qué onda, wena, weón, wn, mae, boludo, compa,
  causa, carnal, tronco, macho, profe(sor|sora|) dijo, mij(o|a), este pues, osea, digamos, pos, ps,
  nada más por saber, al tiro, ahora mismo, hoy en día, por cierto,
  una cosa, última pregunta, de ser (así|posible), en su caso, si aplica, a la brevedad,
  por gentileza, amablemente, tenga la (bondad|amabilidad) de, si fuera tan amable, perdone,
  disculpen, con permiso, rapidito, rapidín, en corto, aprox, masomenos, en sí, de hecho, la neta,
  posta, en serio, real(es|), concret(o|a), brut(o|os|a), approximate, actual figure, precise,
  accurate, correct, aggregate(d|), consolidated, consolidad(o|a|os|as), billable, facturables, it,
  mere, plain, various, respective, corresponding, relevant, applicable, said, such,
  dich(o|a|os|as), respectiv(o|a|os|as|amente), aquel(la|las|los|), single, fr, deadass, lowkey,
  innit, eh mate, dearie, yo so, quick( q|ie|), names, nombres, hun, babe, omg, wait, mind you,
  asap, general, (the |el |)period(o|), intervalo, lapso, interval, no me sale,
  let's try( this one|), column(a|), field, campo, table, tabla, dataset, hint, will you,
  completo, completa, entero, entera, calendar, mirando, terms, sacáis, date range, rango de fechas,
  in particular, particularly, en particular, las dos cifras, ambas cifras,
  (both|the two) (totals|figures|numbers), con cifras, as one (total|figure|number),
  en una sola cifra, say, sry, oops, ups, uy, perdona, órale, ándale, híjole, bacano, chévere,
  bárbaro, joya, buenísimo, excelente, estupendo, fenomenal, guay, venga, vaya, anda ya, ajá, aja,
  va que va, sale pues, chido, padrísimo, qué bien, muy bien, muy amable, de acuerdo, entendido,
  entiendo, claro, hágale, bacán, ya veo, interesante, uf, ay no, wow, guau, caray,
  (una |otra |)(preguntica|preguntita|consultita|dudita|cosita), nah, nope, yup, kk, okey, oki,
  alrighty, righto, noted, got it, i see, understood, brilliant, fab, sweet, neat, interesting,
  goodness, gosh, blimey, crikey, huh, hm, ooh, aha, excellent, wonderful, splendid, ace,
  fair enough, makes sense, good to know, thank you (very|so) much, thanks very much, last one,
  finally, lastly, por último, para terminar, going by the records,
  según (los |el |)(datos|registros|sistema), according to the (data|records|system), how it looks,
  how does it look, a nombre de(l|), puro, pura, all up, °, sería, serían, curiosity,
  exactly speaking, (the|this|our) (joint|place|venue), i do wonder, look it up,
  sorry for my english, juntando todo, (the |)db, la base, cowork, possibly, very, damn, bloody,
  at the earliest, cordial saludo, por medio del presente, perdona que moleste,
  si no es mucha molestia, if you have it handy, si lo tienes a mano, (quick|soon) as you can,
  be honest, nothing fancy, nada (sofisticado|especial|complicado), me refiero, así que,
  los números, en números, the numbers, (check|from|in) the (history|records), mira los datos,
  one number please, de todos modos, historically speaking, (one |a |)(quick |last |final |)thing,
  (one|a) (quick |last |)query, si es posible, los dos (números|datos|totales), puras, puros, soo,
  sooo, aww, aw, ahh, ohh, g'day, apá, asere, mi (amor|vida|cielo), cariño, guapo, majo, valedor,
  ñero, my (dear|love|good man), darling, ni me acuerdo, (just |)for fun, if you ask me, as in,
  (a |)(unrelated|side|small|little|genuine|honest|daft|odd|weird|follow up) question,
  changing (the |)(subject|topic), moving on,
  pregunta (rápida|tonta|corta|sencilla|suelta), (duda|consulta) (rápida|tonta|puntual),
  ya que (estamos|estás), aprovechando, aprovecho, while (you're|we're|i'm) (at it|here), real talk,
  no (rush|hurry|worries|pressure|judgement|judgment|biggie),
  sin (prisa|apuro|afán|presión|compromiso),
  when(ever|) you (have|get) a (sec|second|moment|minute|mo),
  cuando (tengas|tenga) (un |)(momento|rato|ratito|chance|tiempo), cuando pueda,
  lo antes (posible|que puedas), urgentemente, urgently, pretty please, plzz, plss, pleaseee,
  porfaa(a|), porfita(s|), porfiis, por (fis|favorcito), xfis, x fa, pf, pfv,
  si (eres|es|fueras|fuese) tan gentil, si no (te|le) (importa|molesta),
  si (gustas|gusta|quieres|podés|puede), if (it's|its) not too much trouble,
  if (you'd|youd) be so kind, if (u|ya) can, pardon me, sorry (again|to ask|to bug you),
  forgive me, (mil |)disculpas, discúlpa(me|nos), perdóname, con (todo |)respeto, hullo, helo,
  hii(i|), heyy(y|), (hi|hey) again, wassup, (what's|whats) up, ahoy, oi, ayo,
  how are (you|u)( doing|), hope (you're|you are) (doing |)well, hope all is well, holaa(a|),
  holita(s|), ola, wenas, buenaas, buena (tarde|noche), qué (más pues|hubo pues|pex|xopa), quiubo,
  quihubo, kiubo, qubo, aló, cómo (estás|está usted|andas|le va|te va),
  espero que (estés|esté|estén) bien, jajaj, jajajaja, jejeje, jiji, hahaha, hehe, lool, xd, rofl,
  welp, whoa, woah, yikes, jeez, geez, dang, hmmm, ummm, okie(s|), okk, oka, okis, sale y vale,
  súper, ostras, jolín, joder, caramba, pucha, chuta, uff(f|), bue, bah, oe, oíme, escucha(me|),
  listen, a propósito, por si acaso, (por|de) casualidad, by any chance, off the top of your head,
  for (the record|reference), fwiw,
  (solo para|solo por|por) (saber|chismear|chismosear|curiosear)( nada más|),
  (para|por) (tener una idea|hacerme una idea), just so i know, just asking, just being nosy,
  just to (know|check|confirm|be sure), a ojo, a grandes rasgos, grosso modo,
  (números redondos|número redondo), round (number|numbers|figure|figures), give or take, truly,
  genuinely, seriously, frankly, sinceramente, honestamente, francamente, básicamente,
  literal(mente|), simplemente, obviously, obvio, anyways, anyhow, en resumen, en pocas palabras,
  resumiendo, briefly, brevemente, rápidamente, (is|will be|would be) (enough|plenty), (me |)basta,
  es suficiente, me sirve, ahí, allí, allá, por (acá|aquí), (around|round) here, esto,
  (el|este|nuestro) (lugar|sitio|centro|chiringuito|changarro|boliche),
  (the|our) (company|building|hub|centre|center), space's, coworking space, database, bd, bbdd,
  en los (registros|libros), in (our|your) records, whether, qué (raro|curioso|interesante|bueno),
  that (seems|looks|sounds) (low|high|off|right|odd), no me cuadra, further,
  no me florees, muchísimo, me vale, en fin COMMA, a little summary, howzit,
  howya, how ya going, hey ho, aloha, namaste, kia ora, cheerio, ciao, chao, chau, pura vida,
  qué tal todo, qué hubo parce, habla causa, épale, upa, wepa, buenas buenas, la pucha, no manches,
  qué padre, ay bendito, madre mía, dios mío, oh (my|dear|boy), good (grief|lord), right then,
  now then, here's (one|a question), random (one|thought), (easy|simple|silly|tricky) one, pop quiz,
  ahí (te |)va( otra|), va otra, humour me, humor me, bear with me, (follow|heads) up,
  in a (rush|hurry), (voy con|tengo) prisa, for (a|the) moment, por un momento, going by,
  let's, de paso COMMA, (ok|okay) then, attention, atención, ojo,
  separate, tablita, (to|con) two decimals, a dos decimales, dollar wise,
  en el (sistema|calendario), (in|on) the (entire |)system, totally, sin rodeos, community,
  folio(s|), código(s|), identificador(es|),
  id(s|), down (for|to)
WITH: con, with, having, that, cuy(o|a|os|as)
IS: >
  giving,
  haya(n|), ai, existe(n|), figura(n|), aparece(n|), const(a|an), pertenece(n|), result(ó|aron),
  qued(ó|aron), logr(ó|amos), obtuv(o|imos), recib(ió|imos|ido), tenés, tienes, exist(s|),
  belong(s|), receiv(e|ed), log(ged|), record(ed|s|), plac(ed), held, put, done, fue(ron|),
  sea(n|), será(n|), est(án|uvo|uvieron|aba|aban|én), hay, ay, hubo, había, habrá, ha(n|),
  hemos, habido, sido, se, tien(e|en), tenemos, tuv(o|imos|ieron),
  ten(ido|ía|ían|drá|dremos|ga|gan|er), cae(n|), cayeron, vien(e|en) de(l|), vino de(l|),
  provien(e|en), represent(s|), correspond(e|en), llev(a|an|amos), hac(e|en|emos), hicieron,
  hech(o|a|as), acumula(n|), ocurr(en|ieron), realiz(ó|aron|an|ado), is, are, was, were, be, been,
  being, has, have, had, do, does, did, will, get(s|ting|), got, gotten,
  (come|comes|came|coming) from, fall(s|), fell, land(s|), account(s|ed|) for, (make|makes|made) up,
  happen(s|ed|ing|), (take|takes|took|taken|taking) place, (end|ends|ended) up, go(es|), went,
  run(s|), ran, we've, weve, we're, there's, theres,
  (acaba|acaban|acabaron|termina|terminan|terminaron) siendo, depende(n|), supone(n|), implica(n|),
  equivale(n|), tendría(n|), teníamos, contamos con, cuenta(n|) con, registra(n|),
  anotad(a|as|o|os), cargad(a|as), creadas, concentra(n|), depend(s|), sit(s|ting|), stand(s|),
  (rack|racks|racked|clock|clocks|clocked|notch|notched) up, clock(ed|s), contribut(e|es|ed|ing),
  involv(e|es|ing), occur(s|red|), (turn|turns|turned) out, seen, saw, got down, listed, lined up,
  host(ed|s|), handled, carr(y|ies), da(n|), dated, attribut(able|ed), relat(ing|ed), pertaining,
  associated, linked, tied, belonging, falling, occurring, arising, derived, stemming, originating,
  comprise(d|s|), constitute(s|), consist(s|ing|), amount(s|ed|ing) to, equal(s|), cover(s|ed|ing|),
  contain(s|ing|), feature(s|), show(s|n|ing) up, appear(s|), stored, entered, on file,
  (in|on) (the |our |)(calendar|diary|schedule|ledger|log), set for, due, planned, arranged,
  hosting, gave, give(s|n) us, keep(s|), kept, doing, ve, it's, that's, thats, they're, she's,
  he's, hav, wuz, iz, get in, correspondiente(s|), correspond(ió|ieron|ía), comprendid(a|as|o|os),
  atribuible(s|), asociad(a|as|o|os), relativ(a|as|o|os), referente(s|), perteneciente(s|),
  proveniente(s|), procedente(s|), derivad(a|as|o|os), efectuad(a|as|o|os), efectu(ó|aron), realiza,
  registrada, contabilizad(a|as|o|os), existente(s|), fechad(a|as), con fecha, afiliad(o|a|os|as),
  adscrit(o|a|os|as), suscrit(o|a|os|as), inscrit(o|a|as), ubicad(a|as), situad(a|as), previamente,
  obtenid(o|os|a|as), percibid(o|os), percib(ió|imos), posee(n|), dispone(n|mos),
  se (encuentra|encuentran|sitúa|ubica|celebra|celebran|celebraron), tiene(n|) lugar,
  tuvieron lugar, constituye(n|), alcanz(a|an|ó|aron), ascend(ió|ieron), junt(ó|amos), met(ió|imos),
  toca(n|), anda(n|), tien, tienne, siendo, haber, habían, hubieron, fuimos, tendrán, va a haber,
  vamos a tener, realizad(a|os), sum(ó|aron), devengad(o|os|a), accrued, deferred, b, comes,
  juntado, reunid(o|os), cuentan, caía(n|), salen, registr(amos|adas|ado), procede(n|), provino,
  provinieron, sumaba(n|), valía, cop(s|ped), logs, logging, racking up, se llev(a|an|ó), reúne(n|),
  tuviera(n|), fueran, llegó a, llegamos a, incurr(ed|ing), llevaron, owns, han estado, ha estado,
  estar, acogido, served, reach(ed|es), hit, aplicad(o|a|os|as), salido, acumul(ó|aron|amos), ubo,
  uvo, tubo, abía, llevábamos, llevaba(n|), llevas, tuviste, tendríamos, teníais, tenéis, habéis,
  habrán, hayamos, existi(ó|eron), existía(n|), figuraba(n|), dieron, dio, quedamos, quedaba(n|),
  consegui(mos|do), consigui(ó|eron), logr(a|an|aron|ado), obtien(e|en), obtuvieron,
  recib(e|en|ieron), acumul(ando|aba), metid(o|as), hacía(n|mos), haciendo, atendi(mos|dos|do|ó),
  alberg(a|ó|ado), acog(e|ió|imos), cayendo, caiga(n|), anot(ó|aron|amos), iso, izo, tallied,
  (totted|chalked) up, managed, amassed, accumulat(e|ed|es), attract(s|ed), draw(s|n|), drew, sees,
  scored, boast(s|), gettin, (gonna|going to) (be|have), we'll, there'll, there're, how's, hows,
  applied, issued, levied, imposed, impuest(a|as), existing, responsible for, responsable de,
  hold, cayó, cay(eron|endo),
  era,
  holds
IS:it: es, son, hizo, eran
BOOKED:it: reservó
IS:share: represent(a|an|ó)
IS:joined: regist(ered|rados), signed up, inscritos, registr(ó|aron), dad(o|os|as) de alta
GLUE: >
  lo, le, les, unos, unas, nos, su(s|), estos, estas, ahora, ahorita, actual(es|mente|),
  durante, alguna(s|), algun(os|), alguna vez, algo, si, sí, muy, aproximadamente,
  más o menos, en realidad, realmente, diferentes, distint(os|as), únic(os|as), tipo, cantidad,
  número, dato(s|), cifra(s|), separad(o|os|as), agrupad(o|os|as), resumen, informe, reporte,
  va(n|mos|), dime, dame, di, decir(me|), dar(me|), pása(me|), sácame, calcula(me|r|),
  (quiero|quisiera|quería|me gustaría) (saber|conocer),
  (me |)(puedes|podrías|podés), me (dices|das|pasas), sabes, a ver, oye, hola, buenas, buenos días,
  buenas (tardes|noches), por favor, porfa(vor|), xfa, ok, okay, bueno, pues, entonces, che, eh,
  mira, una (pregunta|duda|consulta), por curiosidad, el (coworking|espacio|negocio|local),
  coworking, (en|de|tiene|ha) reservo, sistema, base de datos, aquí, acá, as, up, into, during,
  among, within, there, here, we, us, you, their, its, these, now, right now,
  current(ly|), yet, ever, that one, about, roughly, actually, really, like, so, then,
  well, much, some, different, diff, distinct, unique, individual, whole, entire, number(s|),
  figure(s|), group(ed|), summary, report, tell( me|), give me, gimme, get me, calculate, find,
  check, know, (can|could|would) you, (can|could|may) i (get|see|have|know|ask),
  i would like to (know|see), (i'd|id) like to (know|see), let me know,
  what (do|does|has|have|will), (is|was) it, how (did|do|does|is|are),
  (just |)(curious|wondering), quick (question|one), question, hi, hey, hello, indica(r|me|rme|s),
  (me |)(podría|puede|pueden|podrían) (decir|dar|indicar)(me|), decime, contame, cuéntame, dígame,
  deme, me (dice|ayudas con|ayuda con), ocupo (saber|ver|el|la|los|las|que), (quiero|quisiera|quería) (ver|),
  (para|del) (el |un |mi |)(informe|reporte), estimad(o|a|os|as), disculp(a|e), oiga, dale, o sea,
  wey, güey, parce, po, pe, cierto, verdad, rápid(o|a), igualmente, siquiera, en concreto,
  concretamente, específicamente, ustedes, (sorry to|hate to) (bother|trouble) you,
  be (so |)kind( enough|), (my|the) (boss|manager|teacher) (wants|needs|asked),
  (disculp|perdon)(a|e) la molestia, (sería|serías|si es|si eres) tan amable, me gustaría,
  que me (digas|diga|dijeras|dijera|des), mi jef(e|a) (quiere|necesita) saber, either, kindly,
  good (morning|afternoon|evening), dear, um, uh, hmm, mate, btw, exact, precisely, specifically,
  quickly, real quick, approx(imately|), ta, raw,
  (i was|i'm|im|i am) (wondering|curious), out of (curiosity|interest), i want,
  for (the|a|my) report, work out, compute, provide, report on, data,
  (do|would) you (know|happen to know), at all, basis, (kindly|please|you) share, i e,
  that is to say, es decir, (for|para) (my|a|the|mi|una|la) (homework|assignment|tarea),
  (the |)(whole|entire) (space|place|coworking), todo el (espacio|coworking), please, pls, plz, thx,
  the (space|business|system|database|books), look(s|ing|) like,
  (can|could|may) we (get|see|have|know|ask|check), can i check,
  (i|we|) want to (know|see|find out|report),
  (puedo|podemos|se puede|podría) (saber|ver|consultar|conocer),
  queremos (saber|ver), pull (that|it),
  (to|for) (my|the) (boss|manager|accountant), board meeting, tally of, wonder, i wonder, remind me,
  recuérdame, both (days|dates|ends) (included|inclusive),
  out of it, own, propi(a|as|o|os),
  regál(eme|ame), (me |)regala(s|), colabóreme con, muéstreme, páseme, tirame, tírame, bótame,
  échame, suéltame, sácate, díme(lo|), decíme, chécame, checa, fíjate, averigua(me|), búscame,
  consígueme, on the books, big (number|picture), headline, ballpark, rough, in the end, al final,
  en definitiva, a estas alturas, a día de hoy, as (of now|it stands|things stand), at the moment,
  at present, de momento, por ahora, en este momento, honestly, basically, literally, anyway, right,
  alright, cool, great, nice, perfect, lovely, listo, genial, perfecto, bien, ah, oh, simply,
  merely, even, nomás, exact figure, in terms of, en términos de, en cuanto a, regarding,
  when it comes to, wise, run me, shoot me, send me, throw me, hit me with, fetch, grab, pull,
  look up, bring up, tot up, figure out, confirm, confírmame, nosotros, ourselves, sir, madam,
  bro, mano, pana, vos, usted, por fa, si (puedes|se puede|no es molestia),
  if (possible|you can|you don't mind), when you (can|get a chance), cuando puedas,
  thanks in advance, de antemano, much appreciated, r, don, doña, sr, sra, mr, mrs, ms,
  tengo una (duda|pregunta|consulta), wat is, expect(ed|ing|), previst(o|os|as), grand, something,
  else,
  pa

# Figures that the tables cannot give. The question is ours, but it gets a question back.
TREND: >
  (go|goes|went|gone|going) (up|down), gr(ow|ew|own|owing|owth), increase(d|), decrease(d|),
  sub(ió|ieron), baj(ó|aron), crec(ió|ieron|imiento), crec(imos|e|en|iendo|ido), aument(ó|aron|ado),
  disminu(yó|yeron|ido), subido, bajado, al alza, a la baja, declin(ed|ing), doubled,
  duplic(ó|aron), dropped, dip(ped|), bajón
UNSUPPORTED: >
  in one (go|sitting),
  (a |)cualquier hora, any (hour|time of day),
  at (one|a) (time|go|stretch), de (un jalón|un tirón|corrido),
  happening (right |)now, in progress, en curso, (week|weeks|month|months) ago, same time,
  misma hora, mismo tiempo, median, mediana de,
  (occupancy|utilization|utilisation|growth) (rate|percentage),
  (tasa|porcentaje|índice) de (ocupación|crecimiento), standard deviation, desviación estándar,
  how (late|early) do (the |)bookings, discount(s|) (have|did) we, descuento(s|) (hemos|dimos),
  as (of|at), mode of, variance, percentile, varianza, percentil, by what (percent|percentage),
  percent(age|) (change|increase|decrease|difference), veces (más|menos), times (more|as),
  variación, moda, (most common|most frequent) (booking |)(length|duration|price), this time,
  as (often|much|many|long) as, tanto como, (per|by) quarter, por trimestre, quarterly, trimestral,
  a la vez, at once, simultaneously, simultáneamente,
  (in a week|in a month|a day|a week|a month) from now, (does|did|do) (that|this|those) count,
  (divided|dividido|dividida) entre, divided by (the |)number, dividido por (el |)número,
  horas (abiertas|de apertura|muertas), average occupancy, ocupación (media|promedio),
  (biggest|largest|highest|smallest|lowest) (single |)(fee|penalty|fine|charge),
  (multa|cargo|penalización) más (alta|alto|grande|baja|bajo), interanual, year (on|over) year, yoy,
  con (y|o) sin, with (and|or) without, (share|percent|percentage|fraction) of the time,
  porcentaje del tiempo, dej(ó|aron|ado) de (reservar|usar|venir|gastar|pagar),
  (revenue|hours|bookings) divided by, frecuencias, frequency, como muy (tarde|temprano|pronto),
  of each (length|duration),
  who else
# Left whole for the date reader
UNKNOWN: >
  q (1|2|3|4), (first|second|third|fourth) quarter, (primer|segundo|tercer|cuarto) trimestre,
  first (week|half) of, primera (semana|quincena|mitad) de, during the week of,
  durante la semana del, (second|third|fourth) (week|half) of,
  (segunda|tercera|cuarta) (semana|quincena|mitad) de
UNKNOWN:vague: >
  early, late, later, earlier, mid, around, temprano, principios, mediados, finales, comienzos,
  last (weekend|fortnight|days|half) of, último fin de semana de, últim(a|os) (quincena|días) de,
  a lot
UNKNOWN FILTER:morning: this morning, esta mañana
UNKNOWN FILTER:afternoon/after_noon: this afternoon, esta tarde
UNKNOWN FILTER:evening: tonight, tonite, this evening, last night, esta noche, anoche
# Real words that only look like slips
UNKNOWN:whole: >
  abogado, caliente, calle, changes, charger, comprar, entrada, facturas, invoice, ordenador, perro,
  personal, product, proyector, short, shorten, source, tooth, asistentes, bali, barking, boats,
  boiling, breakout, canci(ón|ones), casado, casting, cheques, chess, chino, cine, coche, cohost,
  comparsa, contract, contratar, corrido, cortaron, creche, cuñado, descuento(s|), directo, form,
  generador, hermanas, impuesto(s|), lifting, loading, lots, misa, overtime, parados, pasando,
  pasaron, pasaste, placa(s|), porch, quiet, reminder, reseñas, salsa, saltaron, seguido, sending,
  shipping, stash, supper, takeaway, takeout, terceros, terminal, términos, tipping, tired, trade,
  trash, vencida, venimos, contaron, hechos, importa, pisco, plática

# Words that make a message another agent's business: a supposition, a permission or a request
OTHER: >
  (bookings|reservations|rooms|hours) can (i|we), (qué|q) (pasa|sucede), what if, how often do you,
  do i need to, dónde (se paga|pago), si no llego, (la|una|mi) factura, what happens,
  do you (charge|keep), (do|would) i (pay|lose), let me book, (i|we) would like (to|my|a),
  (maximum|minimum) (booking|length|duration), (duración|reserva) (máxima|mínima) de una, puedo,
  pueden, se puede, podemos, permit(e|en|ido|idas), debo, tengo que, cotiza(me|r|),
  can (i|we|a|be|members), must, may i, allowed, should, (have|need|want) to, quote, if i,
  no longer, dan factura, looking to, de dónde sale(n|)
# These too, unless it speaks of the past: "how many cancellations were free?"
RULE: >
  disponible(s|), libre(s|), política, reembolso(s|), devuelven, límite, anticipación, antelación,
  gratis, vací(a|as|o), empty, available, free, policy, refund(s|ed|), money back, limit, advance,
  lost and found, objetos perdidos
