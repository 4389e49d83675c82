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

# The words that "Shall I confirm it?" may have, beside its verb.
around assent: >
  shall should can may do does would will is are you your i we me to it this that these them the all
  like want wish go sound sounds look looks ready and please so now then with for booking quieres
  quiere queres deseas desea gustaria parece va esta que te le me lo la los las el tu su esto todo y
  asi con ya ahora entonces reserva
