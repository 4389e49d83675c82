"""Everything that booking_agent says."""

from reservo.scripted.voice import Phrase

_CAN_DO = Phrase(
    "Puedo buscar, cotizar, reservar, mover y cancelar salas, explicarte las políticas y darte "
    "cifras del espacio. Por ejemplo: «¿qué hay libre mañana?» o «mis reservas».",
    "I can find, quote, book, move and cancel rooms, explain the policies and give you the "
    "space's figures. For example: “what's free tomorrow?” or “my bookings”.",
)
SMALL_TALK = {
    "greet": Phrase(f"¡Hola! {_CAN_DO.es}", f"Hi! {_CAN_DO.en}"),
    "help": Phrase(
        f"Soy el asistente automático del coworking. {_CAN_DO.es}",
        f"I'm the coworking's automated assistant. {_CAN_DO.en}",
    ),
    "thank": Phrase(
        "¡De nada! Aquí estoy si necesitas algo más.",
        "You're welcome! I'm here if you need anything else.",
    ),
    "human": Phrase(
        "Desde aquí no puedo pasarte con nadie, pero en recepción te atienden en persona.",
        "I can't put you through to anyone from here, but reception can help you in person.",
    ),
    "tier": Phrase("Tu plan es {tier}.", "You're on the {tier} tier."),
    "bye": Phrase("¡Hasta pronto!", "See you soon!"),
}
OFF_TOPIC = Phrase(
    f"No te entendí, o eso queda fuera de lo que sé hacer. {_CAN_DO.es}",
    f"Either I didn't follow, or that's outside what I can do. {_CAN_DO.en}",
)
NOT_UNDERSTOOD = Phrase(
    f"No sé qué quieres hacer con eso. {_CAN_DO.es}",
    f"I'm not sure what you'd like to do. {_CAN_DO.en}",
)
PARDON = Phrase("Perdona, no te entendí.", "Sorry, I didn't follow.")
ANYTHING_ELSE = Phrase("De acuerdo. ¿Te ayudo con algo más?", "All right. Anything else I can do?")
USE_THE_CARD = Phrase(
    "De acuerdo. Descarta la propuesta en su tarjeta; si no la confirmas, no cambia nada.",
    "All right. Decline the proposal on its card; nothing changes unless you confirm it.",
)
ONE_AT_A_TIME = Phrase(
    "Solo puede haber una propuesta abierta. Cuando decidas esta, pídeme: «{rest}»",
    "Only one proposal can be open. Once you decide on this one, ask me: “{rest}”",
)

# Prices and rooms

QUOTE = Phrase(
    "{room}, {hours} con el plan {tier}: {price}.", "{room}, {hours} on the {tier} tier: {price}."
)
OFFER_TO_BOOK = Phrase(
    "Si quieres reservar, dime el día y la hora.", "To book, tell me the day and time."
)
SHALL_I_BOOK = Phrase("¿Quieres reservarla?", "Would you like to book it?")
PRICED_SLOT = Phrase(
    "{room}, {day} a las {start}, {hours}: {price}.", "{room}, {day} at {start}, {hours}: {price}."
)
ROOMS = Phrase(
    "Estas son las salas, con su tarifa antes de descuentos:",
    "These are the rooms, with their rates before discounts:",
)
ROOM = Phrase(
    "**{room}**: hasta {seats} personas, {rate} por hora",
    "**{room}**: up to {seats} people, {rate} an hour",
)
DISCOUNT = Phrase(
    "El plan {tier} tiene un {percent}% de descuento.", "The {tier} tier gets {percent}% off."
)
QUOTE_HOW_LONG = Phrase("¿Para cuántas horas la cotizo?", "For how many hours shall I quote?")
NO_ROOMS = Phrase("Este espacio aún no tiene salas.", "This space has no rooms yet.")

# Availability

DAY = Phrase("Horas libres el {day}:", "Free on {day}:")
DAY_ROOM = Phrase(
    "**{room}** (hasta {seats} personas): {free}", "**{room}** (up to {seats} people): {free}"
)
NOTHING_FREE = Phrase("sin huecos", "nothing free")
FREE_THEN = Phrase("Hay sitio:", "These are free:")
FREE_ONE = Phrase("Está libre: {slot}, por {price}.", "It's free: {slot}, for {price}.")
OPTION = Phrase("{slot}: {price} ({seats} plazas)", "{slot}: {price} ({seats} seats)")
WHICH_ROOM = Phrase("¿Cuál quieres?", "Which would you like?")
TO_BOOK = Phrase(
    "Si quieres reservar, dime la sala y las horas.", "To book, tell me the room and the hours."
)
ALTERNATIVES = Phrase("Lo más parecido que hay:", "The nearest alternatives:")
REFUSALS = {
    "taken": Phrase("Ese horario ya está ocupado.", "That time is already taken."),
    "past": Phrase("Ese momento ya pasó.", "That time has already passed."),
    "closed": Phrase(
        "Eso queda fuera del horario: abrimos de {opens} a {closes}.",
        "That's outside our hours: we open from {opens} to {closes}.",
    ),
    "closed_day": Phrase("Ese día no abrimos.", "We're closed that day."),
    "too_far": Phrase(
        "Solo se puede reservar con hasta {max_days} días de antelación.",
        "Rooms can be booked only up to {max_days} days ahead.",
    ),
    "off_step": Phrase(
        "Las reservas empiezan en punto o a y media.", "Bookings start on the hour or at half past."
    ),
    "no_such_time": Phrase(
        "Esa hora no existe ese día, por el cambio de horario.",
        "That time doesn't exist that day, because the clocks change.",
    ),
    "bad_length": Phrase(
        "Esa duración no es posible: las salas van por medias horas.",
        "That length isn't possible: rooms go by the half hour.",
    ),
    "too_many_people": Phrase(
        "En {room} caben como máximo {seats} personas.", "{room} seats at most {seats} people."
    ),
    "unknown_room": Phrase("No tenemos esa sala.", "We don't have that room."),
    "unknown_tier": Phrase("No tenemos ese plan.", "We don't have that tier."),
    "not_found": Phrase(
        "No encuentro esa reserva entre las tuyas.", "I can't find that booking among yours."
    ),
    "not_active": Phrase("Esa reserva ya no está activa.", "That booking is no longer active."),
    "already_started": Phrase(
        "Esa reserva ya empezó, así que no se puede cambiar.",
        "That booking has already started, so it can't be changed.",
    ),
    "not_started": Phrase("Esa reserva aún no ha empezado.", "That booking hasn't started yet."),
    "unchanged": Phrase(
        "La reserva ya tiene esa sala y ese horario.", "The booking already has that room and time."
    ),
}
REFUSED = Phrase("Eso no es posible.", "That isn't possible.")
LONGEST = Phrase(
    "El máximo es de {max_hours} horas. ¿Cuánto tiempo la quieres?",
    "The limit is {max_hours} hours. How long do you need?",
)

# Questions

QUESTION = Phrase("¿{asked}?", "{asked}?")
GAPS = {
    "day": Phrase("qué día", "which day"),
    "start": Phrase("a qué hora", "what time"),
    "length": Phrase("por cuánto tiempo", "for how long"),
}
WHICH_DAY = Phrase("¿Te refieres al {first} o al {last}?", "Do you mean {first} or {last}?")
WHICH_START = Phrase("¿A las {first} o a las {last}?", "At {first} or at {last}?")
SO_FAR = Phrase("Anoto: {details}.", "So far: {details}.")
AT = Phrase("a las {start}", "at {start}")
UNCLEAR = {
    "day": Phrase(
        "Necesito un día concreto del calendario.", "I need one particular day on the calendar."
    ),
    "time": Phrase("Necesito las horas exactas.", "I need the exact times."),
    "series": Phrase(
        "No hago reservas periódicas, así que vamos una por una.",
        "I can't make recurring bookings, so let's go one at a time.",
    ),
    "room": REFUSALS["unknown_room"],
    "tier": Phrase(
        "No tenemos ese plan, así que uso el tuyo.", "We don't have that tier, so I'm using yours."
    ),
}

# Proposals and bookings

PROPOSED = {
    "book": Phrase(
        "Te propongo {room}. Revisa la tarjeta y confirma si te va bien.",
        "Here's a proposal for {room}. Check the card and confirm if it suits you.",
    ),
    "move": Phrase(
        "Así quedaría la reserva #{booking_id}. Revisa la tarjeta y confirma el cambio.",
        "This is how booking #{booking_id} would look. Check the card and confirm the change.",
    ),
    "cancel": Phrase(
        "Cancelar la reserva #{booking_id} {cost}. Confírmalo en la tarjeta.",
        "Cancelling booking #{booking_id} {cost}. Confirm it on the card.",
    ),
}
CHEAPEST_FIT = Phrase(
    "Es la sala libre más económica que te sirve.", "It's the cheapest free room that fits."
)
OWN_TIER = Phrase(
    "El precio es el de tu plan, {tier}, y no el de {quoted}.",
    "The price is at your own tier, {tier}, not {quoted}.",
)
AWAITING = Phrase(
    "Propuesta pendiente de tu confirmación: {slot}", "Proposal awaiting your confirmation: {slot}"
)
IS_FREE = Phrase("es gratis", "is free")
COSTS = Phrase("cuesta {fee}", "costs {fee}")
CANCELLING_NOW = Phrase("Cancelarla ahora {cost}.", "Cancelling it now {cost}.")
YOUR_BOOKING = Phrase("Reserva #{booking_id}: {slot}", "Booking #{booking_id}: {slot}")
BOOKING = Phrase("**#{booking_id}** {slot}: {price}", "**#{booking_id}** {slot}: {price}")
YOUR_BOOKINGS = Phrase("Tus próximas reservas:", "Your upcoming bookings:")
MORE_BOOKINGS = Phrase(
    "Son las más cercanas de tus {count} reservas.",
    "These are the soonest of your {count} bookings.",
)
NO_BOOKINGS = Phrase("No tienes reservas próximas.", "You have no upcoming bookings.")
NONE_MATCHES = Phrase(
    "Ninguna de tus reservas coincide con eso.", "None of your bookings matches that."
)
WHICH_BOOKING = {
    "cancel": Phrase("¿Cuál quieres cancelar?", "Which one do you want to cancel?"),
    "move": Phrase("¿Cuál quieres mover?", "Which one do you want to move?"),
}
ONE_BY_ONE = Phrase(
    "Se cancelan de una en una: si queda alguna después de esta, pídemelo de nuevo.",
    "They are cancelled one at a time: if any is left after this one, ask me again.",
)
MOVE_WHERE = Phrase(
    "La reserva #{booking_id} es en {slot}. ¿A qué día, hora o sala la muevo?",
    "Booking #{booking_id} is in {slot}. To which day, time or room shall I move it?",
)
