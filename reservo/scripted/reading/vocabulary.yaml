# The words that booking_agent knows, by kind. Phrases are separated by commas, and written without
# accents, capitals or apostrophes. "(a|b)" means either, and "(a|)" that it may be left out.
# The longest phrase wins, so an idiom ("cant make it") hides the words inside it ("cant").

# ---- Doing something ----

book: >
  make (booking|reservation), one more (booking|reservation), set aside, lock in, reserv(a|ar)le, (agend|apart|separ)ale, book, reserve, (make|place|do|set up|put in|get|create|schedule) (a|the|me a|another|a new) (booking|reservation),
  new (booking|reservation), (ill|i will|well|we will|id like to) take, (lock|pencil) (it|me|us|that) in,
  (put|sign) (me|us) (down|up), hook (me|us) up, block (off|out|the), sort (me|us),
  (agend|apart)es, reserv(ar|e|es|o|amos|emos|ame|anos|arme|arnos|eme|ala|alo|alas|arla|arlo|arlas|ela|amela|amelo|armela),
  me (reservas|reserva|reservan|reservais|reservarias|apartas|aparta|agendas|agenda|separas|separa|guardas|anotas|apuntas|bloqueas),
  (me|nos) la (reservas|apartas|agendas|separas|guardas), nos (reservas|apartas|agendas|separas|guardas),
  (agend|apart|separ|bloque)(a|ar)(me|nos|)(la|lo|), (agend|apart|separ)eme, (guard|anot|apunt)a(r|)(me|nos)(la|), guardar (la|el|una), alquil(ar|a|o|ame), rentar, arrendar,
  (hacer|haz|hazme|haga|hagame|hacerme|crea|crear|pon|poner|ponme|programa|programar|hace|haceme) (una|la|otra) (nueva |)(reserva|reservacion),
  nueva (reserva|reservacion), me (la |lo |)quedo( con|), (la|lo) (tomo|cojo)
# These ask for a room only beside a word for one.
want: >
  (i|we) should like, wish, need, needs, needed, want, wants, wanted, wanna, (id|wed|would) (like|love), looking (for|to), get, grab, secure, find, hold,
  rent, hire, take, give (me|us), gimme, schedule, set up, arrange, organise, organize, create, put, snag, use, require, request,
  necesit(o|amos|aria|ariamos|are|aremos|aba), quier(o|es), queremos, quisiera, quisieramos, queria, querria, (me|nos) gustaria,
  busc(o|amos|a|ame|ando|ar), dame, deme, danos, (me|nos) (das|da|dan|regala|regalas|prestas|presta|prestan|pones|consigues|dejas|urge|hace falta|colabora con),
  consig(ue|ueme|uenos), conseguir(me|), ocup(o|amos|ar), encuentra(me|), encontrar, pon(me|ga|game|er|), program(a|ar|e|ame),
  prestame, regalame, (te |)pido, pedir, solicit(o|ar), precis(o|amos), requiero, fija, fijar, coloca, organiza(r|), crea(r|), usar, deseo, establece, configura
cancel: >
  das de baja,
  (cancellation|cancelacion) (of|for|de) (my|booking|la reserva|mi), annul, cx, abort, terminate, desist(o|ir), desconvoca(r|), desaparta(me|r|), (deja|dejar|deje|dejen) sin efecto, (request|requesting|do|want) a cancellation, (solicito|solicitar|pido) la (cancelacion|anulacion), cancel, cancell, cancelling, canceling, cxl, unbook, unreserve, call (it |that |them |)off, put in a cancellation,
  (cancel|anul)ale, un (- |)book, (cancel|anul)(a|ar|e)(me|nos|)(la|lo|las|los|), (cancel|anul)(o|as|es|amos|emos|ara|arias|en|ais), (da|dar|dame|dale|dala|dalo|darla|darme|de|deme) de baja
# These cancel only a booking, or "it".
drop: >
  sac(a|ar|ame), desactiva(r|), deactivate, off (my|the) (calendar|books|schedule|list), bota(la|), tira(la|), (saca|baja)(me|) (de |)(la|mi) reserva, scrub, dump, pull out of, retir(a|ar), despeja, prescind(o|ir), se ha (caido|cancelado|suspendido), (was|is|got|has been|have been) (cancelled|canceled|scrapped), se (cancelo|anulo), (cancelaron|suspendieron), make a cancellation, delete, remove, erase, drop, scrap, scratch, ditch, kill, axe, nix, void, clear, wipe, bin, abandon, release, free up (the|my|our|that|it), give (up|back),
  get rid of, back out of, revoke, rescind, withdraw, discard, forget (about|the|my|it|that), scratch that (booking|reservation|one), (is|was|got|has been|have been) called off, is off, fell through, take (it|me) off,
  (elimin|borr|quit|liber|descart|tumb)(a|ar|e)(me|)(la|lo|las|los|), (me |)(elimin|borr|quit|liber)(as|es), sacala, bajala, suelta(la|), soltar, suprim(e|ir), suspend(e|er)(la|),
  olvida(te de|lo|la|), desagenda(r|), echa(r|) (para |)atras, se (cayo|suspendio), me arrepenti
give_up: >
  (was|is) a mistake, fue un error, no (me |nos |)(va a hacer|hara|hace) falta, (isnt|wasnt|arent) (needed|required|necessary), wont be needed, (is|are) no longer, (dont|do not|wont|will not|no longer|not going to|not gonna|doesnt|dont really|dont actually|wont really) (need|require|be needing|be using|use),
  (dont|do not) want (it|that|them), no longer (want|needed|required|necessary|happening|coming), not (needed|required|necessary|happening|in need of), isnt happening, no need for,
  (cant|cannot|can not|wont|will not|unable to|not able to|wont be able to|will not be able to|not going to|not gonna|not going to be able to|dont|do not|couldnt|didnt) (make it|make|attend|come|go|show up|show|turn up|be there|be coming|be in),
  (not|arent|isnt) (coming|attending), (by mistake|by accident|accidentally),
  ya no, ni la (necesito|ocupo), (ya |)no (la |lo |las |)(voy|vamos) a (poder |)(ir|asistir|llegar|venir|usar|ocupar|necesitar|utilizar|estar)(la|), no (voy|vamos) a poder,
  no (puedo|podemos|podre|podremos|alcanzo a|alcanzamos a|pienso) (ir|asistir|llegar|venir|usar)(la|), no (voy|vamos|ire|iremos|llego|llegamos|asisto|asistire|vengo|podre|podremos|me presento|aparezco),
  no (la |lo |las |)(necesito|necesitamos|necesitare|ocupo|usare|uso), no (la|las) quiero, no (me|nos) hace falta, por error, sin querer
move: >
  ponela, dej(a|alo|ala|amela|emosla|emoslo) para, me (la|lo) (pasas|pasa|cambias|mueves|corres), resched, reubica(r|la|), move, moving, reschedule, rescheduling, rebook, shift, bump, slide, relocate,
  mueve(me|)(la|lo|las|), mueva(me|)(la|lo|), mover(me|)(la|lo|las|), move(la|lo|me|mela), muevo, mueves, muevas, movemos,
  (reprogram|reagend|traslad)(a|ar|e|o|as)(me|)(la|lo|), pas(a|ar)(me|)(la|lo), (la|lo) (paso|pasas|pasamos|corres|corro|corremos), rueda(la|me), rodar(la|)
# These move only a booking, "it", or what is open.
change: >
  drop (it|us) (down |)to, moved, rescheduled, shifted, changed, switched, se (paso|movio|cambio|reprogramo), (la|lo) (pasaron|movieron|cambiaron), change, changing, switch, swap, modify, edit, update, amend, adjust, alter, transfer, upgrade, downgrade,
  cambi(a|ar|e)(me|nos|le|)(la|lo|), cambi(o|as|es|amos|emos), modific(a|ar|o|as)(me|)(la|lo|), modifique, pasa(r|me|rme|s|), paseme(la|), dejemela, pasemos, edita(r|), actualiza(r|), ajusta(r|)
postpone: >
  corr(e|er|es)(me|)(la|lo|), pushed, postponed, delayed, se (atraso|retraso|aplazo|pospuso|corrio), postpone, push, delay, put off, (retras|atras|aplaz|posterg|demor)(a|ar)(me|)(la|lo|), (retras|atras|aplaz)as, pospon(e|er|)(la|lo|), recorre(r|)(la|)
advance: >
  prepone, anticip(a|ar), (bring|brought) (it |that |)forward, move (it |that |)up, pull (it |)(in|forward), adelant(a|ar|as)(me|)(la|lo|), (me|la) adelantas
extend: >
  (alargu|prolongu|ampli|estir)e(me|)(la|), extienda, extend, extended, extending, lengthen, prolong, stretch, (tack|add) on, tack, tacking, (alarg|ampli|prolong|estir)(a|ar|as|o)(me|)(la|lo|), extiende(me|)(la|lo|), extiendes, extender(me|)(la|lo|), extende(la|me)
shorten: >
  shorten, shortened, trim, cut, reduce, knock, (acort|recort)(a|ar|as|o)(me|)(la|lo|), reduc(e|ir)(la|lo), reducir, (quita|quitar|resta|saca|baja)le
keep: >
  stays, se queda, spare the,
  (la|lo) dejo( asi| como esta|), (dejala|dejalo) como esta, dont touch, (no|ni) (me |)(la |)toques, retain, manteniendo, keep, keeping, leave, deja(me|)(la|lo|), dejar(la|), dejando, manten(la|lo|me|er|erla|), mantene, conserva(r|la|), conservo

# ---- The front desk ----

owe: >
  owe, owes, owed, owing, statement, statements, balance, (my|the monthly) (bill|tab|account|charges|total), outstanding, (have|need) to pay (this|for this|for the) month, amount due,
  debo, debe, debemos, deben, debiendo, deuda, adeud(o|a), saldo, estado(s|) de cuenta, extracto, mi cuenta, cuenta del mes, (tengo que|toca|voy a) pagar este mes
waive: >
  waive, waived, forgive, write off, (remove|drop|cancel|delete|clear|refund|void) (the|his|her|their|that) (cancellation |late |no - show |no show |)(fee|charge|penalty), (with no|without a|without the|without any|without|at no|no) (fee|charge|penalty|charging), dont charge,
  condon(a|ar|e|ale|arle), exonera(r|le|), (perdon|quit|anul|elimin|borr)(a|ar|ale|arle) (el|la) (cargo|multa|recargo|penalizacion|cobro), sin (cargo|multa|recargo|penalizacion|cobrar|cobrarle), no le cobres
no_show: >
  no show, no - show, noshow, (didnt|did not|never) (show|show up|turn up|come|arrive), never (showed|showed up|turned up|came|arrived), inasistencia, ausente, ausencia, no (vino|llego nunca|se presento|aparecio|asistio), no presentad(o|a)
mark: mark, flag, record, log, marca(r|la|lo|le|), registra(r|), anota
undo: undo, rollback, roll back, desaz, revert, reverse, unmark, deshaz(la|lo|), deshacer, revierte, revertir, desmarca(r|)
came: >
  (did|actually) (come|came|show up|showed up|turn up), si (vino|llego|asistio|se presento)
finish: >
  (end|finish|close|stop) (my|the|our|this|it|booking|now), (were|we are|im|i am) (done|finished) (with|early|here|already), (finished|ended|leaving|wrapped up|wrapping up) early,
  (termin|finaliz)(a|ar) (la|mi|ya|ahora), terminala, (ya |)(terminamos|termine|acabamos) (antes|temprano|con), ya (terminamos|termine|acabamos)

# ---- Asking about something ----

price: >
  add(s|) up to,   (qnto|cnto|kuanto) (vale|cuesta|sale),
  quote, quotes, quotation, estimate, price, prices, pricing, priced, rate, rates, cost, costs, costing, how much, hw much, set (me|us) back, run (me|us), (whats|what is) the damage, total, come to, cheaper than,
  cotiz(a|ar|ame|arme|as|acion|ala|e|eme|aciones), presupuest(o|a|ame), precio(s|), tarifa(s|), cuesta(n|), cost(o|e|os|aria|arian|ara), valen, valor, valdria, saldria(n|),
  (a |en |)(cuanto|qto|cto|cuanto me|cuanto nos|cuanto te)( vale| sale| salen| queda| quedaria| es| esta| seria| son|), (que|como) (vale|sale), a como, calcula(me|)
free: >
  going spare, free(s|) up, (anyone|anybody|someone|somebody) (using|in|has|have|got|booked), alguien (esta |)(usando|en|tiene), (tomad|pillad|cogid)(a|o), se (libera|desocupa), lleno, free, available, availability, avail, vacant, vacancy, vacancies, opening, openings, open (slot|slots|room|rooms|spot|spots|times), unused, empty, taken, busy, in use, occupied, booked (up|out), anything (open|left), options, gap, gaps,
  libre(s|), disponible(s|), disponibilidad, dispo, hueco(s|), huequito, (des|)ocupad(a|o|as|os), vaci(a|as), cupo(s|), opciones,
  (hay|tienes|tenes|tienen|teneis|queda|habra|tendran|tendras) (sitio|lugar|espacio|algo|chance|campo)
seats: >
  (can|to) hold, difference(s|) between, diferencia(s|) (hay |)entre, capacity, capacities, how many (people|persons|seats|chairs), how (big|large), size, sizes, fit, fits, seat, seats, holds, accommodate, accommodates, difference, differences, compare,
  cabe(n|mos|), quepa(n|mos|), capacidad, aforo, cuant(as personas|a gente|os caben|os entran|as sillas|os puestos), entran, entramos, tamano, que tan grande, diferencia(s|), compara(r|me|)
advice: >
  whats best, cual (me|nos) (sirve|va mejor|viene bien|queda mejor), which( one| room|) (works|would work|is right), recommend, recommendation, suggest, (is|would be|works|s) best, best for, should i (pick|choose|take|get|book|use), suits, (me |nos |)(conviene|recomiendas|recomendas|recomienda|recomendais|sugieres|aconsejas), cual es (la |)mejor
status: >
  quedo bien, (what|which) (day|time|room|date) (is|was) (that|it)( again|), (is|was) (it|that|this|everything|the room|my booking|the booking|my reservation) (already |all |now |)(booked|confirmed|done|reserved|cancelled|canceled|moved|set|saved|still on),
  did (it|that) (go through|work|get booked|get cancelled), (did|have) you (already |)(book|booked|cancel|cancelled|move|moved|reserve|reserved) (it|that), am i (booked|all set), so its (booked|confirmed|done),
  ya (quedo|esta|estaria) (reservad|confirmad|cancelad|hech|list|agendad|apartad)(a|o), (quedo|esta) (confirmad|cancelad|hech)(a|o), quedo (reservad|agendad|apartad|list)(a|o), ya quedo, ya (la|lo) (reservaste|cancelaste|moviste), se (reservo|confirmo),
  recap, (repeat|read) (that|it|the details), (repite|repiteme|recuerdame) (los datos|los detalles|eso), what am i (booking|confirming), que estoy (reservando|confirmando)
have: >
  (whos|who is) coming( in|), quien(es|) viene(n|), (im|i am) in on, am i next in, did (i|we) get, (am i|are we) paying, on my plate, (estoy|quede|quedamos) (pagando|anotad(o|a)), under my name, a mi nombre, (deje|dejamos) (agendado|reservado), (do|did) (i|we) (still |already |)have, have (i|we)( got|), (i|we) (already |)have, (ive|weve|i|we) (already |)got, (did|have) (i|we) (book|booked|reserve|reserved), (i|we|ive|weve) (have |)(booked|reserved|made), (im|am i|are we) (in|down for),
  tengo, tenemos, tenia, (he|hemos|habia) (reservado|agendado|apartado), que (reserve|agende|aparte|hice), me toca, me quedan
booked: >
  booked, reserved, scheduled, lined up, coming up, upcoming, (reservad|agendad|apartad|programad)(o|a|os|as), pendiente(s|)
show: >
  share, pasame (mis|los|las), me pasas (el|los|mis), show, list, see, view, check, checking, look up, pull up, display, remind me, tell me( about|), let me know, know, info, information, details, explain,
  muestra(me|), mostrar(me|), mostrame, ensena(me|), ver, mira(r|), revisa(r|me|), consulta(r|), chequea(r|), checa(r|), fijate, lista(r|me|do|), dime, decime, digame, decirme, dices, saber, recuerdame, recuerdeme, informacion, detalles, explica(me|), cuentame
charge: >
  be billed, fee, fees, charge, charged, charges, penalty, penalties, penalised, penalized, refund, refunds, refunded, money back, lose, pay, paying, for free, free of charge, deadline, cutoff, (until|by) when, how late, too late, last minute,
  multa(s|n|), cargo(s|), recargo, penaliza(cion|n), penalidad, cobr(an|a|as|o|ar|aran|arian|en|ais), reembols(o|os|an), devolucion, devuelven, pierdo, perderia, pag(o|ar|aria|a|amos), gratis, sin (costo|coste), hasta cuando, plazo, ultima hora, a tiempo
if_free: >
  (only |)if (its|it is|thats|that is) (still |)(free|available|open), if (available|free), if so, if (theres|there is) no (fee|charge|penalty), (as long as|provided) (its|it is) free, only if (theres|there is) no (fee|charge|penalty), unless (its taken|it is taken|someone has it), (a no ser|a menos|salvo) que este (ocupada|cogida|tomada),
  (solo |)si (es|sale|sigue siendo) gratis, si (esta|sigue) (libre|disponible), si es asi, si lo esta, si hay (lugar|sitio|espacio|cupo), si no (me cobran|hay multa|tiene costo|cuesta nada)
rules: >
  (do|are|will) (you|u|they) (guys |be |still |)(open|close|closed), refundable, policy, policies, rule, rules, terms, conditions, allowed, permitted, cancellation, cancelation, how far (ahead|in advance), minimum, maximum,
  politica(s|), norma(s|), regla(s|mento), condiciones, permit(e|en|ido|ida|idos|idas), cancelacion, anulacion, (anticipacion|antelacion)
payment: con tarjeta, en efectivo, (por|con) transferencia

# ---- What is spoken of ----

room: >
  rm, room, (meeting|conference|conf|work|private) (room|space), space, workspace, place, spot, somewhere, booth, office,
  sala, salita, salon, sala de (reuniones|reunion|juntas|conferencias|conferencia|trabajo), espacio, lugar, sitio, cabina, despacho, oficina, ambiente, cubiculo
rooms: >
  rooms, (meeting|conference) (rooms|spaces), spaces, (two|2|both|three|3) rooms, salas, salones, espacios, ambientes, salas de (reuniones|juntas), (dos|2|tres|3) salas
other: >
  other, (the |)wrong one, the other one, (another|a different|any other|some other) (room|one|space), (otra|alguna otra|cualquier otra) (sala|distinta|diferente), la otra
booking: >
  mi hora del, one of (my|our) (bookings|reservations|meetings), una de (mis|las) (reservas|reservaciones|reuniones), booking, reservation, res, reso, resy, reserva, reservacion, (la|lo) (de|del) la (sala|reserva), lo mio, lo que tengo
bookings: >
  bookings, reservations, meetings, appointments, reservas, reservaciones, reuniones, citas
calendar: my (diary|schedule|agenda|calendar), mi (agenda|calendario)
hash: (booking|reservation) no ., nro, num, n (. |)°
meeting: >
  meeting, appointment, appt, slot, session, event, 1:1, (1|one) (on|to) (1|one), (1|one) - (on|to) - (1|one), reunion, junta, cita, turno, sesion, evento
mine: my, our, mine, mi, mis, nuestra(s|), nuestro, mia(s|)
it: it, that one, this one, esa, ese, eso, esa misma
all: all, everything, every, each, both, the lot, tod(o|a|os|as), amb(as|os), cada
series: (the |my |)(whole |entire |)series, (toda |)(la|mi) serie
both: them, those, esas, (all|both) of (them|those), the two of them, las dos reservas
same: (ese |el |del |de ese |)mismo dia, (that|that same) day, ese dia, sin (cambiar|mover) (de|la|el) (sala|hora|dia|horario), without changing (the |)(room|time|day), (a la |la |)misma hora, (al |el |)mismo horario, (at the |the |)same time, (the |)same (room|day|slot|hours), (las |)mismas horas, (la |)misma sala, same, again, identical, repeat, mism(o|a|os|as), igual, otra vez, de nuevo, repit(e|ela|elo|eme), repetir
original: >
  the original( one| time| day| room| slot|), (what|the one|the time|the day|the room) i (said|asked for) (first|at first|originally),
  (la|el) original, (la|el|lo) que (te |le |)(dije|pedi) (al principio|primero), como al principio, (la|el) del principio
same_end: >
  same (end|finish|ending)( time|), (end|finish|ending|finishing) (at |)the same( time|), (end|finish)( time|) (stays|unchanged|as is|as planned), keep(ing|) the (same |)(end|finish)( time|),
  (termin|acab)(a|e|o|amos|ar|ando) (igual|a la misma hora), misma hora de (fin|salida|termino|finalizacion|cierre), mismo (fin|final)
double: double( it| that| the time| the length|), twice as long, (el |)doble( de tiempo|), duplica (la duracion|el tiempo)
halve: halve( it| that|), half (as long|the time|of that|that|that time), (la |)mitad( de tiempo| del tiempo|)
newest: >
  (i|we|you|ive) just (booked|made|reserved|did), (the |my )(new|newest|most recent) (one|booking), acab(o|amos|as) de (hacer|reservar|apartar|agendar|sacar), recien (hice|reserve|hecha), la nueva
cheapest: >
  too (expensive|pricey|much|big), (muy|demasiado) (cara|caro|grande), economico, cheap(est|er|), (least|less) expensive, small(est|er|), (little|lil|smol) (one|ones|room), la peque, tiny, wee,
  (mas |)(barat|baratic|baratit|economic|pequen|pequenit|chic|chiquit)(a|o), menos cara
# For a new booking, that is the cheapest.
any_room: >
  whichever, whatever, any (one|will do|is fine|of them|room is fine|room will do), either( one|), (i |)dont (care|mind) which( one| room|), (it |)doesnt matter( which|), you (pick|choose),
  cualquiera, (me |)da (igual|lo mismo), (la|lo) que (sea|haya|este libre|tengas), no importa cual
medium: (medium|middle)( sized| - sized|), mid(size|sized| - size| - sized), middle one, (la |)(mediana|intermedia), la del medio
biggest: expensive one, (more|most) expensive, mas cara, big, biggest, large, largest, (la |)mas (grande|amplia), grande, amplia
bigger: la (que le sigue|siguiente) en tamano, (next|a|one) (size|room) up, next size, bigger, larger, more (space|room), too small, (una|algo|sala) mas (grande|amplia), (muy|queda) (chica|pequena)
earliest: earliest, soonest, first (available|free|open)( slot| time|), next (available|free)( slot|), lo mas (temprano|pronto)( posible|), primer (hueco|horario)( libre| disponible|)
latest: latest, last thing, last (available|free)( slot|), lo mas tarde( posible|), ultimo (hueco|horario)
option: option, opcion
next: la que (cae|es|va|esta) (antes|primero), (comes|is) first, (earlier|sooner) (one|booking|of the two), next (booking|reservation|one|meeting), (proxima|siguiente) (reserva|reservacion|reunion), proximo booking, la mas (proxima|cercana), nearest( one| booking| reservation|)
last: (further|furthest|farther|farthest)( away| out| off|), (la |)mas lejana, la que (cae|es|va|esta) (despues|mas tarde), later (one|booking|of the two), last (one|option|booking|reservation), the latter, (la|el|mi) ultim(a|o)( reserva| opcion|)
now: now, right (now|away), asap, immediately, as soon as possible, at the moment, ahora( mismo|), ahorita, ya mismo, en este momento, cuanto antes, lo antes posible, de inmediato
opening: >
  (when|right when|as soon as|from when|the minute|the moment) (you|they|it|the doors) (open|opens|unlock|unlock the doors), (at|from) (the |)opening( time|), (cuando|apenas|en cuanto|tan pronto|ni bien) (abran|abra|abrais), (apenas|en cuanto) abren, nada mas abrir, (a|desde) la (hora de |)apertura, desde que abr(en|an)
closing: >
  (until|till|til|to) closing( time|), (until|till|til) (close|you close|they close|it closes), hasta (el|la hora de|la hora del) cierre, hasta que (cierren|cierre|cierran|cerreis), hasta cerrar, al cierre, (until|till|til) you (shut|lock up)
later: later, back, mas tarde, mas tardecito
earlier: earlier, sooner, forward, mas (temprano|pronto)
complaint: (too|bit|little|so|muy|demasiado|poco|tan) (early|late|soon|temprano|tarde|pronto)
more: mas larg(a|o), more, longer, extra, additional, another, add, mas, otra, adicional(es|), adding, (agreg|anad|sum)(a|e|ar|ir|ando|iendo)(le|me|), (dale|ponle) otra
less: mas cort(a|o), (that|so|as) long, (that|so) much time, tanto (tiempo|rato), less, shorter, fewer, off
one_more_hour: (another|an extra|an additional) hour, otra (hora|horita)
next_day: al otro dia, the day after, (the |)(next|following) day, (a|one|1) day later, (by|back) (a|one|1) day, (al |el |)dia siguiente, un dia (despues|mas tarde)
previous_day: la vispera, forward (a|one) day, (el|al) dia (de |)antes, (the |)previous day, (a|one|1) day (earlier|sooner), the day before, (al |el |)dia anterior, un dia antes
next_week: (the |)following week, the week after, (la |a la |)semana siguiente, (a|one|1) week (later|after that), (by|back) (a|one|1) week, una semana (despues|mas tarde)
another_day: different (day|date), otra semana, (another|a different|some other|wrong) (day|date), otro dia, otra fecha
another_time: different time, (another|a different|some other|wrong) time, (a |)otro horario, a otra hora

# ---- Counting people ----

heads: >
  people, ppl, person, persons, pax, of us, attendees, participants, adults, folks, heads, guests, seater, - (person|people|seater|seat), in total,
  chairs, sillas, asientos, persona(s|), pers, asistentes, participantes, invitados, plazas, puestos, adultos, gentes, en total
# "Me and 3 colleagues" are four.
companions: >
  others, other people, colleagues, coworkers, friends, clients, teammates, colegas, companer(os|as), amig(os|as), clientes, socios
party: >
  we (are|will be), were, (were|we are) (going to|gonna) be, (well|therell|there will|there would|itll|it will) be, there are, (group|team|party) of, (fits|seats|fit|seat|holds) at least, headcount( is| of|), (grown|grew|gone up|increased|shrunk) to,
  (somos|seremos|vamos a ser) (solo|solamente), (we are|were|well be|we will be) (only|just), somos, seremos, seriamos, (vamos|vamo|van) a ser, vienen, venimos, vamos, iremos, (grupo|equipo) de
alone: (just|only) (me|myself|for me), by myself, on my own, solo (yo|para mi), (yo|para mi|voy) sol(o|a), (para |)una( sola|) persona, a single person
pair: >
  (el|ella) y yo, (me and|myself and) (a|my|one) (colleague|client|friend|coworker|partner|boss|cofounder), both of us, (mi|un|una) (socio|socia|colega|cliente|jefe|jefa) y yo
for_them: give (him|her), (in|under) (his|her) name, on (his|her) behalf, for (him|her), a (su nombre|nombre suyo), para ella
on_behalf: on behalf of, in the name of, under the name( of|), (a|en) nombre de, de parte de
full_price: (if i (wasnt|werent|was not|were not)|si no fuera|si yo no fuera) pro, (without|before|no|w / o|minus) (the |my |any |)(pro |member |)discount, (full|list|regular|normal|standard) (price|rate), non (- |)pro, sin (el |mi |)descuento, (precio|tarifa) (normal|de lista|plena)
own_price: (and|what about|how about) (for |)me, my (price|rate|tier then), y (a|para) mi, y yo, con mi (plan|descuento), (with|on) my (own |)(plan|tier|discount)
tier: tier, plan, membership, membresia

# Any other name is known by its capital letter.
first_name: >
  adam, adriana, alberto, alejandra, alejandro, alex, alice, alicia, amy, ana, andrea, andres, andrew, angela, anna, antonio, beatriz, ben, bob, brian, camila, camilo, carla, carlos, carmen, carolina, catalina, charles, chris, claudia, cristina,
  daniel, daniela, dave, david, diana, diego, eduardo, elena, emily, emma, eric, esteban, eva, felipe, fernanda, fernando, francisco, gabriel, gabriela, george, gustavo, hannah, hugo, ignacio, isabel, jack, james, jane, javier, jennifer, jessica, jim, joe, john, jorge, jose, juan, julia, julian,
  karen, kate, kevin, laura, lisa, lucas, lucia, lucy, luis, luisa, manuel, marcos, maria, mariana, mario, marta, martha, martin, mary, mateo, matt, michael, miguel, mike, monica, natalia, nick, nicolas, olivia, oscar, pablo, patricia, paul, paula, pedro, pepe, peter, priya,
  rachel, rafael, raul, ricardo, richard, robert, roberto, rodrigo, sam, sandra, santiago, sara, sarah, sebastian, sergio, silvia, sofia, sophie, steve, susan, teresa, thomas, tom, tomas, valentina, valeria, victor
everyone: everyone, everybody, (each|every) member, all (the |)members, cada (miembro|socio), todos los (miembros|socios)
signature: regards, (kind|best|warm) regards, sincerely, best wishes, my name is, atentamente, atte, (saludos |un saludo )cordial(es|), un saludo, cordialmente, me llamo, mi nombre es, habla

# ---- How the parts relate ----

"not": >
  no need to, no (hace falta|es necesario|hay que), not, no, dont, do not, doesnt, didnt, cant, cannot, wont, isnt, arent, wasnt, wouldnt, shouldnt, never, neither, nor, ni, nunca, jamas, tampoco, que no sea(n|)
except: >
  except( for|), excepting, excluding, other than, apart from, aside from, besides, bar, minus, save for, instead of, rather than, in place of, skip, skipping, avoid, without the,
  excepto, exceptuando, salvo, menos, sin (ser|contar|incluir|tocar|la|el), a excepcion de(l|), con excepcion de(l|), fuera de(l|), aparte de(l|), quitando, en (vez|lugar) de(l|), saltate
compare: >
  (algo |una |sala |)mas (grande|amplia|chica|pequena) que, (each|either|both) (end|ends|side|sides), (a|por|de) cada lado,
  (more|less|fewer|longer|shorter|later|earlier|bigger|smaller|greater|higher|lower) than, under, over, below, above, at (least|most), up to, max, tops, within,
  (mas|menos) (de|que), (mayor|menor) (a|de|que), al menos, por lo menos, como (maximo|minimo|mucho), maximo, minimo, por (debajo|encima) de
unless: unless, only if, as long as, provided( that|), on condition, a menos que, a no ser que, salvo que, solo si, siempre (que|y cuando)
before: preceding, leading up to, prior to, previ(a|as) a, anterior(es|) a, before, antes( de| del|)
after: a continuacion de, (cuando|apenas|en cuanto) (termine|acabe) (mi|la), after, despues( de| del|), pasadas, luego de
instead: >
  (lets|can we|could we) (do|say|go with|try), hagamosl(a|o), typo, plans (have |)changed, (i |)got the (time|day|date|room) wrong, instead, actually, rather, sorry, oops, whoops, wait, hold on, hang on, (i |)(mean|meant), make (it|that|this), (on |)second (thought|thoughts|though), scratch that, correction, my (bad|mistake), prefer, preferably, better,
  (i |ive |i have |)changed my mind, change of (plan|plans), (should|supposed to|needs to|has to|meant to) be, nope, nah, no no, wrong, incorrect, not (right|correct|quite|exactly), negative, i said,
  mejor( dicho|), mas bien, perdon(a|), disculp(a|e), digo, (quise|queria|quiero) decir, dije, espera(te|), uy, ups, ay, en realidad, pensandolo (bien|mejor), me equivoque, me confundi, cambio de planes, cambie de (idea|opinion), (que|q) sea(n|), prefiero, preferiria, era, hazla, hazlo, ponla, ponlo, nel, sino
also: >
  also, too, as well, additionally, in addition, by the way, btw, (one more|another) (thing|question), otra cosita, tambien, ademas, de paso, por cierto, otra (cosa|pregunta|duda)
# Beside a verb, these make it less than an order.
wavers: >
  (was|were) (going|about) to, (thinking|thought) (of|about), should (i|we), (i|we) should, (dont|do not) (know|remember) (if|whether), not sure (if|whether),
  casi, almost, nearly, (i|we) may (have|need|want) to, might, capaz que, puede que, a lo mejor, (todavia|aun) no se, (iba|ibamos) a, no se si, (estaba|estoy) pensando en, deberia
reason: >
  because, cause, cuz, coz, bc, since (i|we|my|our|im|the|its), as (i|im|we) (have|am|are|will|need), so (that|we can|i can), due to, porque, xq, pq, ya que, es que, puesto que, debido a, para (que|poder)
"and": and, n, plus, &, +, y, e, then, luego
or: or, o, u, otherwise, if not, or else, failing that, if (its|it is|thats) (taken|busy|booked|not free|not available), (o|y) si no hay, si no hay, o si no, si (esta ocupada|no esta libre|no se puede), vs, versus
so: so, asi que
but: but, however, though, although, pero, aunque
to: to, into, al, a, hacia, -
for: for, para, pa, pal, por, x
at: at, in, on, from, until, till, til, by, en, desde, hasta, de
if: if, what if, in case, in the event, suppose, supposing, what (happens|would happen)( if| when|), que (pasa|pasaria|ocurre|sucede)( si| cuando|), en caso de( que|)
what_about: (what|how) about, how bout, que tal( si|), y que hay de
what: wat, what, whats, which, when, whens, what time, que, q, k, cual(es|), cuando, (a|desde|hasta) que hora, cuant(as|os), how many, how long, cuanto (tiempo|dura)
how: how, hows, where, wheres, como, donde
who: who, whos, quien(es|)
why: why, how come, por que
may: >
  (can|could|may|might) (i|we), (am i|are we|will i be|would i be) able to, (is it|would it be) (possible|ok|okay|alright), any chance, is there (a|any) way,
  puedo, podemos, podria, podriamos, se (puede|pueden|podria|podra), (es|seria) posible, hay (forma|manera|modo) de
asks: >
  pasa (algo|nada), (is|are) there, (do|does|did|will|would) (you|it|they|that|this|the|i|we), (is|are) (it|that|this|the|they|you), hay, habra, tiene(n|s|), tenes, teneis, tendra(n|s), queda(n|), aceptan, incluye

# ---- Manners ----

"yes": >
  claro que si, (confirmo|confirmar|confirm) (la|the) (cancelacion|cancellation|reserva|booking), jaja(ja|), haha(ha|), lol, yes, yeah, yea, yep, yup, ya, sure, ok, okay, okey, alright, all right, fine, great, good, perfect, cool, nice, awesome, excellent, correct, right, exactly, confirm, confirmed, go ahead, go for it, do it, sounds (good|great|fine|perfect), (that |)works( for me|), deal,
  si, sip, vale, dale, va, sale, listo, bueno, bien, claro, perfecto, genial, excelente, correcto, de acuerdo, confirm(o|a|ala|alo|ar|ado), adelante, hagale, venga, orale, chevere, joya, barbaro, (me|nos) (sirve|viene bien|va bien|parece bien)
greet: >
  como (amanecio|amaneciste|te ha ido|le va|andamos|vas), hi, hello, hey, heya, hiya, howdy, gm, sup, greetings, good (morning|afternoon|evening|day), how are you( doing| today|), hows it going, whats up, hope (youre|you are) (well|doing well),
  hola, holi, holaa, buenas( tardes| noches|), buen(os|) dia(s|), saludos, quiubo, quihubo, (que|q) (onda|hubo|mas), como (estas|esta|estan|andas|va|va todo|te va), epa, che, oye, oiga
thank: ta, agradecer(te|le), thanks( a lot| so much|), thank you( so much| very much|), thx, ty, cheers, (much |)appreciated, appreciate it, (muchas |mil |muchisimas |)gracias, (te |le |)agradezco, muy amable
bye: >
  (ill |i will |)get back to you( later|), (luego|despues) te (aviso|digo|confirmo), te aviso, have a (good|nice|great|lovely) (weekend|evening|week|afternoon), (buen|feliz|lindo) (fin de semana|finde), que (tengas|tenga) (buen|lindo|bonito|feliz|un buen) dia, talk (soon|later), bye, goodbye, see (you|ya)( later| soon| tomorrow| then|), (thats|that is|thatll be|that will be) (all|it), nothing else, good night, have a (good|nice|great) (day|one),
  (un |)abrazo( grande|), take care, cuidate, adios, chao, chau, hasta (luego|pronto|la proxima), gracias (COMMA |)hasta manana, nos vemos, eso (es|era|seria) todo, nada mas
wait: >
  (ill|i will|i need to|i have to) (check|ask|think)( with| about it|), (tengo que|lo voy a) (consultar|preguntar|pensar)(lo|), let me (check|think|ask|see|confirm)( with| about it| first|), give me a (minute|moment|sec|second), (dejame|deja|voy a) (ver|consultar|pensar|preguntar)(lo|), lo (pienso|consulto)
human: >
  (talk|speak|chat) (to|with) (a |an |the |)(real |live |actual |)(person|human|someone|somebody|reception|manager|agent|staff),
  (hablar|comunicarme|pasame|comunicame) con (un |una |el |la |)(persona|humano|alguien|recepcion|encargado|encargada|agente|asesor)
help: help, can you help (me |)with, what (else |)can you do, what do you do, ayuda, que (mas |)(puedes|sabes|podes) hacer, (en que|como) (me |)puedes ayudar(me|)
my_tier: (whats|what is) my (tier|plan), (what|which) (tier|plan) (am i on|do i have), cual es mi plan, que plan tengo, en que plan estoy
# Set phrases that change nothing, though a word in them would.
courtesy: >
  double (- |)book(ed|ing|), mi (pana|amor|vida|cielo), le (agradecere|agradeceria),
  (and |)do the needful, i dont suppose, (just curious |)not booking (yet|anything yet),
  por medio de, la ultima vez, (el |)ultimo momento, (the |)last moment, del todo, por completo, first time, (la |)(primera vez|vez pasada), last time, esa hora, menos mal, los dos dias, ambos dias, both days, or not, or no, o no, (off|from|at|to|on|onto) the end( of|), (de|en|) (la |)ultima hora de, todo el dia, all day, (two|2) quick (ones|things), one doubt, (should|will|to|must) last, (i am|im) sorry, (i have |tengo |)(two|2|a few|dos) (question|questions|preguntas|dudas|consultas), mira COMMA, (i |)(honestly |really |)(cant|dont) remember, before i forget, i suppose, or so, call it, wondered (if|whether), sera que, por espacio de, you know what, sabes que, que pena, of the two, de las dos opciones,
  (mirame|confirmame|avisame|averigua|checa|chequea) si, just (checking|asking|wondering|curious|looking), solo (preguntaba|por saber|estaba mirando), (can|could|would|will) (you|u)( please| kindly|), (cant|couldnt|wont|why dont) (you|we), why not, if (possible|you can|you could|you would|you dont mind|thats ok|thats okay|thats possible|its possible|its not too much trouble|i can|i may), (would|do) you mind, (i |)(wouldnt|dont) mind,
  (i was |im |i am |just |)wondering (if|whether), (i |)wonder if, (know|see|check|ask) (if|whether), (dont|do not) know how to, (dont|do not) forget to, no (problem|worries|rush), not a problem, make sure, help me, i (have|need) to, (ive |i |)got to, go ahead and, for (me|us|myself), (a|one) (second|sec|moment|minute), in advance, thanks in advance, first of all, after all, at all, is that (ok|okay|possible), quick question, may i have,
  por (favor|fa|fis), (me |nos |)(puedes|podes|podrias|puede|pueden|podeis|podrian|ayudas a|ayudas con), ayudame( a| con|), si (es posible|se puede|puedes|podes|no es molestia|no te importa|eres tan amable), (saber|ver|dime|digame|decirme|decir|fijate|revisa|revisar|mira|preguntar|verificar|comprobar|informarme|indicarme|confirmarme) si, no (hay problema|pasa nada|te preocupes), (tengo|tenemos|hay) que, para (mi|nosotros), un (segundo|momento|momentito), una (consulta|pregunta|duda), mas o menos, al final, todo bien, por que no, (lo|la) siento, a ver, o sea, no mas, nomas
filler: >
  (after|before) lunch, (despues|antes) de(l|) (almuerzo|comer), couple (hours|hrs),
  from now, genera, generaria, conlleva, implica,
  gotta, must, ello, merely, ur, yo, yet, he, she, hes, shes, they, theyre, theyve, him, her, his, their, youre, youve, else, even, simply, ustedes, vos, alla, aca, ella, ellos, nosotros, mire, menos (cuarto|diez|veinte), que (termine|acabe) a, que (empiece|dure), (a |)full, any(more| more| longer), la otra semana, theres, each one, cada un(a|o), apiece, i, im, id, ill, ive, we, wed, weve, well, me, us, you, u, your, the, an, this, that, thats, these, its, itll, there, here, of, with, is, are, am, be, been, being, was, will, would, can, could, should, shall, do, does, did, doing, has, have, had, got, go, going, gonna, let, lets, just, only, please, pls, plz, kindly, um, uh, umm, hmm, oh, ah, maybe, perhaps, really, very, quite, still, already, some, something, anything, any, one, ones, like, about, around, approx, approximately, roughly, say, as, up, out, down, try, think, guess, hoping, hope, trying, planning, possible, possibly, able, make, made, set, work, start, starts, starting, begin, beginning, end, ends, ending, finish, lasting, long, time, times, date, day, hour, hours, length, duration, number, choice, quick, quickly, new, current, existing, whole, entire, member, members, unfortunately, afraid, turns out, stay, sounds, looks, come, coming, total of, then again, currently, per hour, hourly, kind, kinds, type, types, offer, left, open,
  el, la, los, las, lo, le, les, un, una, uno, unos, unas, del, con, te, se, nos, tu, usted, es, son, sea, ser, sera, seria, serian, esta, estan, este, estoy, estamos, estaria, estara, voy, pues, entonces, asi, solo, solamente, porfa, porfis, porfavor, xfa, pf, quiza(s|), tal vez, tipo, aprox, aproximadamente, algo, algun, alguna, cualquier, muy, aun, todavia, hacer, haz, hagamos, tener, poder, creo, eh, mmm, po, pe, wey, parce, tio, pana, hora, horas, horario, horarios, dia, fecha, tiempo, duracion, numero, empiece, empezar, empezando, empieza, termine, terminar, termina, dure, quedarme, quedarnos, seguidas, siendo, soy, actual, ahi, aqui, por hora, rato, ratito, sigue

# ---- Lists that are not kinds ----

# A number before one of these is a time, a date or a length.
units: >
  h, hs, hr, hrs, hour, hours, hora, horas, horita, horitas, oras, m, min, mins, minute, minutes, minuto, minutos, am, pm, p, st, nd, rd, th, ish, o, oclock, thirty, fifteen, day, days, dia, dias, week, weeks, semana, semanas, month, months, mes, meses,
  y (media|medio|cuarto), and (a |)(half|quarter), in the (morning|afternoon|evening), this (morning|afternoon|evening), tonight, de la (manana|tarde|noche), en punto, more, mas
months: >
  jan(uary|), feb(ruary|), mar(ch|), apr(il|), may, jun(e|), jul(y|), aug(ust|), sep(t|tember|), oct(ober|), nov(ember|), dec(ember|),
  enero, febrero, marzo, abril, mayo, junio, julio, agosto, se(p|)tiembre, octubre, noviembre, diciembre
# Right after a booking is made, these take it back.
retracts: >
  disregard (it|that|this), dejalo, dejemoslo, leave it, olvidate, forget about it, dont bother, change of plans, cambiaron los planes, cambio de planes, scratch that, never mind, nevermind, nvm, forget it, changed my mind, second thought(s|), olvidalo, olvidala, cambie de (idea|opinion), me arrepenti, mejor no, pensandolo bien
# Between two details of one sort, these put the second in the place of the first.
slip: >
  shoot, sorry, sory, apologies, pardon, oops, whoops, i mean, i meant, (scratch|strike) that, correction, typo, my (bad|mistake), (or|) rather, or better, actually, no wait, wait no, should (read|be),
  perdon(a|), disculp(a|e), digo, (quise|queria|quiero) decir, mejor dicho, (o |)mas bien, o sea, corrijo, rectifico, correccion, me equivoque, me confundi, mentira(s|), miento, que pena, (uy|ay|ah|bueno) no, no (espera|esperame|mejor|para)
# With these, "my bookings" are the past ones too.
ever: ever, in (total|all), overall, altogether, all time, already had, en total, (suman|cuestan) todas, (cost|total) of all
# In a search, these ask how long a room stays free.
how_long: >
  how (long|late), how many hours, (until|till) (when|what (time|hour)), longest, cuanto (tiempo|rato), cuantas horas, hasta (cuando|que hora), lo maximo
# In a move, these point at the slot that was just looked for.
there: >
  (to|into|for) (then|that|it), that (time|slot|room|day), ahi, alli, alla, (esa|ese) (misma |mismo |)(hora|sala|dia|horario|hueco)
# A slip of one letter is mended towards these words, and no others.
mended: >
  reserva, reservas, reservar, reservame, reserve, reservation, reservations, booking, bookings, cancel, cancela, cancelar, cotiza, cotizar, disponible, disponibilidad, available, availability,
  reschedule, change, cambia, cambiar, meeting, conference, reunion, necesito, necesitamos, quiero, quisiera, personas, people, cuanto, cuesta, precio, price, please, instead, actually, except, extend, everything, gracias, thanks
# Real words that are one slip away from those.
not_slips: >
  pricey, cancer, canela, candela, cancelan, cancelen, cancels, reservan, reverse, boating, booming, melting, cuento, cuarto, cuanta, cuenta, cresta, previo, premio, quiere, quieto, necesita, chance, changed, changes, personal, prince, prize, pride, prime, expect, extent, cambian
