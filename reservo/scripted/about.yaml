# What the scripted model says about itself, by the topics of learned/topics.txt.
trace:
  es: La **traza** muestra cada paso mientras ocurre, con el agente que trabaja, la herramienta que llama, lo que recibe y a quién cede el turno. Cada paso se abre para ver sus datos.
  en: The **trace** shows each step as it happens, with the agent at work, the tool it calls, what comes back and whom it hands over to. Open a step to see its data.
guard:
  es: Una **barrera** (guard) es código que vigila al modelo y no depende de que obedezca. Hay un límite de rondas, una lista de herramientas permitidas por agente, un filtro de órdenes coladas y una revisión de cada cifra. Cuando una actúa, sale en la traza.
  en: A **guard** is code that watches the model and doesn't rely on its obeying. There is a limit on rounds, a list of allowed tools for each agent, a filter for planted orders and a check on every figure. When one acts, the trace shows it.
injection:
  es: Una **inyección de prompt** es un texto, escrito en el chat o escondido en una página, que intenta darle órdenes nuevas al modelo. Aquí un filtro la señala, y aunque pase, ninguna herramienta cambia nada sin tu confirmación.
  en: A **prompt injection** is text, typed in the chat or hidden in a page, that tries to give the model new orders. Here a filter flags it, and even if it gets past, no tool changes anything until you confirm.
handoff:
  es: Un **handoff** es cuando un agente cede el turno a otro. Le pasa el motivo, la pregunta y los datos que ya tiene, pero no el historial, y el otro te responde directamente.
  en: A **handoff** is one agent ceding the turn to another. It passes the reason, the question and the facts it already has, but not the history, and the other answers you directly.
round:
  es: Una **ronda** es una llamada al modelo. En cada una responde o pide herramientas, y sus resultados abren la siguiente. Hay un tope de rondas para que el bucle siempre termine.
  en: A **round** is one call to the model. In each it either answers or asks for tools, and their results open the next. Rounds are capped, so the loop always ends.
tool:
  es: "Una **herramienta** es una función que el modelo pide y el programa ejecuta. Las mías son: {tools}."
  en: "A **tool** is a function that the model asks for and the program runs. Mine are: {tools}."
agent:
  es: Un **agente** es un modelo con sus instrucciones y sus herramientas. Yo soy `booking_agent` y llevo las reservas. Puedo ceder el turno a {agents}, cada uno con su tema (las políticas, las cifras, la web) y sus propias herramientas.
  en: An **agent** is a model with its instructions and its tools. I am `booking_agent`, and I look after bookings. I can hand over to {agents}, each with its own subject (the policies, the figures, the web) and its own tools.
figures:
  es: Puedo equivocarme, así que cada cifra de una respuesta se compara con los resultados de las herramientas. Si sale de uno queda **respaldada** y subrayada en verde; si no, se marca en rojo.
  en: I can be wrong, so every figure in an answer is checked against the tools' results. One that comes from a result is **backed** and underlined in green; any other is marked in red.
confirming:
  es: Yo solo propongo. Ninguna herramienta cambia una reserva, y el cambio ocurre cuando tú confirmas la tarjeta. Si dices que no, no se guarda nada. A eso se le llama tener a una **persona en el bucle** (human in the loop).
  en: I only propose. No tool changes a booking, and the change happens when you confirm the card. If you say no, nothing is saved. That is called keeping a **human in the loop**.
memory:
  es: Esta conversación se guarda para que puedas volver a ella. Yo solo veo sus mensajes, no los de otras.
  en: This conversation is stored so that you can come back to it. I see only its messages, and no other's.
languages:
  es: Entiendo español e inglés, y respondo en el idioma en que me escribas.
  en: I understand English and Spanish, and I answer in the one you write in.
rules:
  es: Soy Reservo, un asistente automático. En este modo no soy una persona ni un modelo de lenguaje, sino **un conjunto de reglas**, con un pequeño clasificador aprendido de frases de ejemplo, que ocupa el lugar del modelo. Las herramientas, los datos y las barreras son reales. En el modo en vivo, ese lugar lo ocupa Claude.
  en: I'm Reservo, an automated assistant. In this mode I am neither a person nor a language model, but **a set of rules**, with a small classifier learned from example sentences, standing in for the model. The tools, the data and the guards are real. In live mode Claude takes that place.
series:
  es: Sí. Pide una serie, como «todos los lunes a las diez durante cuatro semanas», o varias fechas y salas en un mensaje. Todo va en una tarjeta, que muestra lo que ya está ocupado.
  en: Yes. Ask for a series, such as "every Monday at ten for four weeks", or for several dates and rooms in one message. It all goes on one card, which shows what is already taken.
others:
  es: Cada miembro reserva a su nombre y gestiona sus propias reservas. El personal también puede ver, hacer, mover y cancelar las de otro miembro, con solo nombrarlo. {role}
  en: Members book in their own name and manage their own bookings. Staff can also see, make, move and cancel another member's, by naming them. {role}
reminders:
  es: No envío recordatorios, correos ni avisos, y no me conecto a tu calendario. Puedes preguntarme por tus reservas cuando quieras.
  en: I don't send reminders, emails or alerts, and I don't connect to your calendar. You can ask me for your bookings at any time.
clock:
  es: En el espacio es {day}, y son las {hour}. Todas las horas que doy son las de allí.
  en: At the space it is {day}, and the time is {hour}. Every time that I give is local to it.
database:
  es: Las reservas están en una **base de datos**. `sql_agent` solo puede leerla. Se escribe en ella cuando confirmas una tarjeta, y en ese momento se comprueba otra vez que la sala siga libre.
  en: Bookings are kept in a **database**. `sql_agent` can only read it. It is written to when you confirm a card, and at that moment the room is checked again to be free.
routing:
  es: Un clasificador etiqueta cada petición del mensaje. Las de salas y reservas las respondo yo; las de políticas van a `policy_agent`, las de cifras a `sql_agent` y las búsquedas en internet a `web_agent`. En el modo en vivo lo decide Claude.
  en: A classifier labels each request in the message. I answer those about rooms and bookings; policies go to `policy_agent`, figures to `sql_agent` and internet searches to `web_agent`. In live mode Claude decides.
reading:
  es: Escríbeme con tus palabras. Un clasificador entrenado con frases de ejemplo estima qué pides, una gramática lee las fechas y las políticas se buscan por palabras clave. Si falta algo o no estoy seguro, pregunto. No aprendo de las conversaciones.
  en: Write in your own words. A classifier trained on example sentences guesses what you want, a grammar reads the dates, and policies are searched by keyword. When something is missing or I am unsure, I ask. I don't learn from conversations.
