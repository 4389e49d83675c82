# What each piece of a question is in SQL, and how an answer says it: [Spanish, English].

# A measure with no `unit` is money. One with `of`, the part that each row adds, can be shared out.
# One with `counted` takes bookings of every status, and that phrase says so.
measures:
  bookings: {sql: COUNT(*), of: "1", name: [reservas, bookings], unit: bookings}
  members: {sql: COUNT(DISTINCT b.member_id), name: [miembros con reservas, members with bookings], unit: members}
  rooms: {sql: COUNT(DISTINCT b.room_id), name: [salas con reservas, rooms with bookings], unit: rooms}
  days: {sql: COUNT(DISTINCT date(b.starts_at)), name: [días con reservas, days with bookings], unit: days}
  weeks: {sql: "COUNT(DISTINCT date(b.starts_at, 'weekday 0'))", name: [semanas con reservas, weeks with bookings], unit: weeks}
  months: {sql: "COUNT(DISTINCT strftime('%Y-%m', b.starts_at))", name: [meses con reservas, months with bookings], unit: months}
  hours: {sql: SUM(b.hours), of: b.hours, name: [horas reservadas, hours booked], unit: hours}
  revenue: {sql: SUM(b.price_cents), of: b.price_cents, as: revenue_cents, name: [ingresos, revenue]}
  spend: {sql: SUM(b.price_cents), of: b.price_cents, as: spent_cents, name: [gasto, spending]}
  lost: {sql: SUM(b.price_cents), as: lost_cents, name: [ingresos perdidos, lost revenue]}
  price: {sql: SUM(b.price_cents), of: b.price_cents, as: price_cents, name: [valor total, total value]}
  fees: {sql: SUM(b.fee_cents), of: b.fee_cents, as: fee_cents, name: [cargos, fees], counted: all}
  total:
    sql: &total SUM(CASE WHEN b.status = 'confirmed' THEN b.price_cents ELSE 0 END + b.fee_cents)
    as: total_cents
    name: [ingresos con cargos, revenue including fees]
    counted: total
  owed: {sql: *total, as: owed_cents, name: [importe de la cuenta, amount owed], counted: owed}
  average_price: {sql: ROUND(AVG(b.price_cents)), as: average_price_cents, name: [precio medio, average price]}
  average_hours: {sql: "ROUND(AVG(b.hours), 2)", name: [duración media, average length], unit: hours}
  per_hour: {sql: ROUND(SUM(b.price_cents) / SUM(b.hours)), as: per_hour_cents, name: [ingresos por hora, revenue per hour]}
  highest_price: {sql: MAX(b.price_cents), as: price_cents, name: [precio máximo, highest price]}
  lowest_price: {sql: MIN(b.price_cents), as: price_cents, name: [precio mínimo, lowest price]}
  longest: {sql: MAX(b.hours), as: hours, name: [duración máxima, maximum length], unit: hours}
  shortest: {sql: MIN(b.hours), as: hours, name: [duración mínima, minimum length], unit: hours}
  all_members: {sql: COUNT(*), of: "1", table: members, as: members, name: [miembros, members], unit: members}
  all_rooms: {sql: COUNT(*), of: "1", table: rooms, as: rooms, name: [salas, rooms], unit: rooms}
  seats: {sql: SUM(r.seats), table: rooms, name: [plazas, seats], unit: seats}
  rate: {sql: r.rate_cents, table: rooms, as: rate_cents, name: [tarifa por hora, hourly rate]}
  average_seats: {sql: "ROUND(AVG(r.seats), 2)", table: rooms, name: [media de plazas, average seats], unit: seats}
  average_rate: {sql: ROUND(AVG(r.rate_cents)), table: rooms, as: average_rate_cents, name: [tarifa media, average rate]}

# What "average" makes of a measure.
averages: {price: average_price, revenue: average_price, spend: average_price, length: average_hours,
  hours: average_hours, seats: average_seats, rate: average_rate, per_hour: per_hour}

# How a table joins bookings, and what a list of its rows shows.
links: {rooms: r.id = b.room_id, members: m.id = b.member_id}
listed:
  bookings: b.id, r.name AS room, m.name AS member, b.starts_at, b.hours, b.price_cents
  members: m.name AS member, m.tier
  rooms: r.name AS room, r.seats, r.rate_cents

groups:
  rooms: {sql: r.name, as: room, by: "r.id, r.name", name: [sala, room]}
  members: {sql: m.name, as: member, by: "m.id, m.name", name: [miembro, member]}
  tiers: {sql: b.tier, as: tier, by: b.tier, name: [plan, tier]}
  statuses: {sql: b.status, as: status, name: [estado, status]}
  days: {sql: date(b.starts_at), as: day, name: [día, day], in_order: true}
  weeks: {sql: "date(b.starts_at, 'weekday 0', '-6 days')", as: week, name: [semana, week], in_order: true}
  months: {sql: "strftime('%Y-%m', b.starts_at)", as: month, name: [mes, month], in_order: true}
  years: {sql: "strftime('%Y', b.starts_at)", as: year, name: [año, year], in_order: true}
  hours: {sql: "strftime('%H:00', b.starts_at)", as: hour, name: [hora de inicio, starting hour], in_order: true}
  weekdays: {sql: "CASE strftime('%w', b.starts_at){names}\n       END", as: weekday, name: [día de la semana, day of the week]}

# A field's `says` goes round its values, or round a comparison with them. `column` is its place in
# a list of bookings. One with `of_each` can be said only of bookings: "revenue from bookings of 2 hours".
# `in members` stands for `sql` in a query that starts from that table.
fields:
  room: {sql: r.name, group: rooms, says: ["en {}", "in {}"]}
  member: {sql: b.member_id, in members: m.id, group: members, says: ["de {}", "for {}"]}
  tier: {sql: b.tier, in members: m.tier, group: tiers, says: ["del plan {}", "on the {} tier"]}
  status: {sql: b.status, group: statuses, says: ["{}", "{}"]}
  weekday: {sql: "strftime('%w', b.starts_at)", says: ["en {}", "on a {}"]}
  period: {sql: date(b.starts_at), says: ["{}", "{}"]}
  moment: {sql: b.starts_at, column: 3, says: ["{}", "{}"]}
  start: {sql: "strftime('%H:%M', b.starts_at)", of_each: true, says: ["que empiezan {}", "starting {}"]}
  end: {sql: "strftime('%H:%M', b.ends_at)", of_each: true, says: ["que terminan {}", "ending {}"]}
  price: {sql: b.price_cents, column: 5, of_each: true, says: ["de {}", "of {}"]}
  length: {sql: b.hours, column: 4, of_each: true, says: ["de {}", "of {}"]}
  fee: {sql: b.fee_cents, says: ["con un cargo de {}", "with a fee of {}"]}
  seats: {sql: r.seats, says: ["con capacidad de {}", "with a capacity of {}"]}
  size:
    sql: CASE r.seats WHEN (SELECT MAX(seats) FROM rooms) THEN 'largest' WHEN (SELECT MIN(seats) FROM rooms) THEN 'smallest' ELSE 'medium' END
    says: ["{}", "{}"]
  rate: {sql: r.rate_cents, says: ["con tarifa de {} la hora", "at a rate of {} an hour"]}

# The conditions that vocabulary.yaml names: field, operator, values.
filters:
  confirmed: [status, IN, confirmed]
  cancelled: [status, IN, cancelled]
  no_show: [status, IN, no_show]
  any_status: [status, ANY]
  charged: [fee, ">", 0]
  past: [moment, <, now]
  future: [moment, ">=", now]
  any_time: [moment, ANY]
  every_room: [rooms, "=", all]
  largest: [size, IN, largest]
  smallest: [size, IN, smallest]
  weekend: [weekday, IN, "6", "0"]
  workdays: [weekday, IN, "1", "2", "3", "4", "5"]
  sunday: [weekday, IN, "0"]
  monday: [weekday, IN, "1"]
  tuesday: [weekday, IN, "2"]
  wednesday: [weekday, IN, "3"]
  thursday: [weekday, IN, "4"]
  friday: [weekday, IN, "5"]
  saturday: [weekday, IN, "6"]
  morning: [start, <, "12:00"]
  afternoon: [start, WITHIN, "12:00", "18:00"]
  after_noon: [start, ">=", "12:00"]
  evening: [start, ">=", "18:00"]

# Common names of rooms and tiers, as the other language says them.
translations:
  boardroom: (sala|salón) de juntas, board room
  basic: básic(o|a|os|as), basics
  premium: prémium

# What a typed query may have called a table or a column.
synonyms: {total: price, amount: price, precio: price, reservas: bookings, salas: rooms, miembros: members, users: members}
