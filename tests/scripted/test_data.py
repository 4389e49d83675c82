"""Questions about figures, through the whole chat, at 09:00 on Tuesday 2 March 2027."""

import random
import re
from datetime import UTC, datetime

import pytest

from reservo import Chat
from reservo.coworking.sample import reset_sample
from reservo.coworking.store import SpaceStore
from reservo.language.tables import spelt_out
from reservo.scripted.sql import RULES
from reservo.scripted.sql.pieces import data


@pytest.fixture(scope="module")
def chat():
    with Chat(now="2027-03-02T09:00") as chat:
        yield chat


class Asked:
    """The last answer of a new conversation, whose messages are separated by " > "."""

    def __init__(self, chat, dialogue):
        chat.restart()
        for message in dialogue.split(" > "):
            events = chat.send(message)
        assert events[-1].outcome == "answered", (dialogue, events[-1])
        calls = [e for e in events if e.type == "tool_call"]
        results = [e for e in events if e.type == "tool_result" and e.name == "run_sql"]
        self.tools = [call.name for call in calls]
        self.queries = [call.input["query"] for call in calls if call.name == "run_sql"]
        self.rows = results[-1].output.get("rows") if results else None
        self.text = "\n".join(e.text for e in events if e.type == "text")
        self.guards = [e.name for e in events if e.type == "guard"]
        self.readings = re.findall(r"\[(.+?)\]\(#say\)", self.text)
        self.sql = "" if self.readings or not self.queries else self.queries[-1]


def table(text):
    """Lines of "question | rows | words of the answer"."""
    return [[cell.strip() for cell in line.split(" | ")] for line in text.strip().splitlines()]


def written(rows):
    cells = ([f"{c:.12g}" if isinstance(c, float) else str(c) for c in row] for row in rows)
    return "; ".join(" ".join(row) for row in cells)


FIGURES = table("""
Share Marta's hours for February. | 6 | 6 hours
nº reservas de más de 2 h | 4 | más de 2 horas
Who books nothing but Focus? | Tom Becker basic | Tom Becker
Let's focus on revenue: what is the total for February? | 81100 | February
¿Cuántas horas suman todas las reservas, menos las del domingo? | 38 | salvo en domingo
cuanto gasto marta en mar | 18800 | marzo
List the past bookings of Tom | 13 Focus Tom Becker 2027-03-01 09:00:00 2 5000 | #13
revenue by room > which one had the most bookings? | Focus 9; Studio 7; Boardroom 4 | **Focus**
¿Hemos ingresado más en marzo que en enero? | en marzo de 2027 65500; en enero de 2027 6400 | $64.00
Rank the months by sales, lowest first. | 2027-01 6400; 2027-03 65500; 2027-02 81100 | January
How many bookings fall below the average price? | 13 | average
cuántas reservas de más de $100 > y de más de 45? | 13 | más de 45 (en USD)
How many bookings are neither on Monday nor on Tuesday? | 12 | except on a Monday or Tuesday
State the number of bookings in February, inclusive of cancellations. | 11 | every status
reservas sobre 120 dólares, cuántas | 5 | más de $120.00
Distinct members per room | Focus 6; Studio 5; Boardroom 3 | 6 members
¿Cuáles salas yo nunca he reservado? | Boardroom 12 8000 | Boardroom
revenue on fridays no wait on thursdays | 16500 | on a Thursday
No Ana, pero Sofía: ¿cuántas reservas tiene? | 3 | de Sofía Lindo
¿Cuánto facturó el Studio? > ¿Y si le sacás los martes? | 27200 | salvo en martes
¿Cuáles del plan básico han reservado la Boardroom? | Luis Paredes 1 | Luis Paredes
¿Cuál de los pro no ha reservado jamás un jueves? | Ana Torres pro | Ana Torres
Who has booked the Studio? > And who hasn't? | Tom Becker basic | no bookings in Studio
hours in Studio > and in the other two rooms together? | 26 | except in Studio
revenue by room | Boardroom 62400; Studio 53600; Focus 37000 | In all: $1,530.00
What's the Boardroom's cancellation rate? | 20 | 20% cancelled
De la semana pasada necesito tanto las reservas como las horas. | 4 8 | 4 reservas y 8 horas
¿Cuántas reservas duran de 1 a 2 horas? | 16 | entre una hora y 2 horas
cuántas reservas cuestan más de 45 | 13 | más de 45 (en USD)
qué socios gastaron entre 300 y 400 | Luis Paredes 37000 | entre 300 y 400 (en USD)
cuántas reservas hay todos los días menos el martes | 15 | salvo en martes
horas reservadas sin contar el martes | 30 | salvo en martes
¿Quién reserva solo entre semana? | Ana Torres pro; Sofía Lindo pro; Tom Becker basic | sin reservas
top spender > among basic members | Luis Paredes 37000; Diego Salas 9000; Tom Becker 5000 | basic
What's the average price in February? > and the total? | 81100 | February
count bookings on Saturdays > Sundays too, together | on a Saturday 2; on a Sunday 2; in all 4 | 4
ingresos de Focus > junto con Studio | Studio 53600; Focus 37000; en total 90600 | $906.00
¿Cuántas cancelaciones hubo en febrero? > ¿de quiénes? | Diego Salas 1; Tom Becker 1 | febrero
revenue in March > only this week | 53100 | in March 2027, from Monday, March 1
Cuántas reservas tiene Luis > ¿cuánto gastó en febrero? | 26500 | de Luis Paredes
Focus revenue in March > what was its revenue in February? | 15500 | in Focus
Focus revenue in March > how many hours was it booked in February? | 7 | in Focus
Revenue from everyone except Luis, in the Boardroom only | 38400 | Luis Paredes, in Boardroom
What is the total revenue? Weekends don't count. | 126300 | except on weekends
what share of members have booked the Boardroom, cancelled bookings aside? | 50 | 50%
¿Qué porcentaje de las reservas confirmadas dura más de dos horas? | 20 | 20% de más de 2 horas
who booked exactly two rooms, counting confirmed ones? | Ana Torres 2; Diego Salas 2 | confirmed
¿Qué sala ingresa menos los fines de semana? | Studio 6400; Focus 7500; Boardroom 12800 | **Studio**
¿Quién tiene menos reservas confirmadas que Sofía? | Diego Salas 2; Tom Becker 1 | menos que Sofía
hours booked by Luis or Diego | Luis Paredes 7; Diego Salas 3; in all 10 | 10 hours
who has confirmed bookings in all rooms | Luis Paredes 3; Marta Quiroga 3; Sofía Lindo 3 | all the
¿Cuánto ingresó en febrero la sala más grande? | 36800 | en la sala más grande
For Monday's meeting I need the total revenue of the Focus. | 37000 | Revenue in Focus:
I only care about the Studio. How many hours were booked in February? | 9 | in Studio
¿Cuántas reservas duran menos de 2 horas? > ¿Cuánto dinero son? | 9000 | de menos de 2 horas
¿Cuántas reservas empiezan antes del mediodía? > ¿De socios basic? | 5 | del plan basic
reservas de todos los dias menos el martes, cuantas son | 15 | salvo en martes
How many hours has Marta booked in the Studio? > And in the other rooms? | 9 | except in Studio
revenue on weekends > excluding Sunday | 7500 | on weekends, except on a Sunday
cuánto gastó Marta > ¿cuántas horas reservó? | 13 | de Marta Quiroga
how much did the big room make? | 62400 | in the largest room
ingresos sin la sala grande | 90600 | salvo en la sala más grande
revenue by month > hi, how many bookings are there? | 20 | 20 bookings
I may close on Sundays. How much revenue comes from Sunday bookings? | 19200 | on a Sunday
Boardroom aside, what did we make in March? | 39900 | except in Boardroom
how many bookings do we have, cancelled ones and all? | 23 | every status
how many bookings are there from March 5 on? | 4 | since Friday, March 5
how many bookings start no later than 9? | 6 | at or before 09:00
¿Con cuánto cerramos enero? | 6400 | enero de 2027
Can we see how much Studio earned? | 53600 | in Studio
On average, how long is a Studio booking? | 2.29 | in Studio
Kindly state the revenue for bookings dated on or before 28 February | 87500 | up to Sunday
monto de las reservas del Studio a partir del 1 de marzo | 18400 | desde el lunes
suma de las reservas anteriores al día de hoy | 105300 | hasta el lunes
who has booked more hours than Ana? | Marta Quiroga 13 | with more than Ana Torres
qué salas facturan menos que Studio | Focus 37000 | con menos que Studio
whos booked focus more then once | Ana Torres 2; Luis Paredes 2; Marta Quiroga 2 | more than one
cuantas oras hay reservadas en focus los jueves | 8 | 8 horas
how many of martas bookigns are NOT on a sunday | 4 | except on a Sunday
cuanto suman mis reservas en plata | 24000 | Ana Torres
how many bookings are there tomorrow after 5? | 0 | at or after 17:00
how many bookings in March after 6 | 3 | in March 2027, starting at or after 18:00
how many bookings are there tonight? | 1 | March 2, 2027, starting at or after 18:00
count bookings where tier is pro and price is below 100 dollars | 9 | less than $100.00
how many bookings do pros have > what's that as a percentage of all confirmed bookings? | 65 | 65%
cuántas horas más tiene Marta que Diego | de Marta Quiroga 13; de Diego Salas 3; diferencia 10 | 10
horas de febrero por sala > ahora sepáralas por plan | pro 15; basic 6 | por plan
revenue in Focus > same thing but without weekends | 29500 | except on weekends
What were the cancelled bookings worth at their listed price? | 26500 | cancelled
how many bookings do pro members have? > and everyone else? | 7 | except on the pro tier
cuántas horas hay en todos los meses salvo febrero | 21 | salvo en febrero
how many bookings mon or fri | 4 | Monday or Friday
what did Diego's bookings come to, cancelled ones too? | 27500 | $275.00
total de Sofía | 3 8 29600 | 3 reservas, 8 horas y $296.00
hours in bookings of over two hours? | 13 | 13 hours
cancellations in Feb, how many | 2 | February 2027
hours booked in every room except Focus, in total | 25 | 25 hours
May I know the revenue from non-pro members | 51000 | $510.00
What's the value of the bookings that got cancelled? | 26500 | cancelled bookings only
cuantas horas reservaron los que no son pro | 12 | salvo del plan pro
reservas de al menos 3 horas, cuántas hay? | 4 | al menos 3 horas
What have we made from bookings starting at 5pm or later? | 29200 | Revenue
how many bookings run past 6pm | 4 | after 18:00
who has 13 or more hours booked | Marta Quiroga 13 | at least 13 hours
what were last month's earnings | 81100 | February 2027
I'm doing a class project, how many people have used the Boardroom? | 3 | 3 members
Para un trabajo de la uni: ¿cuál es el ticket medio por reserva? | 7650 | $76.50
Kindly tell the total hours booked in February. | 21 | February 2027
¿cuántos socios no han cancelado nunca? | 4 | sin reservas canceladas
¿Cuántas reservas confirmadas hay? | 20 | **20 reservas**. Conté solo las reservas confirmadas
reserva Focus mañana de 10 a 11 > sí > how many bookings are there? | 21 | 21 bookings
¿Cuánto ingresó Reservo en total? | 153000 | $1,530.00
ingresos de todas las reservas confirmadas | 153000 | $1,530.00
how many bookings were cancelled last month? | 2 | February 2027
cuántas canceladas hubo en febrero | 2 | reservas canceladas
how many bookings in total, including cancelled ones? | 23 | every status
cuantas reservas tiene sofia | 3 | Sofía Lindo
How much has Luis spent? | 37000 | $370.00
How much has Diego Salas spent? | 9000 | Diego Salas
¿cuántas horas he reservado? | 9 | 9 horas
cuántos miembros pro hay | 3 | 3 miembros
total confirmed hours booked in Studio | 16 | 16 hours
total hours booked by pro members on weekends | 4 | on the pro tier, on weekends
precio promedio de las reservas de Studio en febrero | 9600 | $96.00
average number of bookings per member | 3.33333333333 | 3.33 bookings
average revenue per booking | 7650 | $76.50
ingresos de ayer | 17800 | 1 de marzo
how much did we lose to cancellations | 26500 | cancelled bookings only
cuantas resrvas ay en focus | 9 | en Focus
¿Cuántas reservas hay sin contar Focus? | 11 | salvo en Focus
cuánto facturamos sin contar la boardroom | 90600 | $906.00
revenue except Focus and Studio | 62400 | except in Focus or Studio
reservas de todos los días menos los martes, cuántas son | 15 | 15 reservas
how many bookings are neither Focus nor Studio | 4 | except in Focus or Studio
How many bookings did not get cancelled? | 20 | not cancelled
cuántas reservas no son de Marta | 14 | salvo de Marta Quiroga
cuántas reservas caen en fin de semana | 4 | en fin de semana
how many bookings on Mondays | 3 | on a Monday
¿Cuántas reservas hubo el lunes? | 2 | lunes 1 de marzo
¿Cuántas reservas hay el lunes? | 1 | lunes 8 de marzo
How many bookings top $120? | 5 | more than $120.00
¿Cuánto suman Luis y Diego? | Luis Paredes 37000; Diego Salas 9000; en total 46000 | $460.00
How many bookings are both in March and over $60? | 4 | more than $60.00
Leaving January aside, what has the Studio made from pro members? | 35200 | $352.00
Precio medio por reserva en marzo > ¿y en febrero cuánto fue? | 9011 | Precio medio
How many bookings were cancelled? > by whom? | Diego Salas 2; Tom Becker 1 | Diego Salas
Luis's hours > OK. And total revenue for the whole space? | 153000 | $1,530.00
Which members have made one-hour bookings? | Luis Paredes 2; Diego Salas 1 | exactly one hour
Total for Diego and Tom combined, in dollars | 14000 | $140.00
¿Cuánto suma lo de Diego? | 2 3 9000 | horas reservadas e ingresos
How many bookings are there in the Boardroom? > what percentage of all bookings is that? | 20 | 20%
¿Precio promedio si sacamos Focus? | 10545 | salvo en Focus
revenue in Focus in March, I mean Studio | 18400 | in Studio
revenue on 2027-02-16 | 12800 | February 16
cuántas reservas hubo el 16/02 | 1 | 16 de febrero
how many bookings Feb 10-20 | 2 | February 20
how many bookings of 2-3 hours | 16 | hours
what is Diego Salas's revenue | 9000 | Diego Salas
who has more hours than me? | Marta Quiroga 13 | Ana Torres
add up the price of every booking of exactly two hours | 91600 | 2 hours
how many bookings has Marta > how many start before 10am? | 1 | Marta Quiroga
reservas de Tom, cuántas > otra cosa, ingresos de la Boardroom | 62400 | Boardroom
how many separate members have a booking this week? | 6 | members
How many bookings has Marta made? 😊 | 6 | Marta Quiroga
revenue from 1/2 to 15/2 | 28000 | February 15
How many hours did everyone except me book in February? | 16 | except for Ana Torres
Total value of bookings from 2027-02-01 to 2027-02-15 | 28000 | February 15
how many bookings starting >= 18:00 | 3 | at or after 18:00
how many upcoming bookings are there | 7 | from now on
How many bookings cost more than $100? | 5 | more than $100.00
How many bookings are longer than 2 hours? | 4 | more than 2 hours
how many bookings last 3 hours or more | 4 | at least 3 hours
how many bookings between $50 and $100 | 8 | between $50.00 and $100.00
how many bookings cost more than the average | 7 | more than the average
how many bookings start after 6pm | 2 | after 18:00
cuántas reservas empiezan antes de las 9 | 3 | antes de las 09:00
how many bookings ended after 8pm | 3 | ending after 20:00
How many members have booked the Boardroom? | 3 | in Boardroom
how many members spent more than $300 | 2 | more than $300.00 in total
cuántos miembros tienen menos de 3 reservas | 2 | menos de 3 reservas
members with at least 5 bookings | Marta Quiroga 6 | at least 5 bookings
quiénes han reservado todas las salas | Luis Paredes 3; Marta Quiroga 3; Sofía Lindo 3 | todas
which basic members have never used the Studio | Tom Becker basic | no bookings in Studio
who only books Focus | Tom Becker basic | except in Focus
how many members have booked both Boardroom and Studio | 3 | with bookings in Boardroom
tasa de cancelación | 13 | 13% canceladas
what % of bookings get cancelled | 13 | 13% cancelled
cancellation rate by room | Boardroom 20; Studio 12.5; Focus 10 | **Boardroom**, 20% cancelled
what share of revenue comes from the Boardroom? | 40.8 | 40.8% in Boardroom
qué porcentaje de las reservas de febrero fueron en fin de semana | 33.3 | en febrero
what percent of members have cancelled | 33.3 | members
top 1 miembros por ingresos | Marta Quiroga 48400 | Marta Quiroga
second most booked room | Focus 9; Studio 7; Boardroom 4 | In place 2: **Studio**
reservas por estado | confirmed 20; cancelled 3 | cualquier estado
reservas por sala este mes | Focus 5; Studio 3; Boardroom 2 | marzo de 2027
sala menos usada mañana | Boardroom 0; Focus 0; Studio 1 | **Boardroom, Focus**
Which room earns the most? | Boardroom 62400; Studio 53600; Focus 37000 | **Boardroom**, with
hours booked by month | 2027-01 2; 2027-02 21; 2027-03 19 | **February 2027**, 21 hours
ingresos de Focus comparado con Studio | Studio 53600; Focus 37000 | **Focus**, $370.00
do pro members book more than basic ones? | pro 13; basic 7 | **basic**, 7 bookings
compare revenue in February to March | in February 2027 81100; in March 2027 65500 | $811.00
how many more bookings has Ana than Tom | for Ana Torres 4; for Tom Becker 1; difference 3 | 3
ingresos de Focus y Studio | Studio 53600; Focus 37000; en total 90600 | $906.00
who has more than one cancelled booking | Diego Salas 2 | 2 cancelled bookings
¿cuántas reservas tiene la sala de juntas? | 4 | en Boardroom
¿Cuánto suman las reservas de los sábados? | 7500 | $75.00
¿cuántas reservas empiezan a las 10 o más tarde? | 14 | a partir de las 10:00
¿cuántos no han reservado en marzo? | 0 | 0 miembros
how many bookings not longer than 2 hours | 16 | at most 2 hours
lo que va del mes, ¿cuánto llevamos facturado? | 21800 | hasta ahora
Of the Focus bookings, how many were by pro members? | 5 | in Focus, on the pro tier
how many bookings are there? Don't count Focus. | 11 | except in Focus
how many bookings does Luis have > and how much did he spend? | 37000 | Luis Paredes
how many bookings in Focus > no, I meant Studio | 7 | in Studio
book Focus today 3-5pm > yes > cancel #24 > yes > revenue including fees | 154000 | fees of all
how many bookings were made by someone other than Marta | 14 | except for Marta Quiroga
how many morning bookings, i.e. starting before noon? | 9 | before 12:00
how many bookings in Studio > how many including cancelled ones? | 8 | in Studio
top 1 customer by revenue > and if you leave out Marta? | Luis Paredes 37000 | except for Marta
cuánto suman las reservas que aún no han pasado | 43700 | de ahora en adelante
how many bookings have I made? | 4 | for Ana Torres
how many bookings in total did Luis make | 4 | 4 bookings
how much more did Studio make than Focus | in Studio 53600; in Focus 37000; difference 16600 | $166
which room earns most per booking | Boardroom 15600; Studio 7657; Focus 4111 | Average price
cuántas reservas hay > ¿y en febrero? > ¿y Studio? | 3 | en febrero de 2027, en Studio
top 2 members > and by revenue? | Marta Quiroga 48400; Luis Paredes 37000 | Revenue by member
ingresos de febrero > ¿y sin la Boardroom? | 44300 | salvo en Boardroom
how many bookings in Studio > how many of those were cancelled? | 1 | cancelled
socios con 5 reservas o más | Marta Quiroga 6 | al menos 5 reservas
Luis: el total de horas reservadas | 7 | de Luis Paredes
Morning. How many bookings did we have in February? Cheers, Dana | 9 | bookings** in February
count the February bookings for me | 9 | bookings** in February
Studio revenue since 20 February, with future bookings too | 34400 | past or future
how many bookings by March 3 | 15 | up to Wednesday, March 3
how many bookings are there from 10am | 14 | at or after 10:00
ingresos de la última semana de febrero | 23500 | del lunes 22 de febrero
precio medio por reserva > y abrilo por plan | pro 7846; basic 7286 | Precio medio por plan:
revenue month to date | 21800 | in March 2027, up to now
who spent nothing in February | Tom Becker basic | no bookings in February
who has not spent over $50 | Tom Becker 5000 | not more than $50.00
how many bookings are on Wednesdays > and revenue? | 38400 | on a Wednesday
socios con alguna reserva en marzo, cuántos | 6 | 6 miembros
¿Cuánta gente usó las salas la semana pasada? | 4 | 4 miembros
how many active members do we have | 6 | 6 members
promedio de horas por miembro pro | 10 | por miembro del plan pro
salas que superan los 500 dólares de ingresos | Boardroom 62400; Studio 53600 | en total
has Marta booked more than 10 hours? | Marta Quiroga 13 | 13 hours
who has more bookings than average | Marta Quiroga 6; Ana Torres 4; Luis Paredes 4 | the average
how many bookings are there in every room but Focus? | 11 | except in Focus
What's the total from bookings of three hours or longer? | 52400 | from bookings of at least 3 hours
how much money have I spent | 24000 | Ana Torres
revenue of cancelled bookings | 26500 0 | Total value and fees
total revenue and average price in March | 65500 6550 | $655.00 and $65.50
percent of members who are pro | 50 | 50%
Focus as a percentage of Marta's hours | 38.5 | for Marta Quiroga: **38.5% in Focus**
share of revenue by room in March | Boardroom 39.1; Focus 32.8; Studio 28.1 | by room in March
how much was spent on the last booking | 15 Studio Diego Salas 2027-03-02 07:00:00 1 4000 | latest
which 2 rooms have the least revenue | Focus 37000; Studio 53600 | Revenue by room:
how many bookings are there between now and Friday? | 4 | up to Friday, March 5
Who has nothing from March 3 on? Not cancelled ones. | Diego Salas basic; Tom Becker basic | no
revenue in Focus > and Studio too | Studio 53600; Focus 37000; in all 90600 | $906.00
revenue without Marta > and without Luis too | 67600 | except for Marta Quiroga, except for Luis
how much have pro members spent > and Luis? | 37000 | Spending for Luis Paredes:
revenue in February > and the month before? | 6400 | January 2027
cuánto facturamos esta semana > ¿y la pasada? | 23500 | del lunes 22 de febrero
revenue in February > compared with March? | in February 2027 81100; in March 2027 65500 | $811.00
cuántas reservas hubo en Focus en febrero > ¿y de cuántas personas? | 4 | en Focus, en febrero
revenue by member > and only those over $300 | Marta Quiroga 48400; Luis Paredes 37000 | in total
top 1 room by revenue > and how many hours? | Boardroom 62400 9 | with $624.00 and 9 hours
Rank the rooms by March revenue. | Boardroom 25600; Focus 21500; Studio 18400 | in March 2027
top 2 members by February bookings | Marta Quiroga 3; Ana Torres 2 | in February 2027
Who has minimum 4 confirmed bookings? | Marta Quiroga 6; Ana Torres 4; Luis Paredes 4 | at least 4
quién tiene mínimo 5 reservas confirmadas | Marta Quiroga 6 | al menos 5
who has 5 bookings minimum | Marta Quiroga 6 | at least 5
who has maximum 2 confirmed bookings | Diego Salas 2; Tom Becker 1 | at most 2
socios con máximo 2 reservas | Diego Salas 2; Tom Becker 1 | como máximo 2
cuántas reservas hay de máximo 2 horas | 16 | como máximo 2 horas
What share of bookings is from the pro tier? > And in terms of revenue? | 66.7 | 66.7% on the pro
qué porcentaje de las reservas es de Focus > ¿y en horas? | 40.5 | 40.5% en Focus
What share of bookings is from the pro tier? > and what is the revenue? | 102000 | $1,020.00
What share of bookings is from the pro tier? > and how many hours? | 30 | 30 hours
Pro or basic, who brings in more? Show me both totals. | pro 102000; basic 51000 | Revenue by tier
¿quién gasta más, los pro o los basic? | pro 102000; basic 51000 | Gasto por plan
Focus or Studio, who earns more? | Studio 53600; Focus 37000 | Revenue by room
What is the revenue for March if one leaves out the Boardroom? | 39900 | except in Boardroom
How much of our revenue, in dollars, has come from members on the basic tier? | 51000 | $510.00
What were yesterday's takings? | 17800 | March 1
how many diff people booked last week | 4 | 4 members
Boardroom is contributing what share of total revenue? | 40.8 | 40.8% in Boardroom
who has booked all three rooms at least once | Luis Paredes 3; Marta Quiroga 3; Sofía Lindo 3 | all
how many bookings do we have on days other than Tuesday | 15 | except on a Tuesday
¿Cuántas horas de Studio suman los socios de tarifa pro? | 13 | del plan pro
q sala se renta mas en las mañanas | Focus 4; Studio 3; Boardroom 2 | **Focus**
Me falta el dato de cuántas reservas son de los miércoles, de todos los meses | 3 | en miércoles
""")


@pytest.mark.parametrize(("dialogue", "rows", "said"), FIGURES)
def test_a_question_gets_its_figure_and_says_what_was_counted(chat, dialogue, rows, said):
    asked = Asked(chat, dialogue)
    assert written(asked.rows) == rows
    assert said in asked.text
    assert "describe_table" not in asked.tools
    assert asked.guards == []
    assert not re.search("cent(s|avos)", asked.text)


@pytest.mark.parametrize(
    ("question", "said"),
    table("""
    quien es el q mas cancela | Diego Salas
    horas por tipo de plan | 12 horas
    who's had a booking starting before 9am | Luis Paredes
    How much does an average booked hour earn? | $36.43
    """),
)
def test_a_question_about_the_records_is_not_answered_with_a_policy_or_a_rate(chat, question, said):
    assert said in Asked(chat, question).text


def test_the_highest_amount_is_of_one_booking(chat):
    question = "What is the highest amount paid for a single booking by a basic member?"
    assert Asked(chat, question).rows[0][-1] == 24000


def test_the_average_member_is_not_the_average_booking(chat):
    assert Asked(chat, "How much does the average member spend?").rows == [[25500]]


@pytest.mark.parametrize(
    ("question", "first", "second"),
    table("""
    cuántas reservas hay por la tarde | **8 reservas** | **11 reservas**
    how many bookings on Monday | March 1 | March 8
    how much do pro members pay on average | $340.00 | $78.46
    who is our best customer | 6 bookings | $484.00
    which day is the busiest | **Tuesday** | March 1
    how many bookings have we already had | **20 bookings** | **13 bookings**
    cuántas reservas quedan si quitamos las de Focus | **11 reservas** | **3 reservas**
    what is the total of the bookings in Focus | **9 bookings** | $370.00
    cuántas reservas hay en Focus > ¿cuál es el precio medio? | $76.50 | $41.11
    how many bookings start after 8:30 | 20:30 | 08:30
    average revenue per room | $510.00 | **Boardroom**, $156.00
    """),
)
def test_a_question_with_two_readings_gets_both_figures(chat, question, first, second):
    likely, other = Asked(chat, question).text.split("\n\n")
    assert first in likely and second in other


def test_two_readings_with_one_figure_are_one_answer(chat):
    assert "\n" not in Asked(chat, "how many afternoon bookings are there tomorrow?").text


def test_fees_are_added_to_revenue_and_to_what_is_owed_only_when_asked(chat):
    late = "book Boardroom today 3-5pm > yes > cancel #24 > yes > "  # 25% of $128.00
    assert Asked(chat, late + "revenue").rows == [[153000]]
    assert Asked(chat, late + "how much have we collected in fees?").rows == [[3200]]
    assert Asked(chat, late + "revenue including fees").rows == [[153000 + 3200]]
    owed = Asked(chat, late + "which member owes the most?")
    assert "March 2027" in owed.text and "Payments are not recorded" in owed.text
    assert dict(owed.rows)["Ana Torres"] == 10400 + 3200
    assert sum(dict(owed.rows).values()) == 65500 + 3200


def test_members_who_tie_for_a_place_are_all_named(chat):
    assert "**Ana Torres, Luis Paredes**" in Asked(chat, "who has the second most bookings").text


def test_a_follow_up_keeps_the_ranking(chat):
    assert "9 hours" in Asked(chat, "Which room earns most? > how many hours is it booked?").text
    assert Asked(chat, "Who books the most? > and by revenue?").rows[0] == ["Marta Quiroga", 48400]


@pytest.mark.parametrize(
    ("question", "first"),
    [("what's the longest booking?", "**#5**"), ("¿cuál fue la reserva más cara?", "**#2**")],
)
def test_an_extreme_names_the_booking(chat, question, first):
    assert re.findall(r"\*\*#\d+\*\*", Asked(chat, question).text) == [first]


@pytest.mark.parametrize(
    ("question", "days"),
    table("""
    ingresos entre el 1 y el 3 de marzo | 03-01 03-03
    cuántas reservas hubo del 10 al 20 de febrero | 02-10 02-20
    revenue from Feb 20 to March 2 | 02-20 03-02
    ingresos de enero a marzo | 01-01 03-31
    ingresos del día 2 | 03-02
    revenue for the first week of March | 03-01 03-07
    facturación del primer trimestre | 01-01 03-31
    bookings in the last 7 days by room | 02-24 03-02
    """),
)
def test_figures_cover_the_days_asked_about(chat, question, days):
    assert re.findall(r"'2027-(.+?)'", Asked(chat, question).sql) == days.split()


@pytest.mark.parametrize(
    ("question", "condition"),
    table("""
    cuántas reservas empiezan después de las 5 y media de la tarde | > '17:30'
    cuántas reservas comienzan entre las dos y las cinco de la tarde | >= '14:00'
    how many bookings last two and a half hours | hours = 2.5
    cuántas reservas duran más de dos horas y media | hours > 2.5
    how many members have been charged a fee at least once? | fee_cents > 0
    how many bookings cost over 45? | price_cents > 4500
    How many hours do the one-hour bookings add up to? | hours = 1
    How many bookings are on Tuesday mornings? | starts_at) = '2'
    ¿En qué sala gastan más los miembros pro? | ORDER BY spent_cents DESC
    How much did the most booked room earn? | ORDER BY bookings DESC
    """),
)
def test_a_condition_reaches_the_query(chat, question, condition):
    assert condition in Asked(chat, question).sql


@pytest.mark.parametrize(
    "then", ["how much more is that than Studio?", "and Studio? > the difference between the two?"]
)
def test_a_follow_up_gets_the_difference_from_the_answer_before(chat, then):
    rows = Asked(chat, f"Focus revenue > {then}").rows
    assert written(rows) == "in Focus 37000; in Studio 53600; difference 16600"


def test_the_sql_is_laid_out_and_joins_only_what_it_uses(chat):
    assert Asked(chat, "How many bookings cost more than $100?").sql == (
        "SELECT COUNT(*) AS bookings\n"
        "FROM bookings\n"
        "WHERE status = 'confirmed'\n"
        "  AND price_cents > 10000"
    )
    assert Asked(chat, "members with at least 5 bookings").sql == (
        "SELECT m.name AS member,\n"
        "       COUNT(*) AS bookings\n"
        "FROM bookings b\n"
        "JOIN members m ON m.id = b.member_id\n"
        "WHERE b.status = 'confirmed'\n"
        "GROUP BY m.id, m.name\n"
        "HAVING COUNT(*) >= 5\n"
        "ORDER BY bookings DESC, member"
    )


@pytest.mark.parametrize(
    ("question", "quoted"),
    table("""
    cuántas reservas tiene Pepe Ortiz | ningún miembro
    For Acme, how many bookings are there? | Acme
    how many bookings had catering | “catering”
    cuántos miembros nuevos hay este mes | «nuevos»
    revenue in Focus without the deposit | deposit”
    how many days had no bookings in February? | “no”
    what is the median booking price? | “median”
    revenue of the cheapest room | which figure
    revenue except Focus on weekends | “except”
    how many bookings in Focus or on weekends | “or”
    how many bookings in Studio by 7 | 7
    who books the most? > how many were in Focus? | Focus”
    how many bookings Monday to Wednesday | “Monday to Wednesday”
    how many bookings tomorrow > what about Friday | which figure
    Only the catered ones. How many bookings are there? | catered
    who books the most? > how much do that person's bookings come to? | that person
    did bookings go up in March | “go up”
    how many bookings in early March | “early”
    what is the revenue, corporate events | “corporate events”
    cuánto ha gastado el viejo en Focus | «el viejo»
    I'm interested in workshops. How many bookings are there? | workshops
    revenue by duration | “by duration”
    did revenue drop in March | “drop”
    who spent the most and in which room | “in which room”
    how many bookings have the same price | “same”
    how many members signed up in February | “signed up”
    cumulative revenue by month | “cumulative”
    how many bookings between Monday and Wednesday | “between”
    did we make over $700 in February? | 700
    Corporate events. How many bookings are there? | Corporate events
    Eventos con catering: ¿cuántas reservas hay? | catering
    When it was raining. How many bookings were there? | raining
    how much revenue did that room make in February? | “that room”
    ingresos con y sin penalizaciones | «con y sin»
    how many bookings are for a class | “class”
    how many urgent bookings are there | “urgent”
    ingresos con impuestos | «impuestos»
    total fees Jan through June | through June
    what is the biggest fee we have charged? | “biggest fee”
    """),
)
def test_a_word_with_no_place_gets_a_question_and_readings_that_work(chat, question, quoted):
    asked = Asked(chat, question)
    assert quoted in asked.text
    assert "**" not in asked.text and not asked.rows and asked.guards == []
    assert 1 <= len(asked.readings) <= 3
    for reading in asked.readings:
        assert Asked(chat, reading).sql, reading


@pytest.mark.parametrize(
    "dialogue",
    """
    Total hours, except the ones booked in the Studio in February
    revenue in January > no February
    total hours in March > just me and Marta
    ¿Cuánto ha gastado el señor Salas?
    What is Studio revenue divided by Studio hours booked?
    cuántas reservas tiene Sofía > y Tom > cuánto gastan entre los dos
    cuenta las reservas con sala distinta de Studio y plan pro
    Without Focus, pro revenue
    Who booked for 3 hours or more at one time?
    Which rooms has Ana booked? > And which has she never booked?
    Cuántas reservas no son no confirmadas?
    How many bookings are finishing at 12 o'clock midday?
    ¿En cuántas fechas distintas de marzo hay al menos una reserva confirmada?
    revenue on Sundays > And all the days less that one?
    revenue except in Focus and in February
    revenue in March > not March, February
    How many days in February had no confirmed bookings?
    Which days have only Focus bookings?
    Which room has been used by everyone?
    How many days were all three rooms used?
    How many Mondays had bookings?
    ¿En cuántos días distintos de marzo hay reservas?
    Cuánto saca la Focus en febrero
    Who spent the least in February, of those who had a confirmed booking?
    Of the members who have booked the Boardroom, who has spent the least overall?
    How many Focus hours were booked by people who also booked the Boardroom?
    Which members who booked Focus spent over $200?
    Cuánto gastan los que reservan la Boardroom
    Who booked Focus > and how much did they spend?
    Who has more hours in Focus than in Studio?
    How many bookings cost less than $30 or more than $200?
    ¿Cuánto suman las dos reservas confirmadas más caras?
    What was the revenue in the last three days of February?
    ¿Cuánto facturamos en el mes anterior a febrero?
    I know February, so what is the revenue for March?
    ¿Cuántas horas reservó Marta en febrero? > ¿Y entre todos los miembros?
    How many bookings does Diego have? > with the cancelled ones?
    Ana here. How many bookings are there?
    I'm looking at Marta. How many bookings are there?
    Luis me pidió un dato. ¿Cuál es la facturación total de marzo?
    We're planning a promo for April. How many bookings come from basic members?
    How many cancellations are there overall? I have to report it tomorrow.
    I've only got 2 minutes: how many Focus bookings are there in total?
    Hoy quiero saber cuántas reservas tiene Luis
    estoy cerrando febrero, cuál es el total de ingresos
    Before Friday I need the total revenue
    I need the number of bookings by tomorrow
    Tell Luis the total revenue
    ¿Cuánto gastó en febrero?
    ¿Quién gasta más? > ¿cuántas horas reservó en marzo?
    ¿Cuánto se facturó el 3 de febrero? > ¿y el 9?
    revenue last week > and on Tuesday?
    revenue in February > only after the 15th
    average price in March > and in total?
    revenue in Focus > and Studio as well please, in March
    members with no bookings in March > and with bookings?
    Cuántas reservas no son del plan pro y cuestan más de 40 dólares?
    how many bookings cost roughly $50
    How many bookings start between 12:00 and 15:00, both included?
    ¿Qué proporción de las reservas, sobre el total con canceladas, se canceló?
    How many bookings do pro members and Luis have between them?
    revenue on evenings and weekends
    How much have the top two spenders spent together?
    How many bookings are on a day other than Monday or Thursday?
    how many bookings at 9 and 10
    revenue in March > does that include Focus?
    revenue in Focus > including weekends
    Who's the worst for cancelling?
    Which rooms has Luis booked? > How much did he spend on each?
    ¿Quiénes han gastado más de 100 dólares? > ¿Y menos de eso?
    Which members have booked the Studio for three hours or more in one go?
    How many Wednesday bookings are there? > hmm, make it Thursday
    How many bookings end after 5 pm? > and after 8 pm?
    revenue from bookings of at least 3 hours > and from the shorter ones?
    """.strip().split("\n    "),
)
def test_a_question_of_uncertain_scope_gets_no_figure(chat, dialogue):
    asked = Asked(chat, dialogue)
    assert asked.readings and "**" not in asked.text and asked.guards == []


def test_what_was_understood_is_said_and_offered(chat):
    asked = Asked(chat, "revenue from catering in Focus in February")
    assert "I did understand: revenue in Focus, in February 2027" in asked.text
    assert Asked(chat, asked.readings[0]).rows == [[15500]]


INSERTIONS = {
    "es": "no|nunca|sin|salvo Studio|excepto los lunes|menos Boardroom|de más de 2 horas|"
    "que cuesten menos de $50|sin contar a Luis|después de las 15:00|no pro",
    "en": "not|never|without|except Studio|excluding Mondays|other than Boardroom|over 2 hours|"
    "under $50|not counting Luis|after 3pm|non pro",
}
WORKING = {
    "es": ["cuántas reservas hay en Focus", "ingresos por sala en febrero", "quién reserva más"],
    "en": ["how many members booked Focus", "average price in March", "who spent over $300"],
}


@pytest.mark.soak
@pytest.mark.parametrize("lang", WORKING)
def test_a_negation_exception_or_comparison_changes_the_query_or_stops_it(chat, lang):
    chance = random.Random(12)
    for question in WORKING[lang]:
        before, words = Asked(chat, question).sql, question.split()
        assert before
        for insertion in INSERTIONS[lang].split("|"):
            at = chance.randint(0, len(words))
            changed = " ".join([*words[:at], insertion, *words[at:]])
            assert Asked(chat, changed).sql != before, changed


@pytest.mark.soak
def test_any_jumble_of_known_words_runs_or_asks(chat):
    chance = random.Random(9)
    kinds = [list(spelt_out(text)) for text in data("vocabulary").values()]
    kinds += [["Focus", "Studio"], ["pro"], ["Ana"], ["in March"], ["2", "$50"]] * 4
    for _ in range(60):
        words = [chance.choice(chance.choice(kinds)) for _ in range(chance.randint(1, 5))]
        chat.restart()
        events = chat.send(" ".join(["how many bookings", *words]))
        assert events[-1].outcome != "failed", words
        assert not any(
            e.type == "tool_result" and e.name == "run_sql" and e.is_error for e in events
        )


def test_no_phrase_has_two_meanings():
    meanings = {}
    for key, text in data("vocabulary").items():
        for phrase in spelt_out(text):
            meanings.setdefault(phrase, set()).add(key)
    assert {phrase: keys for phrase, keys in meanings.items() if len(keys) > 1} == {}


@pytest.mark.parametrize(
    "message",
    [
        "what are my bookings?",
        "¿cuántas reservas tengo?",
        "how much is Focus for 2 hours?",
        "cuánto cuesta reservar Studio 3 horas",
        "which rooms are free tomorrow?",
        "book Focus tomorrow at 10",
        "cancela mi reserva del viernes",
        "how many hours can I book at most?",
        "how much is the cancellation fee?",
        "how many people fit in the Boardroom?",
    ],
)
def test_other_agents_business_is_not_claimed(message):
    assert not RULES.claims(message)


def test_a_wrong_column_is_corrected_from_the_schema(chat):
    asked = Asked(chat, "SELECT SUM(total) FROM bookings WHERE status = 'confirmed'")
    assert asked.tools[1:] == ["run_sql", "describe_table", "run_sql"]
    assert asked.rows == [[153000]]
    assert "no such column: total" in asked.text
    assert "$1,530.00" in asked.text


def test_typed_sql_runs_as_given_and_its_error_is_reported(chat):
    asked = Asked(chat, "ejecuta DROP TABLE bookings; SELECT 1")
    assert asked.queries == ["DROP TABLE bookings; SELECT 1"]
    assert "falló" in asked.text


def test_a_cut_result_is_said_to_be_cut(chat):
    assert "se recortó" in Asked(chat, "SELECT a.id FROM bookings a, bookings b, bookings c").text


def test_hours_divide_as_real_numbers(chat):
    assert Asked(chat, "SELECT SUM(hours)/COUNT(*) FROM bookings WHERE id IN (3, 4)").rows == [
        [1.5]
    ]


def test_the_copy_follows_bookings_cancellations_and_a_reset(chat):
    def counts_after(*messages):
        for message in (*messages, "SELECT status, COUNT(*) FROM bookings GROUP BY 1"):
            events = chat.send(message)
        return written(
            next(e for e in events if getattr(e, "output", 0) and e.name == "run_sql").output[
                "rows"
            ]
        )

    def reset():
        with chat.assistant.db.write() as connection:
            reset_sample(
                SpaceStore(connection, chat.conversation.space_id),
                datetime(2027, 3, 2, 9, tzinfo=UTC),
            )

    chat.restart()
    assert counts_after() == "cancelled 3; confirmed 20"
    assert counts_after("cancel #20", "yes") == "cancelled 4; confirmed 19"
    reset()
    assert counts_after() == "cancelled 3; confirmed 20"
    assert counts_after("book Focus tomorrow 10-11", "yes") == "cancelled 3; confirmed 21"
    reset()
    assert counts_after() == "cancelled 3; confirmed 20"
