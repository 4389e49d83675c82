# The words of the date grammar, each with its spellings: folded, and separated by commas.
# The longest spelling wins. A key of several words stands for all of them. Any other word is "_".
words:
  monday: mon, lunes, lun
  tuesday: tue, tues, martes
  wednesday: wed, weds, wensday, wendsday, miercoles, mie, mier, mierc
  thursday: thu, thur, thurs, jueves, jue, juev
  friday: fri, viernes, vie, vier
  saturday: sat, sabado, sab
  sunday: sun, domingo, dom
  every monday: mondays, los lunes, todos los lunes
  every tuesday: tuesdays, los martes, todos los martes
  every wednesday: wednesdays, los miercoles, todos los miercoles
  every thursday: thursdays, los jueves, todos los jueves
  every friday: fridays, los viernes, todos los viernes
  every saturday: saturdays, sabados, los sabados, todos los sabados
  every sunday: sundays, domingos, los domingos, todos los domingos
  january: jan, enero, ene
  february: feb, febrero
  march: marzo, mzo
  april: apr, abril, abr
  may: mayo
  june: jun, junio
  july: jul, julio
  august: aug, agosto
  september: sep, sept, septiembre, setiembre
  october: oct, octubre
  november: nov, noviembre
  december: dec, diciembre, dic
  from this january to this march: q 1, first quarter, primer trimestre
  from this april to this june: q 2, second quarter, segundo trimestre
  from this july to this september: q 3, third quarter, tercer trimestre
  from this october to this december: q 4, fourth quarter, cuarto trimestre
  from 1 th to 7 th of: first week of, primera semana de
  from 1 th to 15 th of: first half of, primera (quincena|mitad) de
  14 february: valentine's day, valentines day, san valentin
  31 october: halloween
  24 december: christmas eve, nochebuena
  25 december: christmas, christmas day, xmas, navidad, dia de navidad
  31 december: new year's eve, new years eve, nochevieja
  1 january: new year's day, new years day, ano nuevo

  today: todays, tdy, hoy, oy, hoy mismo, dia de hoy, later today, current day
  tomorrow: >
    tomorrows, tmrw, tmr, tmw, tomoro, tomorow, tommorow, tommorrow, tomo, tomoz, 2 moro, 2 morrow,
    manana, manana mismo, mnn, mna, mnna, mnana, manan, mananita, maniana, dia de manana
  yesterday: ayer, dia de ayer
  2 day after today: (para|pa|for|) (pasado|pasao|psdo) (manana|mnn|mna), pasadomanana, overmorrow
  2 day before today: anteayer, antier, antes de ayer
  today evening: tonight, tonite, 2 nite, this evening, this night, esta (misma|) noche
  today afternoon: this afternoon, this arvo, esta (misma|) tarde
  today morning: this morning, esta (misma|) manana
  yesterday evening: last night, anoche
  morning: >
    early morning, late morning, mid morning, mid - morning, midmorning, first thing, forenoon,
    la manana, a media manana, madrugada, la madrugada, primera hora, primera hora de la manana,
    before lunch, early, temprano, tempranito, la manana temprano, morning early,
    early in the morning
  afternoon: >
    arvo, early afternoon, late afternoon, mid afternoon, mid - afternoon, after lunch, la tarde,
    a media tarde, tardecita, la tardecita, despues de comer, despues del almuerzo,
    despues de almorzar, primera hora de la tarde
  evening: night, nite, eve, early evening, late evening, late night, noche, la noche
  noon: midday, mid day, mid - day, noonish, noontime, high noon, mediodia, medio dia
  midnight: mid night, mid - night, medianoche, media noche
  now: ahora
  rightnow: >
    right now, just now, right away, straight away, immediately, asap, as soon as possible, ahorita,
    ahora mismo, ya mismo, cuanto antes, lo antes posible, de inmediato, en este momento, rn
  thistime: this time, this same time, esta hora, esta misma hora, estas horas

  am: a m, in the am, de la madrugada
  pm: p m, in the pm, del mediodia
  12 pm: 12 del dia, 12 m
  oclock: o'clock, o clock, o ' clock, sharp, ish, - ish, on the dot, en punto
  minute: minutes, min, mins, minuto, minutos, minutitos
  hour: hours, hr, hrs, hora, horas, horita, horitas, ora, oras, hra, hras, (full|whole|solid) (hour|hours)
  h: hs
  day: days, dia, dias
  week: weeks, wk, wks, semana, semanas
  fortnight: fortnights, quincena
  month: months, mes, meses
  trimester: trimestre
  year: years, yr, yrs, ano, anos
  weekend: week end, week - end, finde, fin de semana
  half: media, medio, 1⁄2
  quarter: quarters, qtr, cuarto, cuartos, 1⁄4
  3 quarter: 3⁄4
  "2": couple, a couple, couple of, a couple of, a pair of, un par de, par de
  few: a few
  hundred: ciento
  thousand: mil
  1 thousand 9 hundred: mil novecientos

  this: este, esta, este mismo, esta misma, current, actual, corriente, presente, en curso
  next: >
    following, nxt, proximo, proxima, proximos, proximas, prox, siguiente, siguientes, entrante,
    (que|q|k) (viene|entra|sigue)
  _ an: (que|q) viene (un|una)
  next week: la otra semana
  coming: upcoming, this coming, this upcoming, this next, este proximo, esta proxima
  last: >
    previous, this past, final, ultimo, ultima, ultimos, ultimas, anterior, pasado, pasada, pasados,
    pasadas
  end: fin, finales, fines
  every: each, cada, todos los, todas las
  every day: daily, everyday, a diario, diariamente
  2 times: twice
  every week: once a week, una vez (a la|por) semana, weekly, semanal, semanalmente
  every 2 week: every other week, biweekly, fortnightly, quincenal
  every 2 week on: every other
  times: veces, sessions, sesiones
  running: in a row, seguidas, seguidos, consecutivas, consecutivos
  later: hence, mas tarde
  earlier: sooner, mas temprano, mas pronto
  after: aftr, despues, despues de, tras, luego de, later than, pasadas las
  after el: despues del
  before: antes, antes de, prior to, earlier than
  before el: antes del
  ago: atras
  from: starting, starting at, starting from, starting on, beginning, as of, a partir de, empezando
  from el: a partir del
  since: desde
  until: >
    till, til, untill, upto, up to, up until, ending, hasta, terminando, finish, finishing,
    (y|que|) (termino|termina|termine|terminamos|terminar|acabe|acabo|acaba|acabamos|salgo|salimos) a
  until at: (and|) (end|ends|ending|finish|finishes|finishing|done|out) (at|by)
  to: through, thru, through to
  between: btw, btwn, b / w, entre
  minus: menos
  more: additional, extra
  another: otra
  other: otro
  about: >
    around, round, approx, approximately, roughly, circa, sobre, hacia, tipo, alrededor de,
    a eso de, aprox, aproximadamente, mas o menos, cerca de, unas, unos, or so,
    at (like|maybe|say|probably|um|uh), a como
  at: >
    @, make it
  a las: alas
  a la: ala
  las 1: la una
  the: the
  for 1 hour and: por hora y
  1 hour: una sola hora
  1 hour and half: (una|1|) hora y media
  1 hour and quarter: (una|1|) hora y cuarto
  of: de, d
  of el: del
  a el: al
  in: en, within, dentro de, de aqui a, de aqui en
  for: para, pa, por, x, durante, during, lasting
  and: y, n, &, and also, y tambien
  or: u
  an: un, una
  with: con
  but: pero
  dash: -, ~
  slash: /, \
  colon: >
    :
  plus: +
  not: >
    no, never, nor, except, excluding, without, other than, apart from, instead of, anything but,
    any day but, (can't|cannot|cant) (do|make), (doesn't|doesnt|won't) (work|suit),
    no (puedo|podemos), can't, cannot, don't, isn't, ni, nunca, excepto, salvo, sin, sin contar,
    en vez de
  nope: no COMMA
  rather: >
    i (mean|meant), sorry (no|), actually, no wait, wait no, or rather, scratch that, digo, perdon,
    (o|) mejor (dicho|), (quise|quiero) decir
  gap: ?, !, ¿, ¡, ;, COMMA no ?, please, pls, thanks, works, por favor, porfa, gracias, instead

  # Things that a number may count or name.
  counted: >
    people, persons, person, guests, attendees, seats, pax, ppl, of us, rooms, bookings, options, %,
    dollars, usd, personas, persona, gente, asistentes, invitados, plazas, puestos, salas, reservas,
    opciones, dolares, euros, pesos
  numbered: booking, reservation, reserva, number, numero, option, opcion, move
  item: room, sala, slot, floor, piso
  counting: >
    #, $, €, somos, seremos, party of, group of, team of, grupo de, equipo de
  free: available, libre, libres, disponible, disponibles
  # About time, but naming none that can be worked out.
  vague: >
    business, working, weekday, weekdays, workday, workdays, weekends, monthly, holiday, holidays,
    easter, thanksgiving, seconds, sec, secs, mid, middle, closest, nearest, eod, all day,
    habil, habiles, laborable, laborables, laborales, entre semana, fines de semana,
    mensual, festivo, feriado, pascua, semana santa, segundos, principios, mediados, y pico, y algo,
    todo el dia, antepasado, antepasada, penultimo, vispera
  # Only shaped like time.
  _: >
    good morning, good afternoon, good evening, good night, buena tarde, buenos dias, buen dia,
    may i, may we, may be, may work, you may, i am, am i, the sun, with sun, i sat, we sat, al mar,
    (open|abren|abre|abierto|abiertos) 24/7, per hour, per day, por hora, por dia, que hora,
    que horas, que dia, que dias, what day, which day, what days, what hours, opening hours,
    many hours, cuantas horas, misma hora, mismo dia, same day, no problem, no show, no - show,
    if not, si no, why not, a second, un segundo

words in es:
  august: ago
  and 2 day after today: y pasado ?
  september: set
words in en:
  march: mar

# Written against a figure, with no space: "1ro", "3p", "45m".
suffixes:
  th: st, nd, rd, o, °, ro, ero, er, do, to, mo, vo, no
  am: a
  pm: p
  minute: m, '

# Typos are mended towards these words, unless they are real words themselves.
mended: >
  monday, tuesday, wednesday, thursday, friday, saturday, sunday, january, february, april, august,
  september, october, november, december, today, tomorrow, tonight, morning, afternoon, evening,
  hours, minutes, lunes, martes, miercoles, jueves, viernes, sabado, domingo, febrero, marzo, abril,
  agosto, septiembre, octubre, noviembre, diciembre, manana, mediodia, horas, minutos, semana,
  proximo, siguiente
not typos: >
  marte, mares, marts, mates, martens, vienes, frida, mananas, manzana, augusto, augusta, auguste,
  agoto, angosto, domino, honras, hordas, minuets, mourning, lunges, ours

# A zone's name is enough. A place is a zone only in "Madrid time" or "hora de Madrid".
zones:
  UTC: utc, gmt, zulu
  America/New_York: est, edt, et, eastern
  America/Chicago: cst, cdt, ct
  America/Denver: mst, mdt, mt
  America/Los_Angeles: pst, pdt, pt, pacific
  America/Bogota: cot
  America/Sao_Paulo: brt
  Europe/London: bst
  Europe/Madrid: cet, cest
  Europe/Athens: eet, eest
  Asia/Kolkata: ist
  Asia/Tokyo: jst
  Australia/Sydney: aest, aedt
places:
  America/New_York: new york, nueva york, ny, nyc, miami, toronto, east coast
  America/Chicago: chicago, central
  America/Denver: denver, mountain
  America/Los_Angeles: los angeles, california, san francisco, west coast, pacifico
  America/Bogota: bogota, colombia, colombiana, medellin
  America/Mexico_City: mexico, cdmx, mexico city, ciudad de mexico
  America/Lima: lima, peru, peruana
  America/Guayaquil: quito, ecuador
  America/Caracas: caracas, venezuela
  America/Santiago: santiago, chile, chilena
  America/Argentina/Buenos_Aires: buenos aires, argentina
  America/Sao_Paulo: sao paulo, brasil, brazil
  Europe/London: london, londres, uk
  Europe/Madrid: madrid, barcelona, spain, espana, espanola, peninsular, central european
  Europe/Paris: paris, france, francia
  Europe/Berlin: berlin, germany, alemania
  Asia/Kolkata: india
  Asia/Shanghai: china, beijing
  Asia/Tokyo: tokyo, tokio, japan
