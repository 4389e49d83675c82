# Lists of words, folded and separated by spaces.

# Words that belong to one language. "a", "no", "me", "ok", "once" and room names are in both.
only es: >
  abierto abre adios ahora al algo alguna antes aqui ayer ayuda barata barato bien buen buena buenas
  bueno buenos cambia chao cierra claro como con correcto cual cuales cuando cuanta cuantas cuanto
  cuantos cuesta dale dame de del despues dia dias dime donde el ella en entonces entre eres es esa
  ese eso esta estan estas este esto estoy gracias grande gusta hace hacer hasta hay haz hola hora
  horario horas hoy la las le libre libres listo lo los luego manana mas mediodia mejor menos mes mi
  minutos mis mismo mucho muchas muestra mueve muy nada necesito noche nos nuevo otra otro pago para
  pasa pasado perfecto pero personas podria politica por porfa porque precio precios primera primero
  proxima proximo puede puedes puedo pues que quien quiero quisiera sala salas se segunda segundo
  semana si sin sobre somos soy su tambien tarde te tengo tiene tienes toda todas todo todos tu
  ultima un una uno va vale vamos venga ver voy y ya yo lunes martes miercoles jueves viernes sabado
  domingo enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
  dos tres cuatro cinco seis siete ocho nueve diez doce
only en: >
  about actually after afternoon ahead all an and any are at available be before better book booked
  booking bookings but by bye can cancel cancellation change cheap cheapest cheers confirm cost
  costs could day days did do does dont evening fee find fine first for free from get give go good
  great have hello help hi hour hours how i if in instead is it keep last late later let like list
  make many members minutes month morning move much my need next night noon nope not now of on one
  open or other people perfect please policy price prices quote refund reschedule right room rooms
  second see should show sounds sure tell thank thanks that the there this time to today tomorrow
  tonight until up us want was we week what whats when where which who why will with would yeah yep
  yes yesterday you your monday tuesday wednesday thursday friday saturday sunday january february
  march april may june july august september october november december two three four five six seven
  eight nine twelve

# Words that a search leaves out.
stop es: >
  a al algo algun alguna ante aqui asi como con cual cuales de del donde e el ella ellos en entre
  era eres es esa ese eso esta estan estas este esto estos estoy fue ha han hay he la las le les lo
  los mas me mi mis muy ni no nos o os para pero por porque pues que quien se ser si son soy su sus
  te tu tus u un una unas uno unos usted y ya yo
stop en: >
  a about am an and any are as at be been but by can could did do does don't for from had has have
  how i i'd i'll i'm if in into is it it's its me my no not of on or our please should so some that
  the their them then there these they this those to us was we were what what's when where which who
  why will with would you your
# So are these, which any question may have, whatever it is about.
asking: >
  puedo puede pueden podemos podria podrian posible tiene tienen teneis tenes tengo tenemos hace
  hacen hago dan pasa pasaria ocurre sucede quiero quisiera queria necesito saber hola gracias favor
  porfa cuanto cuando acerca sobre politica politicas norma normas regla reglas permite permiten
  permitido informacion duda pregunta tambien aca ahi alli q problema inconveniente may possible get
  got happens happen want need know tell like hi hello thanks just ok okay also policy policies rule
  rules allowed allow permitted information question here guys u something anything whats im much
  problem issue alright
negations: >
  no not nunca never nadie nobody sin without don't dont doesn't doesnt can't cant cannot won't wont
  didn't didnt couldn't unable
# Words whose stem is another word's: "bebé" is not "beber", nor "efecto" "efectivo".
unstemmed: >
  bebe bebes efecto alargador alargadores adaptado adaptados adaptada anticipo descuentan descuenta
  descontar tarda tardan tardar suspenden corridas tacos recibo recibos sabados domingos saturdays
  sundays plans canes personal slide coworking habra timings tranqui efectos efectivamente equipo
  equipos tinta donas dropped ripped chipped chips pays
# Words that a message about something else often has. Alone, they name a document only if it also
# knows a fair part of the question.
passing es: >
  sala reserva hora dia mismo aviso recepcion cobra cargo precio gratis pago cliente amigo colega
  companero jefe hijo hija hermano madre mama pareja esposo marido novio familia proveedor candidato
  alumnos asistentes invitado visita socia mover muevo cambiar antelacion anticipacion temprano
  sabados domingos horario abre membresia plan pro basic descuento multa penalizacion penalidad
  reponer cocina tacos contado conexion festivos cayo correr hamburguesa equipo
passing en: >
  room booking time day same reception charge fee price free pay client customer friend colleague
  boss partner family son daughter kid sister brother mum mom wife husband supplier candidate
  attendee guest visitor bring move change miss ghost bail saturdays sundays weekend open close
  membership plan plans pro basic discount penalty kitchen gear tech replace liable wear traffic
  shorter ditch scrap nix axe pays
# Subjects in their own right. A question about one is not answered by a word in passing, or by the
# story before it.
apart es: >
  estacionamiento estacionar parqueadero parquear parking aparcar aparcamiento cochera garaje bici
  bicicleta moto patinete ascensor rampa ruedas muletas accesible ducha banos casillero taquilla
  locker maleta equipaje fumar vapear ruido insonorizada calefaccion acondicionado direccion llave
  codigo sede sucursal guarderia lactancia subarrendar ceder cedersela muebles mesas sillas
  vigilante perdidos paquete cupon estudiante frecuentes referidos idioma ingles
apart en: >
  code parking bike bicycle cycle scooter lift elevator ramp wheelchair stairs step shower toilet
  bathroom locker storage luggage suitcase smoke vape noise soundproof heating aircon address key
  branch childcare sublet furniture tables chairs security stolen theft nicked parcel mail
  coupon student refer referral pause

# The words that "Shall I confirm it?" may have, beside its verb.
around assent: >
  shall should can may do does would will is are you your i we me to it this that these them the all
  like want wish go sound sounds look looks ready and please so now then with for booking quieres
  quiere queres deseas desea gustaria parece va esta que te le me lo la los las el tu su esto todo y
  asi con ya ahora entonces reserva
