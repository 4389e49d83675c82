no-show:
  es:
    title: No presentarse
    body: >-
      Si no llegas a tu reserva y no la has cancelado, se cobra el {no_show_percent}% del precio.
      Si sabes que no vas a poder venir, cancela antes de que empiece.
    phrases: [no llego, no llegue, no voy, no vamos, no vaya, no va, no ir, no fui, no fuimos, no iré, no alcanzo,
      no asisto, no vengo, no venir, no vine, no aparezco, no aparecer, no acudo, no concurrir, no me presento,
      no presentación, no-show, noshow, falto, faltazo, multa por faltar, penalización por faltar, inasistencia,
      ausencia, ausentarme, plantón, dejar plantada, olvido ir, olvido la reserva, se me olvida ir, pierdo la reserva,
      no uso la sala, nadie usa la sala, no uso la reserva, no ocupo la sala, no utilizo, no caigo, sala vacía,
      no aviso, me quedo dormido, no voy ni cancelo, no viene nadie, uno no viene, no vienen, no boy,
      quedo en casa sin avisar, falto sin avisar, se me pasó la reserva, cobraron la mitad, no pude ir,
      no puedo llegar, olvidé venir, no asistencia, pierdo la plata si no voy, pierdo el dinero si no asisto,
      no comparezco, no compareciese]
  en:
    title: No-show
    body: >-
      If you don't turn up and haven't cancelled, {no_show_percent}% of the price is charged.
      If you know you can't come, cancel before the booking starts.
    phrases: [no-show, noshow, don't show, don't turn up, can't make it, don't come, don't go, don't arrive,
      don't attend, don't appear, miss booking, miss reservation, miss slot, miss meeting, miss session,
      miss appointment, skip, absent, absence, forget to come, forget booking, forget reservation, forgot booking,
      forgot reservation, fail to show, fail to turn up, fail to attend, don't use the room, don't use the booking,
      unused, room empty, flake, oversleep, overslept, non-attendance, penalty for missing, miss, never missed,
      missed yesterday, miss entirely, miss completely, forgot to come, forgot to go, can't get to booking,
      failure to attend, blow off, charged half, ghost booking, bail, ghost, nobody comes, couldn't come,
      couldn't make it, tell not coming]
cancelling:
  es:
    title: Cancelaciones
    body: >-
      Cancelar es gratis hasta {free_cancel_hours} horas antes del inicio. Después se cobra el
      {late_cancel_percent}% del precio. Una reserva que ya empezó no se puede cancelar.
    phrases: [cancelar, cancelo, cancelación, cancelarla, cancelar tarde, cancelar con antelación,
      cancelar con anticipación, pagar por cancelar, anular, anulación, reembolso, reembolsable, reintegro,
      devolución, devuelven, devolver el dinero, regresan el dinero, recupero el dinero, recupero la plata,
      echarme atrás, echarse para atrás, me arrepiento, arrepentirme, desistir, cambio de opinión,
      aviso antes que no voy, penalización, penalidad, multa, dar de baja reserva, doy de baja reserva,
      doy de baja cargo, darle de baja, suspendo, suspender la reunión, suspende el taller, borrar gratis,
      borrarla gratis, soltar gratis, liberar la sala, tumbar cargo, dejar sin efecto, plazo gratis,
      plazo de cancelación, canselo, cancelar sin pagar, cancelar gratis, anular sin pagar, cancelar sin costo,
      cobran si cancelo, horas antes avisar, anticipación avisar, antelación avisar, límite de cancelaciones,
      cómo me devuelven, cancelar el mismo día, si suelto la sala pagar, soltar la sala cobran,
      me bajo de la sala cobran, se echa atrás, hasta cuándo sin pagar, cobran por quitarla, perdonan la multa,
      perdonan la penalización]
  en:
    title: Cancelling
    body: >-
      Cancelling is free until {free_cancel_hours} hours before the start. After that,
      {late_cancel_percent}% of the price is charged. A booking that has started can't be cancelled.
    phrases: [cancel, cancellation, cancelation, cancel late, cancel last minute, cancel in advance, pay to cancel,
      call off, back out, pull out, refund, refundable, reimburse, money back, compensation, rebate, restitution,
      penalty, termination, withdrawal, early exit, change my mind, plans fall through, drop booking, cancle,
      cancel free, cancel fee, cancel without paying, late fee, late cancellation fee, free to drop, drop fee,
      drop cost, cheapest to drop, scrap, ditch, axe, nix, bin fee, get rid booking, pull the plug, give up slot,
      let the room go, falls through, called off, notice period, notice give, notice free, free window, avoid paying,
      how long refund, refund take, waive fee, forgive fee, cancel booking, hours notice, notice cancel]
moving:
  es:
    title: Cambios de hora o de sala
    body: >-
      Puedes mover una reserva sin cargo hasta que empiece, si hay hueco. El precio solo cambia si cambias
      de sala o de duración. Moverla cuando ya pasó el plazo de cancelación gratuita no renueva ese plazo
      ni rebaja el cargo por cancelar, que es lo mínimo que pagarás. Una reserva en curso se puede alargar, o
      terminar antes sin reembolso.
    phrases: [mover la reserva, mover de hora, mover de día, muevo la reserva, mover gratis, cobran por mover,
      cambiar la reserva, cambiar de sala, cambiar la hora, cambiar la fecha, cambiar de día, cambiar la duración,
      cobran por cambiar, cambiar gratis, costo por cambiar, recargo por cambio, multa por cambiar,
      penalización por cambiar, pagar por mover, pasar a otro día, pasar a otra hora, correr la reserva, reprogramar,
      reagendar, aplazar, posponer, postergar, adelantar la reserva, adelantar la hora, modificar, modificación,
      editar, alargar, extender, extiendo, ampliar, acortar, prolongar, quedarme más tiempo, quedarme un rato,
      quedarme una hora, más tiempo del reservado, mover, muevo, moverla, cambiar, cambiarla, correrla,
      correr sin costo, cambiar de horario, mover recargo, mover cuesta, veces cambiar, veces mover, tope de cambios,
      cambio el mismo día, quedarnos más tiempo, quedarse un rato, hora extra, estirar, estirarla, achicar, alargarla,
      acortarla, salimos antes, salgo antes, salir antes, me voy antes, irme antes, nos vamos antes,
      terminamos antes devuelven, termino antes devuelven, salimos antes devuelven, me voy antes devuelven,
      terminar antes reembolso, sobra tiempo, antelación mover, anticipación cambiar, límite modificar,
      límite reprogramar, muevo cancelo, muevo anulo, pasarme a otra sala, pasarme a una sala, sala más chica,
      cambiarme de sala, terminamos antes pago, terminar antes de tiempo, terminamos antes la reserva,
      hasta cuándo cambiar sin pagar, hasta cuándo cambiarla sin pagar, hasta cuándo mover sin pagar,
      hasta cuándo moverla sin pagar, hasta cuándo modificar sin pagar, hasta cuándo reprogramar sin pagar]
  en:
    title: Moving a booking
    body: >-
      You can move a booking at no charge until it starts, if there is a free slot. The price changes only with
      the room or the length. Moving it after free cancellation has ended doesn't bring that back or lower
      the cancellation fee, which is the least you will pay. A booking under way can be extended, or ended early
      with no refund.
    phrases: [move booking, move reservation, move meeting, move slot, move time, move day, move fee, move free,
      charge to move, pay to move, reschedule, reschedule late, rebook, change booking, change reservation,
      change date, change day, change room, change length, change fee, change free, charge to change,
      penalty for changing, last minute change, cost to change, another day, different day, different time, postpone,
      modify, modification, alter, edit, switch rooms, swap, extend, extension, shorten, push back, bring forward,
      amend, stay extra, extra hour, move, change, change the time, add time, add hours, stay longer, move cost,
      change cost, move again, move afterwards, move cutoff, shift free, shift booking, switch fee, move cheaper room,
      move cancel, limit reschedule, finish early, end early, leave early, wrap up early, done early,
      finish early money back, leave early money back, end early money back, wrap early money back,
      finish early refund, leave early refund, end early refund, wrap early refund, leave early pay, unused minutes,
      unused time, shave off, shorter, cut short, start earlier, shift day, shift reservation, shift slot]
lateness:
  es:
    title: Llegar tarde
    body: >-
      Si llegas tarde, la sala sigue siendo tuya hasta la hora de fin. No hay recargo, pero la reserva no
      se alarga y el precio no cambia.
    phrases: [llego tarde, llegue tarde, voy tarde, vengo tarde, entro tarde, empezamos tarde, empiezo tarde,
      minutos tarde, llegar minutos después, llegada tardía, tardanza, se me hizo tarde, rato tarde,
      minutos de gracia, llegaré tarde, llegaré minutos después, retraso, atraso, me demoro, tolerancia, impuntual,
      puntual, puntualidad, no llego a tiempo, no llego puntual, no llego a la hora, multa por llegar tarde,
      pago si llego tarde, tiempo esperan, minutos esperan, estoy en el tráfico y llego, atascado, trancón,
      margen para llegar, entro pasada la hora, llego pasada la hora, hora tarde, me paso de la hora,
      me paso del tiempo, me paso minutos, llegaré min después, llego hora después, llego a las pierdo la sala,
      entrar ya empezado, atasco, embotellamiento, tranque, llegar sin perder la reserva, yego tarde,
      no estoy a la hora, llego con retraso, me atraso hora de fin, llego por el taco, atrapado en un taco,
      margen de llegada, margen de retraso, cuánto tiempo guardan la sala, tráfico sala, me agarró el tráfico,
      atorado en el tráfico]
  en:
    title: Arriving late
    body: >-
      If you arrive late, the room stays yours until the end time. There is no extra charge, but the booking
      isn't extended and the price stays the same.
    phrases: [late, lateness, running late, show up late, turn up late, arrive late, minutes late, pay if late,
      penalty if late, delay, tardy, punctual, grace period, leeway, held up, stuck in traffic, behind schedule,
      running behind, not on time, arrive after start, start later, come later, arrive later, overrun, run over,
      go over time, hold the room, arrive halfway, give room away, minutes after start, min after start,
      after slot started, traffic, lose the room late, late arrival, runs long, how long wait room,
      how long wait for me late, late end time, roll in bit after, arrive half an hour in, come in past the hour]
guests:
  es:
    title: Invitados
    body: >-
      Puedes traer invitados sin coste mientras quepan en la sala: {rooms}. Se registran en recepción y
      quedan bajo tu responsabilidad.
    phrases: [invitado, invitar, invitados pagan, visita, visitante, acompañante, acompañado, cliente, amigo, colega,
      compañero, traer a alguien, llevar a alguien, venir alguien, traer gente, llevar gente, recibir gente,
      traer personas, llevar personas, gente de fuera, gente de afuera, externos, no socio, no miembro, sin membresía,
      aforo, hijo, niños, pareja, esposo, marido, novio, familia, jefe, alumnos, candidato, proveedor,
      traer asistentes, llevar asistentes, registrar asistentes, asistentes pagan,
      traer a mi equipo, bebé, menores, hija, hermana, hermano, madre, mamá, traer cliente, llevar cliente,
      venir cliente, entrar cliente, recibir clientes, cliente pasar, traer amigo, llevar amigo, ir con amigo,
      traer colega, traer compañero, llevar hijo, traer hijo, venir jefe, viene proveedor, entrevistar candidato,
      registrar invitados, cuántos invitados meter, traer invitados, llevar invitados, invitados entrar,
      capacidad máxima, dni, alguien viene conmigo, avisar vienen conmigo, clientes de fuera, empleados]
  en:
    title: Guests
    body: >-
      Guests are free as long as they fit in the room: {rooms}. They sign in at reception and are your
      responsibility.
    phrases: [guest, guests pay, visitor, invite, client, customer, friend, colleague, teammate, bring someone,
      bring somebody, bring people, bring team, host people, someone join, outside people, outsider, external,
      non-member, nonmember, not a member, no membership, plus one, attendee, children, child, kids, son, daughter,
      baby, toddler, partner, wife, husband, girlfriend, boyfriend, family, boss, bring students, candidate,
      interviewee, supplier, vendor, minors, sister, brother, mum, mom, bring, bring client, bring friend,
      bring colleague, bring kid, bring son, bring daughter, bring guest, client come, client let in, friend come,
      guest come, guest sign, visitor sign, candidate sign, interview candidate, boss attend, supplier coming,
      kid sit in, count as guest, guest names, over capacity, photo id, bring coworkers, coworkers tag along,
      co-worker, friend tag along, guests cost]
tiers:
  es:
    title: Planes
    body: >-
      Los planes son {tiers}. Puedes cotizar con cualquiera, pero las reservas se hacen con el tuyo.
      Para cambiar de plan, habla con recepción.
    phrases: [plan, membresía, descuento, rebaja, nivel, tier, suscripción, cambiar de plan, pro, basic, básico,
      premium, upgrade, categoría, tipos de socio, tipos de miembro, modalidades de socio, beneficios, los pro pagan,
      plan pro, paso a pro, subo a pro, basic y pro, tipos de plan, descuento pro, 20% de descuento,
      mejorar membresía, descuento aplica, ventajas membresía, plan superior, siendo basic, siendo pro]
  en:
    title: Tiers
    body: >-
      The tiers are {tiers}. You can get a quote at any of them, but bookings use your own.
      To change tier, ask at reception.
    phrases: [tier, plan, membership, discount, subscription, upgrade, downgrade, change tier, change plan, pro, pros,
      basic, premium, perks, benefits, member levels, kinds of member, types of member, member rate, pro members pay,
      plans, go pro, upgrade membership, pro discount, basic and pro, 20% off, pro plan, discount apply, higher plan]
payment:
  es:
    title: Pagos
    body: >-
      Las reservas y los cargos se pagan en recepción, en {currency}, con tarjeta o transferencia. Por el chat
      no se cobra nada. Pide tu factura al pagar.
    phrases: [pago, pagarlo, abonar, forma de pago, método de pago, medio de pago, pagar por adelantado,
      pagar al llegar, aceptan tarjeta, pagar con tarjeta, cancelar con tarjeta, reciben tarjeta, tarjeta de crédito,
      débito, mastercard, amex, datáfono, efectivo, transferencia, transferir, cuenta bancaria, cheque, paypal, bizum,
      yape, nequi, cripto, cuotas, factura, facturación, boleta, comprobante, iva, incluye impuestos, moneda cobran,
      al contado, recibo, recibo de pago, se paga en recepción, pagar fin de mes, cobra fin de mes, paga al llegar,
      pagar en dólares, pagar en euros, pagar en pesos, mercado pago, dividir el pago, pagar dos tarjetas,
      pago la multa, cobran por el chat, paga antes o después, se paga ahora, talón bancario, pagar por transferencia,
      pagar en efectivo, multa pagar transferencia, multa pagar tarjeta, multa pagar efectivo,
      no ir pagar transferencia, no ir pagar tarjeta, daviplata, plin, spei, sinpe, pse, webpay, pago móvil,
      cobrarme por aquí, poner mi tarjeta, cobran al confirmar, confirmo cobran, cobran ya mismo]
  en:
    title: Payment
    body: >-
      Bookings and fees are paid at reception, in {currency}, by card or bank transfer. Nothing is charged
      through the chat. Ask for an invoice when you pay.
    phrases: [pay, payment, payment method, pay in advance, pay on arrival, take cards, card machine, settle up,
      accept cards, pay by card, credit card, debit, mastercard, amex, contactless, cash, bank transfer,
      wire transfer, bank details, cheque, paypal, venmo, zelle, crypto, instalments, installments, invoice, receipt,
      bill, vat, tax included, currency, upfront, prepay, apple pay, google pay, pay card, split payment, split cards,
      payment options, pay the fee, pay before or after, pay end of month, charged through chat, pay in euros,
      pay in dollars, pay by check, purchase order, pays, pays by card, pays by transfer, way to pay, upi,
      eftpos, eft, pix, mpesa, pay fee by transfer, pay fee by card, pay penalty by card, pay now or later,
      pay now or at reception, charged as soon as, charged when confirm, charged straight away, enter my card]
hours:
  es:
    title: Horario
    body: >-
      Abrimos {days} de {opens} a {closes}. Se reserva por medias horas, hasta {max_hours} horas seguidas y
      con un máximo de {max_days_ahead} días de antelación.
    phrases: [horario, abren, abre, abrís, abierto, apertura, cierran, cierra, cerráis, cerrado, atienden,
      horas de atención, hora funcionan, días funcionan, hora trabajan, trabajan sábados, trabajan domingos,
      fin de semana, finde, festivos, feriados, navidad, año nuevo, semana santa, reservar de noche, madrugada,
      medianoche, 24 horas al día, último turno, días adelante, reservar meses, máximo de horas, tiempo máximo,
      duración máxima, duración mínima, mínimo de horas, tiempo mínimo, reserva mínima, reservar máximo,
      límite de horas, límite de tiempo, horas seguidas, reservar media hora, desde qué hora, hasta qué hora, habren,
      antelación reservar, anticipación reservar, anticipación apartar, antelación, anticipación, temprano, sábados,
      domingos, domingos entrar, medias horas, fracción, empezar en punto, cuántas horas puedo reservar como máximo,
      reservar 15 minutos, límite de duración, horario de apertura, horario de cierre, horario de atención,
      horario reducido, hora abren, hora cierran, durar mínimo, hora estáis, quien abra hora, alguien abra domingo,
      días de antelación reservar, días de anticipación reservar, días a futuro, semanas de antelación,
      meses de anticipación, fecha más lejana, días antes puedo reservar como máximo]
  en:
    title: Opening hours
    body: >-
      We are open {days} from {opens} to {closes}. Rooms go by the half hour, for up to {max_hours} hours at a
      time and up to {max_days_ahead} days ahead.
    phrases: [open, close, shut, business hours, operating hours, hours of operation, working hours, office hours,
      open late, how late stay, earliest, latest book, after-hours, 24/7, operate, holiday, christmas, new year,
      easter, book overnight, book at night, midnight, in advance, far ahead, days ahead, months ahead, months out,
      maximum hours, maximum length, maximum booking, maximum time, max hours, hours limit, hours straight, longest,
      shortest, minimum, how long book, how long reserve, how many hours book, book half hour, timings, weekend,
      saturdays, sundays, how early open, how early book, how early come, 15 minute booking, whole hours, max length,
      limit duration, time limit, cap hours, 24 hour access, open sunday, open saturday, open weekend, open holiday,
      time open, time close, doors open, stay open, actual hours, start on the hour, far out book, far out reserve,
      days in the future, far in the future, weeks ahead, days in advance, furthest book]
equipment:
  es:
    title: Equipamiento
    body: >-
      Todas las salas tienen wifi, pizarra y una pantalla con HDMI y USB-C. En recepción prestamos adaptadores,
      un proyector y una cámara para videollamadas, y puedes imprimir allí.
    phrases: [equipada, equipamiento, equipos, equipo audiovisual, incluye la sala, sala viene con,
      tecnología, wifi, wi-fi, internet, conexión, conectar, proyector, proyectar, cañón, videobeam, video beam,
      datashow, data show, pantalla, pizarra, pizarrón, tablero, rotafolio, televisor, televisión, tele, tv, monitor,
      hdmi, usb, cable, adaptador, prestan cámara, cámara web, webcam, videollamada, videoconferencia, zoom, teams,
      diapositivas, impresora, imprimir, impresiones, escáner, fotocopiadora, marcadores, wifi invitados,
      equipo de sonido, equipo de video, equipo incluye, pintarrón, pizarra acrílica, plumones, rotuladores, fibrones,
      papelógrafo, retroproyector, cañonera, videoproyector, beamer, smart tv]
  en:
    title: Equipment
    body: >-
      Every room has wifi, a whiteboard and a screen with HDMI and USB-C. Reception lends adapters, a projector
      and a camera for video calls, and you can print there.
    phrases: [equipped, amenities, facilities, room come with, room include, tech, gear, av, audiovisual, wifi, wi-fi,
      wireless, internet, connect, projector, beamer, screen, display, whiteboard, white board, tv, television,
      monitor, hdmi, usb, cable, adapter, adaptor, dongle, borrow camera, webcam, video call, video conference,
      videoconference, zoom, teams call, presentation, printer, print, markers, kit provided, guest wifi, slides,
      write on board, flipchart, flip chart, telly, dry erase, chromecast, airplay]
food:
  es:
    title: Comida y bebida
    body: >-
      Puedes llevar bebidas y comida fría a las salas; la comida caliente se toma en la cocina. El café y el agua
      están incluidos. No se permite el alcohol.
    phrases: [comida, comer, alimentos, bebida, beber, tomar algo de beber, café, cafecito, cafetera, tinto, infusión,
      mate, agua, refresco, gaseosa, zumo, almuerzo, almorzar, desayuno, merienda, cenar, picar, refrigerio, catering,
      delivery, vianda, táper, tupper, pizza, sándwich, bocadillo, empanadas, sushi, torta, pastel, galletas, fruta,
      snacks, botana, cocina, calentar, alcohol, alcohólicas, cerveza, chelas, botella de vino, llevar vino,
      tomar vino, champán, brindis, brindar, tacos, hot dog, perro caliente, perrito caliente, pancho, hamburguesa,
      rappi, jugo, picoteo, tintico, arepas, medialunas, tamales, pupusas, tortillas, bocatas, churros, chilaquiles,
      burritos, quesadillas, ceviche, salteñas, tequeños, pandebono, buñuelos, alfajores, bizcochos, sopaipillas,
      choripán, milanesa, pan dulce, cruasanes, donas, bocaditos, pasabocas, pasapalos, lonche, colación, piqueo,
      tereré, birra, pisco, tequila, fernet, aguardiente, botella de cava, sidra]
  en:
    title: Food and drink
    body: >-
      You can take drinks and cold food into the rooms; hot food stays in the kitchen. Coffee and water are
      included. Alcohol is not allowed.
    phrases: [food, eat, meal, drink, beverage, refreshments, coffee, espresso, latte, tea, water, soda, juice, lunch,
      breakfast, dinner, catering, takeaway, takeout, pizza, sandwich, burger, sushi, salad, soup, cake, cookies,
      biscuits, donuts, pastries, fruit, snack, kitchen, alcohol, alcoholic, booze, beer, wine, champagne, prosecco,
      liquor, open a bottle, hot dog, nibble, tacos, curry, caterer, crack beers, crack open, samosas, biryani,
      jollof, suya, kebab, burrito, bagels, croissants, muffins, doughnuts, sarnies, crisps, chips, noodles, pies,
      chai, cuppa, smoothie, tiffin, brekkie, bubbly, cider, whisky, byo]
pets:
  es:
    title: Mascotas
    body: >-
      No se admiten mascotas en las salas. Los animales de asistencia son siempre bienvenidos.
    phrases: [mascota, perro, perrito, perro guía, lazarillo, cachorro, canino, peludo, gato, gatito, michi, conejo,
      hámster, loro, pájaro, hurón, tortuga, chihuahua, labrador, caniche, bulldog, golden, animal, animalito,
      pet friendly, canes, firulais, perra, gata, perro conmigo, peludo acompañarme, pastor alemán, pitbull, husky,
      beagle, pug, galgo, schnauzer, yorkshire, poodle, dálmata, rottweiler, collie, cocker, chucho, quiltro, lomito,
      perrhijo, pichicho, minino, cobaya, cuy, periquito, cotorra, iguana, erizo, serpiente]
  en:
    title: Pets
    body: >-
      Pets are not allowed in the rooms. Assistance animals are always welcome.
    phrases: [pet, dog, doggo, doggy, puppy, pup, pooch, canine, furry friend, cat, kitten, kitty, rabbit, bunny,
      hamster, parrot, bird, ferret, labrador, retriever, beagle, poodle, terrier, bulldog, chihuahua, animal,
      service dog, guide dog, four-legged, four-legged friend, seeing eye dog, kelpie, collie, spaniel, dachshund,
      corgi, pug, husky, greyhound, whippet, staffy, pitbull, rottweiler, german shepherd, schnauzer, labradoodle,
      cockapoo, cavoodle, frenchie, shih tzu, dalmatian, mutt, moggy, guinea pig, budgie, tortoise, turtle, lizard,
      gecko, iguana, snake]
damage:
  es:
    title: Daños
    body: >-
      Si algo se rompe o se mancha, avisa en recepción ese mismo día. Se cobra lo que cueste repararlo o
      reponerlo; el desgaste normal no se cobra.
    phrases: [daño, dañar, dañé la pantalla, dañé el proyector, rompo, rompí, romper, destrozo, descompuso,
      rompo la pantalla, rompo el proyector, rompo la pizarra, rompo la tele, rompí la pantalla, rompí el proyector,
      rompí la pizarra, invitado rompe, roto, rotura, quebrar, quiebro, estropear, estropeo el proyector, malograr,
      descomponer, echar a perder, arruinar, mancha, mancha de café, ensuciar, rayar, derramo, derramé, derramo café,
      derramo agua, se cayó café, se cayó la tele, accidente, avería, desperfecto, deterioro, desgaste, reparación,
      pagar la reparación, pagar daños, multa por daños, reponer, se me cayó, echo a perder, marcador permanente,
      tiré el monitor, partí el adaptador, rayé la pizarra, rayamos la pizarra, rompió el cable, derramé café,
      tiré pantalla, tiré televisor, tiré proyector, tumbé pantalla, tumbé televisor, tumbé proyector,
      golpeé pantalla, golpeé televisor, golpeé proyector, cayó la pantalla, cayó el televisor,
      proyector cayó al suelo, proyector cayó al piso, cayó encima, cayó el tinto, cayó el mate, cayó agua,
      cayó el monitor, cayó tinto encima televisor, cayó café encima, derramé tinto, derramé mate, volqué, volcó,
      volqué café, boté café, regué café, regué tinto, mojé la pantalla, rompí el televisor, rompí el monitor,
      rompí la cámara, dañé el televisor, dañé el tablero, manché silla, manché alfombra, manché mesa,
      mancha de tinta, trizó, abollé, plumón permanente]
  en:
    title: Damage
    body: >-
      If something gets broken or stained, tell reception the same day. You are charged what it costs to repair
      or replace; normal wear is not charged.
    phrases: [damage, damage the screen, damage the projector, pay for damage, break, broke, broken, breakage,
      break the screen, break the projector, broke the screen, broke the projector, broke the whiteboard,
      guest breaks, spill, spilt, spill coffee, spill water, spill drink, stain, coffee stain, scratch, crack, smash,
      dent, wreck, ruin, busted, snapped, mess up, tear, tore, knock over, accident, accidentally, liable, liability,
      wear, repair, replace, permanent marker, trash the room, fell over, cracked adapter, cracked screen,
      cable snapped, dropped monitor, scratched whiteboard, knocked coffee, spill carpet, spill billed,
      knocked screen, knocked tv, knocked projector, knocked camera, dropped screen, dropped tv, dropped projector,
      dropped camera, smashed screen, smashed tv, smashed projector, smashed camera, knocked monitor,
      knocked whiteboard, cracked tv, cracked monitor, broke tv, broke monitor, broke cable, broke adapter,
      broke camera, screen fell, tv fell, projector fell, spill screen, spill tv, spill projector, knock off wall,
      ripped, shattered, chipped, scuffed, sharpie, ends up on the carpet]
