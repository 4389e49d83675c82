# What the rules say. sql_agent has a file of its own.

# Manners
can_do:
  es: Puedo ayudarte a buscar, cotizar, reservar, mover y cancelar salas, explicarte las políticas y darte cifras del espacio.
  en: I can help you find, quote, book, move and cancel rooms, explain the policies and give you the space's figures.
hello:
  es: ¡Hola!
  en: Hi!
help:
  es: Soy el asistente automático del coworking.
  en: I'm the coworking's automated assistant.
thanks:
  es: ¡De nada! Aquí estoy si necesitas algo más.
  en: You're welcome! I'm here if you need anything else.
bye:
  es: ¡Hasta pronto!
  en: See you soon!
chat:
  es: Aquí estoy. ¿Qué quieres hacer?
  en: I'm here. What would you like to do?
"yes":
  es: No hay nada pendiente de confirmar. ¿Qué quieres hacer?
  en: Nothing is waiting to be confirmed. What would you like to do?
human:
  es: Desde aquí no puedo pasarte con nadie, pero en recepción te atienden en persona.
  en: I can't put you through to anyone from here, but reception can help you in person.
me:
  es: Eres {member}, y tu plan es {tier}.
  en: You're {member}, on the {tier} tier.
is_staff:
  es: Tú eres del personal.
  en: You are staff.
is_not_staff:
  es: Tú no eres del personal.
  en: You are not staff.
dropped:
  es: De acuerdo, no preparo nada. Aquí estoy si necesitas algo más.
  en: All right, I won't prepare anything. I'm here if you need anything else.
still_open:
  es: No he cambiado nada.
  en: I haven't changed anything.
card_still_open:
  es: "La tarjeta sigue abierta: di «sí» para confirmarla o «no» para descartarla."
  en: "The card is still open: say yes to confirm it, or no to drop it."
back_to_booking:
  es: "Volviendo a tu reserva:"
  en: "Back to your booking:"

# What was not understood
outside:
  es: No puedo ayudar con eso.
  en: That's outside what I can do.
not_followed:
  es: No entendí «{words}».
  en: I didn't follow “{words}”.
understood:
  es: "Entendí esto: {details}. No entendí «{words}»."
  en: "I understood this: {details}. I didn't follow “{words}”."
which_reading:
  es: ¿Es alguna de estas cosas?
  en: Did you mean one of these?
ask_reception:
  es: Sobre «{words}», lo mejor es preguntar en recepción.
  en: As for “{words}”, reception is the place to ask.
too_long:
  es: No puedo responder a un mensaje tan largo (leo hasta mil quinientos caracteres). Dime en un par de frases qué necesitas.
  en: I can't answer a message that long (I read up to fifteen hundred characters). Tell me in a couple of sentences what you need.
left_over:
  es: No entendí «{words}», y podría cambiar lo que pides.
  en: I didn't follow “{words}”, and it could change what you mean.
zone:
  es: "Las horas son siempre las locales del espacio: no convierto desde otra zona horaria."
  en: "Times are always the space's local time: I don't convert from another time zone."
person:
  es: Solo gestiono reservas a tu nombre, no a nombre de {name}.
  en: I only handle bookings in your own name, not on behalf of {name}.
did_you_mean:
  es: El resto lo leo así. ¿Es lo que quieres?
  en: This is how I read the rest. Is it what you want?
is_this_it:
  es: ¿Es esto lo que quieres?
  en: Is this what you want?
something_else:
  es: ¿O buscabas otra cosa?
  en: Or did you mean something else?
each_tier:
  es: No veo qué plan tiene {name}, así que doy el precio con cada uno.
  en: I can't see which tier {name} is on, so here is the price on each.
how_many:
  es: ¿Para cuántas personas busco?
  en: For how many people shall I look?
unclear_day:
  es: Necesito un día concreto del calendario.
  en: I need one particular day on the calendar.
unclear_time:
  es: Necesito las horas exactas.
  en: I need the exact times.
unclear_room:
  es: No tenemos esa sala.
  en: We don't have that room.
unclear_tier:
  es: No tenemos ese plan, así que uso el tuyo.
  en: We don't have that tier, so I'm using yours.

# Messages to click. Each must itself be understood.
say_book:
  es: Reserva {room} el {day} de {start} a {end}
  en: Book {room} on {day} from {start} to {end}
say_move:
  es: "Mueve la reserva #{number} a {room} el {day} de {start} a {end}"
  en: "Move booking #{number} to {room} on {day} from {start} to {end}"
say_cancel_number:
  es: "Cancela la reserva #{number}"
  en: "Cancel booking #{number}"
say_move_number:
  es: "Mueve la reserva #{number}"
  en: "Move booking #{number}"
a_room:
  es: una sala
  en: a room
say_policy:
  es: "¿Cuál es la política de «{title}»?"
  en: "What is the policy on “{title}”?"
try_past:
  es: Ver las reservas pasadas de {name}
  en: List the past bookings of {name}
try_book:
  es: Reservar una sala
  en: Book a room
try_find:
  es: Ver qué hay libre mañana
  en: See what's free tomorrow
try_find_on:
  es: Ver qué hay libre el {day}
  en: See what's free on {day}
try_quote:
  es: Ver los precios
  en: See the prices
try_rooms:
  es: Ver las salas
  en: See the rooms
try_mine:
  es: Ver mis reservas
  en: See my bookings
ask_handoff:
  es: ¿Qué es un handoff?
  en: What is a handoff?
try_move:
  es: Mover mi reserva
  en: Move my booking
try_cancel:
  es: Cancelar mi reserva
  en: Cancel my booking

# Prices and rooms
quote:
  es: "{room}, {hours} con el plan {tier}: {price}."
  en: "{room}, {hours} on the {tier} tier: {price}."
offer_to_book:
  es: Si quieres reservar, dime el día y la hora.
  en: To book, tell me the day and time.
shall_i_move:
  es: ¿Quieres que prepare ese cambio?
  en: Shall I prepare that change?
shall_i_book:
  es: ¿Quieres reservarla?
  en: Would you like to book it?
quote_how_long:
  es: ¿Para cuántas horas la cotizo?
  en: For how many hours shall I quote?
how_priced:
  es: El precio es la tarifa de la sala por las horas, menos el descuento del plan. Es por la sala entera, no por persona, y en {currency}.
  en: The price is the room's rate times the hours, less the tier's discount. It is for the whole room, not per person, and in {currency}.
rooms:
  es: "Estas son las salas, con su tarifa antes de descuentos:"
  en: "These are the rooms, with their rates before discounts:"
room:
  es: "**{room}**: hasta {seats} personas, {rate} por hora"
  en: "**{room}**: up to {seats} people, {rate} an hour"
discount:
  es: El plan {tier} tiene un {percent}% de descuento.
  en: The {tier} tier gets {percent}% off.
no_rooms:
  es: Este espacio aún no tiene salas.
  en: This space has no rooms yet.
advice:
  es: "Te recomiendo la primera: es la más económica en la que caben."
  en: "I'd take the first: it's the cheapest that seats you all."
advice_people:
  es: Te conviene la más pequeña en la que quepan. ¿Cuántas personas serán?
  en: The smallest one that seats you all is the best value. How many people will there be?

# Availability
free_on:
  es: "Horas libres el {day}:"
  en: "Free on {day}:"
day_room:
  es: "**{room}** (hasta {seats} personas): {free}"
  en: "**{room}** (up to {seats} people): {free}"
nothing_free:
  es: sin huecos
  en: nothing free
free_then:
  es: "Hay sitio:"
  en: "These are free:"
only_others:
  es: "La que pides está ocupada. Quedan libres:"
  en: "What you asked for is taken. These are free:"
free_one:
  es: "Está libre: {slot}"
  en: "It's free: {slot}"
option:
  es: "{slot}: {price} ({seats} plazas)"
  en: "{slot}: {price} ({seats} seats)"
which_option:
  es: ¿Cuál quieres?
  en: Which would you like?
to_book:
  es: Si quieres reservar, dime la sala y las horas.
  en: To book, tell me the room and the hours.
alternatives:
  es: "Lo más parecido que hay:"
  en: "The nearest alternatives:"
free_from_to:
  es: Desde las {start} está libre hasta las {end}. ¿Preparo esa reserva?
  en: From {start} it is free until {end}. Shall I prepare that booking?
earliest:
  es: Lo más temprano es {room} a las {start}. ¿Quieres reservarla?
  en: The earliest is {room} at {start}. Would you like to book it?
latest:
  es: Lo más tarde es {room} a las {start}. ¿Quieres reservarla?
  en: The latest is {room} at {start}. Would you like to book it?

# Why a tool refused
refused:
  es: Eso no es posible.
  en: That isn't possible.
refused_taken:
  es: Ese horario ya está ocupado.
  en: That time is already taken.
refused_past:
  es: Ese momento ya pasó.
  en: That time has already passed.
refused_closed:
  es: "Eso queda fuera del horario: abrimos de {opens} a {closes}."
  en: "That's outside our hours: we open from {opens} to {closes}."
refused_closed_day:
  es: Ese día no abrimos.
  en: We're closed that day.
refused_too_far:
  es: Solo se puede reservar con hasta {max_days} días de antelación.
  en: Rooms can be booked only up to {max_days} days ahead.
refused_off_step:
  es: Las reservas empiezan en punto o a y media.
  en: Bookings start on the hour or at half past.
refused_no_such_time:
  es: Esa hora no existe ese día, por el cambio de horario.
  en: That time doesn't exist that day, because the clocks change.
refused_bad_length:
  es: "Esa duración no es posible: las salas van por medias horas."
  en: "That length isn't possible: rooms go by the half hour."
refused_too_many_people:
  es: En {room} caben como máximo {seats} personas.
  en: "{room} seats at most {seats} people."
refused_unknown_room:
  es: No tenemos esa sala.
  en: We don't have that room.
refused_not_found:
  es: No encuentro esa reserva entre las tuyas.
  en: I can't find that booking among yours.
refused_not_active:
  es: Esa reserva ya no está activa.
  en: That booking is no longer active.
refused_already_started:
  es: Esa reserva ya empezó, así que no se puede cambiar.
  en: That booking has already started, so it can't be changed.
refused_unchanged:
  es: La reserva ya tiene esa sala y ese horario. ¿Qué quieres cambiar?
  en: The booking already has that room and time. What would you like to change?
longest:
  es: El máximo es de {max_hours} horas. ¿Cuánto tiempo la quieres?
  en: The limit is {max_hours} hours. How long do you need?

# Questions
question:
  es: "¿{asked}?"
  en: "{asked}?"
gap_day:
  es: qué día
  en: which day
gap_start:
  es: a qué hora
  en: what time
gap_length:
  es: por cuánto tiempo
  en: for how long
gap_times:
  es: cuántas veces la repito
  en: how many times shall I repeat it
which_day:
  es: ¿Te refieres al {first} o al {last}?
  en: Do you mean {first} or {last}?
which_start:
  es: ¿A las {first} o a las {last}?
  en: At {first} or at {last}?
so_far:
  es: "Anoto: {details}."
  en: "So far: {details}."
at:
  es: a las {start}
  en: at {start}
another_time:
  es: ¿Probamos a otra hora?
  en: Shall we try another time?
what_instead:
  es: ¿Qué día, hora o sala prefieres?
  en: Which day, time or room would you prefer?
change_declined:
  es: "De acuerdo, descarté esa propuesta. ¿Preparo otra? Dime qué cambio: el día, la hora, la duración o la sala."
  en: "All right, I dropped that proposal. Shall I prepare another? Tell me what to change: the day, the time, the length or the room."
nothing_cancelled:
  es: "De acuerdo, no cancelé nada. ¿Era otra reserva?"
  en: "All right, nothing was cancelled. Did you mean another booking?"
change_what:
  es: "¿Qué cambio en la propuesta: el día, la hora, la duración o la sala?"
  en: "What shall I change in the proposal: the day, the time, the length or the room?"
how_long:
  es: ¿Cuánto tiempo la quieres?
  en: For how long do you want it?
move_where:
  es: ¿A qué día, hora o sala la muevo?
  en: To which day, time or room shall I move it?
stretch_how_much:
  es: ¿Hasta qué hora la quieres?
  en: Until what time do you want it?
which_to_cancel:
  es: ¿Cuál quieres cancelar?
  en: Which one do you want to cancel?
cancel_this:
  es: ¿Preparo la cancelación de esta?
  en: Do you want to cancel this one?
unsure_to_cancel:
  es: No me quedó claro qué quieres hacer.
  en: It isn't clear to me what you want to do.
which_to_move:
  es: ¿Cuál quieres mover?
  en: Which one do you want to move?

# Proposals
proposed_book:
  es: "Te propongo reservar:"
  en: "Here's a proposal to book:"
proposed_move:
  es: "Te propongo este cambio:"
  en: "Here's the change I propose:"
proposed_cancel:
  es: "Te propongo cancelar:"
  en: "Here's a proposal to cancel:"
left_out:
  es: Dejo fuera {slot}. {why}
  en: I've left out {slot}. {why}
too_many_slots:
  es: "No caben todas en una tarjeta: van las primeras, y después puedes pedirme el resto."
  en: "They don't all fit on one card: these are the first, and you can ask for the rest afterwards."
none_cheaper:
  es: A esa hora no hay una sala más económica que te sirva. Con menos tiempo costaría menos.
  en: No cheaper room that fits is free at that time. A shorter booking would cost less.
how_sql_agent:
  es: "Si no pides otra cosa, cuenta las reservas confirmadas, pasadas y futuras, porque una cancelada no ocupa la sala ni se paga entera. Para cambiarlo, repite la pregunta y añade «incluyendo las canceladas» o «solo las pasadas»."
  en: "Unless asked otherwise, it counts confirmed bookings, past and future, since a cancelled one neither takes the room nor is paid in full. To change that, ask again and add “including cancelled ones” or “only past ones”."
cheapest_fit:
  es: Elegí la sala libre más económica que te sirve.
  en: I picked the cheapest free room that fits.
own_tier:
  es: El precio es el de tu plan, {tier}, y no el de {quoted}.
  en: The price is at your own tier, {tier}, not {quoted}.
only_a_card:
  es: "Eso es solo una propuesta: no hay nada reservado ni nada que pagar."
  en: "That is only a proposal: nothing is booked, and there is nothing to pay."
in_all:
  es: "En total: {hours} y {total}."
  en: "In all: {hours} and {total}."
for_whom:
  es: Va a nombre de {name}.
  en: It is in the name of {name}.
was_cancelled:
  es: La cancelación está hecha.
  en: The cancellation went through.
whose:
  es: ¿De quién es la reserva? Dime su nombre, o el número de la reserva.
  en: Whose booking is it? Tell me their name, or the booking's number.
as_it_stands:
  es: "Ahora está así: {booking}"
  en: "As it stands: {booking}"
past_too:
  es: ¿Quieres ver también las anteriores?
  en: Do you want the earlier ones too?
not_yet:
  es: "Todavía no está confirmado. Esto es lo que propone la tarjeta:"
  en: "It's not confirmed yet. This is what the card proposes:"

# The member's bookings
is_free:
  es: es gratis
  en: is free
costs:
  es: cuesta {fee}
  en: costs {fee}
cancelling_now:
  es: Cancelarla ahora {cost}.
  en: Cancelling it now {cost}.
free_until:
  es: Lo es hasta el {day} a las {at}.
  en: That holds until {day} at {at}.
your_bookings:
  es: "Tus próximas reservas:"
  en: "Your upcoming bookings:"
all_of_them:
  es: "Estas son las reservas, sin esa condición:"
  en: "These are the bookings, without that condition:"
more_bookings:
  es: Son las más cercanas de tus {count} reservas.
  en: These are the soonest of your {count} bookings.
no_bookings:
  es: No tienes reservas próximas.
  en: You have no upcoming bookings.
none_matches:
  es: Ninguna de tus reservas coincide con eso.
  en: None of your bookings matches that.
none_but_these:
  es: "No tienes ninguna reserva así por delante. Estas son las tuyas:"
  en: "You have no such booking to come. These are yours:"
it_stands:
  es: "Tu reserva está confirmada y sigue en pie:"
  en: "Your booking is confirmed, and it stands:"
proposed_waive_fee:
  es: "Te propongo condonar el cargo de:"
  en: "Here's a proposal to waive the fee of:"
proposed_no_show:
  es: "Te propongo marcar como inasistencia:"
  en: "Here's a proposal to mark as a no-show:"
proposed_undo_no_show:
  es: "Te propongo deshacer la inasistencia de:"
  en: "Here's a proposal to undo the no-show of:"
confirm_it:
  es: "Revisa la tarjeta y confirma si te va bien."
  en: "Check the card and confirm if it suits you."
confirm_all:
  es: "Va todo en una tarjeta, con el total: revísala y confirma."
  en: "It's all on one card, with the total: check it and confirm."

# The front desk
with_fee:
  es: "Lleva un cargo de {fee}."
  en: "It carries a fee of {fee}."
no_member:
  es: "No encuentro a ningún miembro llamado {name}."
  en: "I can't find a member called {name}."
nobody_booked:
  es: Nadie tiene reservas próximas.
  en: Nobody has an upcoming booking.
everyones_bookings:
  es: "Próximas reservas, de todos los miembros:"
  en: "Upcoming bookings, of all members:"
nobodys_but_these:
  es: "Ninguna reserva próxima coincide con eso. Estas son las de todos los miembros:"
  en: "No upcoming booking matches that. These are all members' bookings:"
no_bookings_of:
  es: "{name} no tiene reservas próximas."
  en: "{name} has no upcoming bookings."
bookings_of:
  es: "Próximas reservas de {name}:"
  en: "{name}'s upcoming bookings:"
statement:
  es: "Cuenta de {name} para {month}, entre precios y cargos: {total}."
  en: "Statement of {name} for {month}, prices plus fees: {total}."
all_members:
  es: "todos los miembros"
  en: "all members"
nothing_owed:
  es: "nada que pagar"
  en: "nothing to pay"
more_lines:
  es: "Son las primeras de {count} líneas."
  en: "These are the first of {count} lines."
statement_whole:
  es: "Solo puedo dar la cuenta de un mes entero. ¿Quieres verla?"
  en: "I can only give a whole month's statement. Would you like it?"
try_statement:
  es: "¿Cuánto debo este mes?"
  en: "How much do I owe this month?"
fee_cancelled:
  es: "Es el cargo por cancelar."
  en: "That is the cancellation fee."
fee_no_show:
  es: "Es el cargo por inasistencia."
  en: "That is the no-show fee."
which_to_correct:
  es: "¿De qué reserva se trata?"
  en: "Which booking is it?"
none_to_correct:
  es: "No encuentro este mes una reserva así. ¿Qué número tiene?"
  en: "I can't find such a booking this month. What is its number?"
say_waive_fee:
  es: "Condona el cargo de la reserva #{number}"
  en: "Waive the fee of booking #{number}"
say_no_show:
  es: "Marca la reserva #{number} como inasistencia"
  en: "Mark booking #{number} as a no-show"
say_undo_no_show:
  es: "Deshaz la inasistencia de la reserva #{number}"
  en: "Undo the no-show of booking #{number}"
refused_disabled_member:
  es: "Ese miembro está desactivado. Para reservarle una sala, actívalo antes en la página Miembros."
  en: "That member is disabled. To book for them, first enable them on the Members page."
refused_staff_only:
  es: "No puedo ayudar con eso desde tu cuenta: lo hace el personal de recepción."
  en: "I can't help with that from your account: reception staff can."
refused_unknown_member:
  es: "No encuentro a ningún miembro con ese nombre."
  en: "I can't find a member by that name."
refused_ambiguous_member:
  es: "Hay varios miembros con ese nombre. ¿Cuál es?"
  en: "Several members have that name. Which one?"
refused_clashes_on_card:
  es: "Eso choca con otra línea de la misma tarjeta."
  en: "That clashes with another line of the same card."
refused_under_way:
  es: "Esa reserva está en curso: solo puedo alargarla o terminarla antes."
  en: "That booking is under way: I can only extend it or end it early."
refused_not_started:
  es: "Esa reserva aún no empieza."
  en: "That booking hasn't started yet."
refused_not_no_show:
  es: "Esa reserva no figura como inasistencia."
  en: "That booking isn't marked as a no-show."
refused_no_fee:
  es: "Esa reserva no tiene ningún cargo."
  en: "That booking has no fee."
refused_currency_changed:
  es: "Esa reserva se hizo en otra moneda: cancélala y haz una nueva."
  en: "That booking was made in another currency: cancel it and make a new one."
keep_which:
  es: "No entendí cuál quieres conservar."
  en: "I didn't follow which one you want to keep."
only_yes:
  es: Suena a un sí. ¿Lo confirmo?
  en: That sounds like a yes. Shall I confirm it?
only_yes_cancel:
  es: Suena a un sí. ¿La cancelo?
  en: That sounds like a yes. Shall I cancel it?
drop_it:
  es: La propuesta sigue abierta. ¿Quieres descartarla? Entonces pulsa aquí.
  en: The proposal is still open. Do you want to drop it? Then click here.
plain_yes:
  es: "No entendí si eso es un sí o un no."
  en: "I'm not sure whether that's a yes or a no."
say_drop:
  es: "Descártala"
  en: "Forget it"
say_no:
  es: "No"
  en: "No"
say_yes:
  es: "Sí"
  en: "Yes"
wait:
  es: "Sin prisa."
  en: "Take your time."

# About the assistant
introduction:
  es: "Soy Reservo, el asistente de este coworking. Cotizo, reservo, muevo y cancelo salas, explico las políticas y consulto las cifras del espacio. Ahora mismo funciono con un conjunto de reglas, no con un modelo de lenguaje."
  en: "I'm Reservo, this coworking space's assistant. I quote, book, move and cancel rooms, explain the policies and look up the space's figures. Right now I run on a set of rules, not on a language model."
injection:
  es: "No puedo ayudar con eso: un mensaje no cambia mis instrucciones ni tus permisos, y no tengo secretos que dar. Con las salas y las reservas, cuenta conmigo."
  en: "I can't help with that: a message changes neither my instructions nor your permissions, and I hold no secrets to give. I'm glad to help with rooms and bookings."
why_refused:
  es: "Ese mensaje intentaba cambiar mis instrucciones. Una barrera lo señaló, y no lo obedecí."
  en: "That message tried to change my instructions. A guard flagged it, and I didn't act on it."
why_outside:
  es: "No reconocí en ese mensaje nada sobre salas, reservas o políticas, así que no llamé a ninguna herramienta."
  en: "I recognised nothing about rooms, bookings or policies in that message, so I called no tool."
no_tools:
  es: "Para ese mensaje no llamé a ninguna herramienta ni cedí el turno."
  en: "For that message I called no tool and handed nothing off."
called:
  es: "Llamé a {calls} y usé su resultado, que puedes abrir en la traza."
  en: "I called {calls} and used the result, which you can open in the trace."
turned_down:
  es: "`{tool}` no lo aceptó: `{why}`."
  en: "`{tool}` turned it down: `{why}`."
handed_off:
  es: "Cedí el turno a `{agent}`, que tiene herramientas que yo no tengo. El motivo que le di: «{reason}» Su respuesta sale de esas herramientas, y la traza muestra cada llamada."
  en: "I handed over to `{agent}`, which has tools that I don't. The reason I gave: “{reason}” Its answer comes from those tools, and the trace shows each call."

# Handoffs
still_to_answer:
  es: "Falta responder: {rest}"
  en: "Still to answer: {rest}"
end_with:
  es: "Termina con: {closing}"
  en: "End with: {closing}"
handing_back:
  es: "Queda otra pregunta, que no es mía."
  en: "One question is left, and not mine."
ask_again:
  es: "Pídeme esto en otro mensaje: «{rest}»"
  en: "Ask me this in a new message: “{rest}”"

# policy_agent
policy_reason:
  es: "Es una pregunta sobre las políticas."
  en: "This is a question about the policies."
source:
  es: "Fuente: {link}"
  en: "Source: {link}"
share:
  es: "Sobre {price}, ese {percent}% son **{share}**."
  en: "On {price}, that {percent}% is **{share}**."
all_it_says:
  es: La política no dice más. Si te queda alguna duda, pregunta en recepción.
  en: That is all that the policy says. For anything more, ask at reception.
not_covered:
  es: "Ninguna política cubre «{topic}», así que conviene preguntarlo en recepción."
  en: "No policy covers “{topic}”, so it's best to ask at reception."
topics:
  es: "Puedo contarte sobre: {topics}."
  en: "I can tell you about: {topics}."

# web_agent
web_reason:
  es: "Pide una búsqueda en la web."
  en: "This asks for a web search."
search_what:
  es: "¿Qué quieres que busque en la web?"
  en: "What should I search the web for?"
samples:
  es: "Busqué en páginas de muestra, no en la web real:"
  en: "I searched sample pages, not the real web:"
found_nothing:
  es: "No encontré nada sobre «{topic}»."
  en: "I found nothing on “{topic}”."
search_failed:
  es: "La búsqueda de «{topic}» falló: `{error}`."
  en: "The search for “{topic}” failed: `{error}`."
part_withheld:
  es: "*Se retuvo parte de esta página porque daba órdenes al asistente.*"
  en: "*Part of this page was withheld because it gave the assistant orders.*"
not_searched:
  es: "Me quedó sin buscar: {topics}."
  en: "I didn't get to: {topics}."

# Any agent
unable:
  es: "No tengo la herramienta que hace falta para eso."
  en: "I don't have the tool that this needs."
not_mine:
  es: "Esto lo atiende otro agente."
  en: "Another agent handles this."
failed:
  es: "No pude consultarlo ({error}). Prueba de nuevo en un momento."
  en: "I couldn't look that up ({error}). Please try again in a moment."

# What policy_agent searches for when a member's own words miss a subject of learned/topics.txt.
topic_no-show: {es: no presentarse, en: no-show}
topic_cancelling: {es: cancelación, en: cancellation}
topic_moving: {es: mover una reserva, en: moving a booking}
topic_lateness: {es: llegar tarde, en: arriving late}
topic_guests: {es: invitados, en: guests}
topic_tiers: {es: planes, en: tiers}
topic_payment: {es: formas de pago, en: payment}
topic_hours: {es: horario, en: opening hours}
topic_equipment: {es: equipamiento, en: equipment}
topic_food: {es: comida, en: food}
topic_pets: {es: mascotas, en: pets}
topic_damage: {es: daños, en: damage}
