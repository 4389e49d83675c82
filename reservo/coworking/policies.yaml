no-show:
  es:
    title: No presentarse
    body: >-
      Si no llegas a tu reserva y no la has cancelado, se cobra el {no_show_percent}% del precio.
      Si sabes que no vas a poder venir, cancela antes de que empiece.
    phrases: [no llego, no llegue, no voy, no vamos, no vaya, no ir, no puedo ir, no puedo asistir, no puedo llegar,
      no alcanzo, no asisto, no vengo, no venir, no aparezco, no aparecer, no acudo, no me presento, no presentación,
      no-show, noshow, si falto, inasistencia, ausencia, plantón, olvido ir, pierdo la reserva,
      no uso la sala, nadie llega, nadie va, no caigo]
  en:
    title: No-show
    body: >-
      If you don't turn up and haven't cancelled, {no_show_percent}% of the price is charged.
      If you know you can't come, cancel before the booking starts.
    phrases: [no-show, noshow, don't show up, don't turn up, can't make it, don't come, don't go, don't arrive,
      don't attend, miss, skip, absent, absence, forget to come, fail to show, nobody shows, don't use the room]
cancelling:
  es:
    title: Cancelaciones
    body: >-
      Cancelar es gratis hasta {free_cancel_hours} horas antes del inicio. Después se cobra el
      {late_cancel_percent}% del precio. Una reserva que ya empezó no se puede cancelar.
    phrases: [cancelar, cancelo, cancelación, cancelarla, anular, anulación, reembolso, devolución, devuelven,
      dar de baja, echarme atrás, me arrepiento, penalización, penalidad, multa]
  en:
    title: Cancelling
    body: >-
      Cancelling is free until {free_cancel_hours} hours before the start. After that,
      {late_cancel_percent}% of the price is charged. A booking that has started can't be cancelled.
    phrases: [cancel, cancellation, cancelation, cancel late, call off, back out, refund, reimbursement, money back,
      penalty, termination, withdrawal, early exit, change my mind]
moving:
  es:
    title: Cambios de hora o de sala
    body: >-
      Puedes mover una reserva sin cargo hasta que empiece, si hay hueco. El precio solo cambia si cambias
      de sala o de duración. Moverla cuando ya pasó el plazo de cancelación gratuita no renueva ese plazo.
    phrases: [mover, muevo, moverla, cambiar, cambiarla, reprogramar, reagendar, aplazar, posponer, adelantar,
      modificar, alargar, extender, ampliar, quedarme, quedarnos]
  en:
    title: Moving a booking
    body: >-
      You can move a booking at no charge until it starts, if there is a free slot. The price changes only with
      the room or the length. Moving it after free cancellation has ended doesn't bring that back.
    phrases: [move, reschedule, change, postpone, modify, switch rooms, extend, push back, amend,
      stay extra, stay more]
lateness:
  es:
    title: Llegar tarde
    body: >-
      Si llegas tarde, la sala sigue siendo tuya hasta la hora de fin. No hay recargo, pero la reserva no
      se alarga y el precio no cambia.
    phrases: [llego tarde, llegue tarde, retraso, atraso, demora, tolerancia, impuntual, voy tarde, minutos tarde,
      me paso de la hora, me paso del tiempo]
  en:
    title: Arriving late
    body: >-
      If you arrive late, the room stays yours until the end time. There is no extra charge, but the booking
      isn't extended and the price stays the same.
    phrases: [late, running late, show up late, delay, grace period, overrun, stay longer]
guests:
  es:
    title: Invitados
    body: >-
      Puedes traer invitados sin coste mientras quepan en la sala: {rooms}. Se registran en recepción y
      quedan bajo tu responsabilidad.
    phrases: [invitado, invitar, visita, visitante, acompañante, cliente, amigo, colega, compañero, traer a alguien,
      traer gente, externos, aforo, hijo, niños]
  en:
    title: Guests
    body: >-
      Guests are free as long as they fit in the room: {rooms}. They sign in at reception and are your
      responsibility.
    phrases: [guest, visitor, invite, client, friend, colleague, bring someone, bring people, non-member,
      children, kids]
tiers:
  es:
    title: Planes
    body: >-
      Los planes son {tiers}. Puedes cotizar con cualquiera, pero las reservas se hacen con el tuyo.
      Para cambiar de plan, habla con recepción.
    phrases: [plan, membresía, descuento, nivel, tier, suscripción, cambiar de plan, ser pro, hacerme pro, basic y pro]
  en:
    title: Tiers
    body: >-
      The tiers are {tiers}. You can get a quote at any of them, but bookings use your own.
      To change tier, ask at reception.
    phrases: [tier, plan, membership, discount, subscription, upgrade, change tier, change plan, basic and pro]
payment:
  es:
    title: Pagos
    body: >-
      Las reservas y los cargos se pagan en recepción, en {currency}, con tarjeta o transferencia. Por el chat
      no se cobra nada. Pide tu factura al pagar.
    phrases: [cómo pago, forma de pago, método de pago, tarjeta, efectivo, transferencia, factura, facturación, iva]
  en:
    title: Payment
    body: >-
      Bookings and fees are paid at reception, in {currency}, by card or bank transfer. Nothing is charged
      through the chat. Ask for an invoice when you pay.
    phrases: [pay, payment method, card, cash, bank transfer, invoice, billing, vat, paypal]
hours:
  es:
    title: Horario
    body: >-
      Abrimos {days} de {opens} a {closes}. Se reserva por medias horas, hasta {max_hours} horas seguidas y
      con un máximo de {max_days_ahead} días de antelación.
    phrases: [horario, abren, abre, abrís, abierto, apertura, cierran, cierra, cerráis, fin de semana, festivos, feriados,
      antelación, anticipación, máximo de horas, tiempo máximo, duración máxima, duración mínima, mínimo de horas]
  en:
    title: Opening hours
    body: >-
      We are open {days} from {opens} to {closes}. Rooms go by the half hour, for up to {max_hours} hours at a
      time and up to {max_days_ahead} days ahead.
    phrases: [open, close, your hours, business hours, weekend, holiday, in advance, far ahead, maximum hours,
      longest booking, minimum hours, how long book]
equipment:
  es:
    title: Equipamiento
    body: >-
      Todas las salas tienen wifi, pizarra y una pantalla con HDMI y USB-C. En recepción prestamos adaptadores,
      un proyector y una cámara para videollamadas, y puedes imprimir allí.
    phrases: [equipo, equipada, wifi, wi-fi, internet, proyector, pantalla, pizarra, pizarrón, televisor, tv, monitor, hdmi,
      adaptador, cámara, videollamada, videoconferencia, impresora, imprimir]
  en:
    title: Equipment
    body: >-
      Every room has wifi, a whiteboard and a screen with HDMI and USB-C. Reception lends adapters, a projector
      and a camera for video calls, and you can print there.
    phrases: [equipped, wifi, wi-fi, internet, projector, screen, whiteboard, tv, monitor, hdmi, adapter, camera, webcam,
      video call, printer, print]
food:
  es:
    title: Comida y bebida
    body: >-
      Puedes llevar bebidas y comida fría a las salas; la comida caliente se toma en la cocina. El café y el agua
      están incluidos. No se permite el alcohol.
    phrases: [comida, comer, bebida, beber, café, agua, almuerzo, almorzar, desayuno, catering, pizza, snacks, cocina,
      alcohol, cerveza]
  en:
    title: Food and drink
    body: >-
      You can take drinks and cold food into the rooms; hot food stays in the kitchen. Coffee and water are
      included. Alcohol is not allowed.
    phrases: [food, eat, drink, coffee, water, lunch, breakfast, catering, pizza, snack, kitchen, alcohol, beer, wine]
pets:
  es:
    title: Mascotas
    body: >-
      No se admiten mascotas en las salas. Los animales de asistencia son siempre bienvenidos.
    phrases: [mascota, perro, perrito, gato, gatito, animal, pet friendly]
  en:
    title: Pets
    body: >-
      Pets are not allowed in the rooms. Assistance animals are always welcome.
    phrases: [pet, dog, puppy, cat, animal]
damage:
  es:
    title: Daños
    body: >-
      Si algo se rompe o se mancha, avisa en recepción ese mismo día. Se cobra lo que cueste repararlo o
      reponerlo; el desgaste normal no se cobra.
    phrases: [daño, dañar, rompo, romper, rompo la pantalla, rompo el proyector, roto, estropear, mancha, derramo,
      derramo café, avería, desperfecto, reparación]
  en:
    title: Damage
    body: >-
      If something gets broken or stained, tell reception the same day. You are charged what it costs to repair
      or replace; normal wear is not charged.
    phrases: [damage, break, broke, broken, break the screen, break the projector, spill, spill coffee, stain, scratch, repair]
