"""Everything that sql_agent says."""

from reservo.scripted.voice import Phrase

REASON = Phrase("Hace falta consultar la base de datos.", "This needs a database query.")
WEEKDAYS = Phrase(
    "domingo lunes martes miércoles jueves viernes sábado",
    "Sunday Monday Tuesday Wednesday Thursday Friday Saturday",
)

# One figure, then several.
UNITS = {
    "bookings": (Phrase("{n} reserva", "{n} booking"), Phrase("{n} reservas", "{n} bookings")),
    "confirmed": (
        Phrase("{n} reserva confirmada", "{n} confirmed booking"),
        Phrase("{n} reservas confirmadas", "{n} confirmed bookings"),
    ),
    "cancelled": (
        Phrase("{n} reserva cancelada", "{n} cancelled booking"),
        Phrase("{n} reservas canceladas", "{n} cancelled bookings"),
    ),
    "no_show": (
        Phrase("{n} inasistencia", "{n} no-show"),
        Phrase("{n} inasistencias", "{n} no-shows"),
    ),
    "members": (Phrase("{n} miembro", "{n} member"), Phrase("{n} miembros", "{n} members")),
    "cancelled_percent": (Phrase("{n}% canceladas", "{n}% cancelled"),) * 2,
    "hours": (Phrase("{n} hora", "{n} hour"), Phrase("{n} horas", "{n} hours")),
}
TOTALS = {
    "bookings": Phrase("Hay **{value}**{filters}.", "I found **{value}**{filters}."),
    "members": Phrase("Hay **{value}**{filters}.", "I found **{value}**{filters}."),
    "hours": Phrase("Suman **{value}**{filters}.", "They add up to **{value}**{filters}."),
    "revenue_cents": Phrase(
        "Los ingresos{filters} suman **{value}**.", "Revenue{filters} comes to **{value}**."
    ),
    "fee_cents": Phrase(
        "Los cargos suman **{value}**{filters}.", "Fees come to **{value}**{filters}."
    ),
    "average_price_cents": Phrase(
        "El precio medio es de **{value}**{filters}.", "The average price is **{value}**{filters}."
    ),
    "cancelled_percent": Phrase(
        "De las reservas{filters}: **{value}**.", "Of the bookings{filters}: **{value}**."
    ),
    "average_hours": Phrase(
        "La duración media es de **{value}**{filters}.",
        "The average length is **{value}**{filters}.",
    ),
}
HIGHEST = Phrase(
    "En cabeza{filters}: **{names}**, con {value}.",
    "Top of the list{filters}: **{names}**, with {value}.",
)
LOWEST = Phrase(
    "En último lugar{filters}: **{names}**, con {value}.",
    "Bottom of the list{filters}: **{names}**, with {value}.",
)
TIED = Phrase("{value} en cada caso", "{value} each")
NO_MATCH = Phrase("No hay reservas{filters}.", "There are no bookings{filters}.")
COUNTED = {
    "confirmed": Phrase(
        "Conté solo las reservas confirmadas.", "I counted confirmed bookings only."
    ),
    "cancelled": Phrase(
        "Conté solo las reservas canceladas.", "I counted cancelled bookings only."
    ),
    "no_show": Phrase("Conté solo las inasistencias.", "I counted no-shows only."),
    "any": Phrase("Conté las reservas en cualquier estado.", "I counted bookings of every status."),
}

IN_ROOMS = Phrase(" en {names}", " in {names}")
ON_TIERS = Phrase(" con el plan {names}", " on the {names} tier")
OF_MEMBERS = Phrase(" de {names}", " for {names}")
IN_MONTH = Phrase(" en {month}", " in {month}")
ON_DAY = Phrase(" el {first}", " on {first}")
BETWEEN = Phrase(" entre el {first} y el {last}", " between {first} and {last}")
SINCE = Phrase(" desde el {first}", " from {first} on")
UNTIL = Phrase(" hasta el {last}", " up to {last}")

TRUNCATED = Phrase(
    "El resultado se recortó: hay más filas de las que se ven.",
    "The result was truncated: there are more rows than shown.",
)
OWN_ONLY = Phrase(
    "Solo puedes consultar tus propias reservas.", "You can query only your own bookings."
)
NO_SUCH_MEMBER = Phrase(
    "No encuentro a ningún miembro llamado «{name}».", "I can't find a member called “{name}”."
)
TABLES = Phrase(
    "Se pueden consultar estas tablas: {names}.", "These tables can be queried: {names}."
)
ONE_VALUE = Phrase("El resultado es **{value}**.", "The result is **{value}**.")
ROWS = Phrase(
    "La consulta se ejecutó; el resultado está en la tabla.",
    "The query ran; its result is in the table.",
)
NO_ROWS = Phrase("La consulta no devolvió filas.", "The query returned no rows.")
QUERY_FAILED = Phrase(
    "La consulta falló: `{error}`. No se cambió nada.",
    "The query failed: `{error}`. Nothing was changed.",
)
TOO_LARGE = Phrase(
    "El resultado es demasiado grande. Pide menos filas o columnas.",
    "The result is too large. Ask for fewer rows or columns.",
)
CORRECTED = Phrase(
    "La primera consulta falló (`{error}`), así que usé `{name}`.",
    "The first query failed (`{error}`), so I used `{name}`.",
)
