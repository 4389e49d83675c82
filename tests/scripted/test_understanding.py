"""Every word counts. It is Wednesday 4 March; Ana has #20 on Saturday and #22 on Tuesday."""

import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from reservo.language.questions import asks_something_else
from reservo.scripted.voice import phrases
from tests.effort import examples

CARD = "Book Studio on Friday 2-4pm"
SATURDAY = "cancel #20 Focus 03-07T10:00 2h"
TUESDAY = "cancel #22 Studio 03-10T15:00 2h"
MONDAYS = "Book Focus every Monday for two weeks 9-10am > yes"
TWO_DAYS = "Book Focus Monday and Thursday 10-12"
SERIES = "Book Focus every Monday 10-12 for three weeks"
MONDAY = "book Focus 03-09T10:00 2h"

PROPOSALS = {
    "Cancel both my bookings > actually spare the Tuesday one": SATURDAY,
    "book focus thurs 8-9am and studio fri 5-6pm > make the studio 2 hours": (
        "book Focus 03-05T08:00 1h; book Studio 03-06T17:00 2h"
    ),
    "Move my Saturday booking to Monday 08h00": "move #20 Focus 03-09T08:00 2h",
    "Move booking 20 to 17h00": "move #20 Focus 03-07T17:00 2h",
    "Get rid of whichever one is on Tuesday. Saturday stays.": TUESDAY,
    "Cancel 20. Book Studio Friday 10-12.": f"{SATURDAY}; book Studio 03-06T10:00 2h",
    "recórreme la del martes una hora más tarde > no, que sean dos horas más tarde": (
        "move #22 Studio 03-10T17:00 2h"
    ),
    "cancel #20 > no, wrong one > 22": TUESDAY,
    "Studio > This Friday, 8 AM > Until 12 noon": "book Studio 03-06T08:00 4h",
    "¿me pilláis la Boardroom el lunes de una a tres?": "book Boardroom 03-09T13:00 2h",
    f"{CARD} > yes > shoot wrong day can u make it sunday": "move #24 Studio 03-08T14:00 2h",
    "¿qué tengo el sábado? > es muy chiquita, cámbiamela para la studio": (
        "move #20 Studio 03-07T10:00 2h"
    ),
    "I need the Boardroom next week > Thursday > 9 to 11am": "book Boardroom 03-12T09:00 2h",
    "Book Focus on Monday by 9am for one hour": "book Focus 03-09T09:00 1h",
    "Boardroom on 16.03. from 14 to 17": "book Boardroom 03-16T14:00 3h",
    "Focus tomorrow > 11 for an hour": "book Focus 03-05T11:00 1h",
    "Please move booking 20 to 15:00.": "move #20 Focus 03-07T15:00 2h",
    "Mueve la 20 a las 4 pm": "move #20 Focus 03-07T16:00 2h",
    f"{CARD} > That is fine except we will need it until 5": "book Studio 03-06T14:00 3h",
    f"{CARD} > déjalo en dos y media": "book Studio 03-06T14:00 2.5h",
    f"{CARD} > ¿y si mejor en el Boardroom el domingo?": "book Boardroom 03-08T14:00 2h",
    "Book Boardroom on Friday 2-4pm > the middle sized one, with six chairs": (
        "book Studio 03-06T14:00 2h"
    ),
    "Move Saturday's to 8am and Tuesday's to 1pm > Tuesday's at 2pm": (
        "move #20 Focus 03-07T08:00 2h; move #22 Studio 03-10T14:00 2h"
    ),
    # The space's own hours
    "Book Focus tomorrow from 8pm until closing": "book Focus 03-05T20:00 2h",
    "Focus mañana a las 8 > hasta el cierre": "book Focus 03-05T20:00 2h",
    "reserva Focus el viernes cuando abran, una hora": "book Focus 03-06T07:00 1h",
    "Focus on Friday when you open, for an hour": "book Focus 03-06T07:00 1h",
    "Something's come up, move my Saturday slot to 4pm": "move #20 Focus 03-07T16:00 2h",
    "book focus > Friday morning > 8 to 9": "book Focus 03-06T08:00 1h",
    "I need Studio for two and half hours > Friday at 2pm": "book Studio 03-06T14:00 2.5h",
    "I'd love Studio on Friday from 2pm for two hours if poss": "book Studio 03-06T14:00 2h",
    # Forms and pasted emails
    "Sala: Studio\nFecha: 23/03/26\nHora: 15h30\nDuración: 2 h": "book Studio 03-23T15:30 2h",
    "Sent: Monday, March 2, 2026 6:42 PM\n\nPlease book Studio for March 12, 10:00-13:00.": (
        "book Studio 03-12T10:00 3h"
    ),
    "Please cancel the Focus room on 7 March.\n\nRegards,\nPriya\n415 555 0132": SATURDAY,
    # Small words beside a day or a time
    "quería la focus para pasado mañana a las 7 am, una hora": "book Focus 03-06T07:00 1h",
    "we're coming in on Friday, book Studio 2-4pm": "book Studio 03-06T14:00 2h",
    "reserva Studio el viernes del mediodía a las 3": "book Studio 03-06T12:00 3h",
    f"{CARD} > yes but can we run till 5": "book Studio 03-06T14:00 3h",
    "cambia mi reserva del martes, que termine a las 4": "move #22 Studio 03-10T15:00 1h",
    "Reserve the Studio on Friday from 10 a.m. to 1 p.m.": "book Studio 03-06T10:00 3h",
    "Studio el viernes de 8 a 10 a. m.": "book Studio 03-06T08:00 2h",
    "Studio el viernes desde las cuatro hasta las seis": "book Studio 03-06T16:00 2h",
    "nesecito la Studio el viernes a las 4 pm, 2 oras": "book Studio 03-06T16:00 2h",
    "mueve la del martes al miércoles 11 a las 14 horas": "move #22 Studio 03-11T14:00 2h",
    "lo del sábado déjalo en una hora": "move #20 Focus 03-07T10:00 1h",
    "move my Saturday one to Friday, same time": "move #20 Focus 03-06T10:00 2h",
    "Studio el viernes a las 10 > 2 y media": "book Studio 03-06T10:00 2.5h",
    f"{CARD} > quítale media hora, que a la una tengo comida": "book Studio 03-06T14:00 1.5h",
    # Negations and exceptions
    f"{CARD} > Boardroom instead of Studio": "book Boardroom 03-06T14:00 2h",
    f"{CARD} > Focus, not Studio": "book Focus 03-06T14:00 2h",
    "anúlame todo menos la del sábado": TUESDAY,
    "Cancel everything except Saturday": TUESDAY,
    "don't cancel Saturday, cancel Tuesday": TUESDAY,
    "la del martes déjala, pero la del sábado cancélala": SATURDAY,
    "cancela la de Focus, la otra no": SATURDAY,
    "I don't want the Saturday room anymore": SATURDAY,
    "something came up, I can't do Tuesday": TUESDAY,
    "No quiero cancelar la del sábado, solo pasarla a las 4 pm": "move #20 Focus 03-07T16:00 2h",
    f"{MONDAYS} > cancel all but Mondays": f"{SATURDAY}; {TUESDAY}",
    f"{MONDAYS} > cancel all but Saturday > no wait, keep the mondays too": TUESDAY,
    f"{MONDAYS} > cancel all my Monday bookings": (
        "cancel #24 Focus 03-09T09:00 1h; cancel #25 Focus 03-16T09:00 1h"
    ),
    f"{MONDAYS} > cancela las de los lunes": (
        "cancel #24 Focus 03-09T09:00 1h; cancel #25 Focus 03-16T09:00 1h"
    ),
    # What is open has first claim
    f"{TWO_DAYS} > not Thursday": MONDAY,
    f"{TWO_DAYS} > el jueves no, el viernes": f"book Focus 03-06T10:00 2h; {MONDAY}",
    f"{TWO_DAYS} > make the Thursday one 3pm": f"{MONDAY}; book Focus 03-12T15:00 2h",
    f"{CARD} > make it 30 min longer too": "book Studio 03-06T14:00 2.5h",
    "Cancel my Tuesday booking > no, cancel the Saturday one": SATURDAY,
    "Reserva Focus mañana de 10 a 12 > sí, pero de 8 a 9": "book Focus 03-05T08:00 1h",
    f"{CARD} > Actually change the date to the 11th of March": "book Studio 03-11T14:00 2h",
    f"{CARD} > sorry, I meant Monday": "book Studio 03-09T14:00 2h",
    f"{CARD} > 3 hours not 2": "book Studio 03-06T14:00 3h",
    f"{CARD} > my colleague can't make Friday, let's do Monday": "book Studio 03-09T14:00 2h",
    f"{CARD} > se sumaron tres más, ahora somos 9": "book Boardroom 03-06T14:00 2h",
    f"{CARD} > too expensive, anything cheaper?": "book Focus 03-06T14:00 2h",
    "book Studio tomorrow at 10 > how much is it per hour? > 2 hours": "book Studio 03-05T10:00 2h",
    "book Studio tomorrow > is there wifi? > 10 to 12": "book Studio 03-05T10:00 2h",
    # Remarks around a request
    f"{CARD} > mejor media hora más tarde que no alcanzo a llegar": "book Studio 03-06T14:30 2h",
    "Studio el viernes de 2 a 4, es que vienen dos auxiliares": "book Studio 03-06T14:00 2h",
    "My flight lands at 8 on Friday so book Focus from 11 to 12": "book Focus 03-06T11:00 1h",
    "Cancélame la del sábado, y de paso dime si abren los domingos": SATURDAY,
    "cancel one of my bookings > the later of the two": TUESDAY,
    # Giving up
    f"{CARD} > yes > I don't need it anymore": "cancel #24 Studio 03-06T14:00 2h",
    f"{CARD} > yes > actually scratch that": "cancel #24 Studio 03-06T14:00 2h",
    # Which booking, and where to
    "move #20 from 10 to 2pm": "move #20 Focus 03-07T14:00 2h",
    "make my Saturday booking 3 hours": "move #20 Focus 03-07T10:00 3h",
    "my Saturday meeting got moved to 1pm": "move #20 Focus 03-07T13:00 2h",
    "pásame la del martes para el lunes a la misma hora": "move #22 Studio 03-09T15:00 2h",
    "book the same as Saturday but on Friday": "book Focus 03-06T10:00 2h",
    "pls bok the studoi on friday at 9am for 1 hr": "book Studio 03-06T09:00 1h",
    "Solicito la Studio el lunes entre las 9:00 y las 10:30": "book Studio 03-09T09:00 1.5h",
    "I have interviews on Monday, so Focus from 9 to 12 is ideal": "book Focus 03-09T09:00 3h",
    "Boardroom el sábado a las 8, dos horas > de la noche": "book Boardroom 03-07T20:00 2h",
    "¿Le puedes quitar una hora a mi reserva del martes?": "move #22 Studio 03-10T15:00 1h",
    "Can we have my Saturday slot on Friday at 2pm instead?": "move #20 Focus 03-06T14:00 2h",
    "change my Studio booking > different time > 9am same day": "move #22 Studio 03-10T09:00 2h",
    "Mueve la del martes a las 12, sin cambiar de sala": "move #22 Studio 03-10T12:00 2h",
    "El martes no llego a las 3, ¿puede ser a las 4?": "move #22 Studio 03-10T16:00 2h",
    "Leave Saturday be. It's the other booking I want canceled.": TUESDAY,
    "I have the Studio on Tuesday but won't need it that long. Can we wrap it up at 4?": (
        "move #22 Studio 03-10T15:00 1h"
    ),
    # Relative to what stands
    "take half an hour off the start of Saturday's booking": "move #20 Focus 03-07T10:30 1.5h",
    f"{CARD} > start at 1 instead, same end time": "book Studio 03-06T13:00 3h",
    f"{CARD} > could you double that?": "book Studio 03-06T14:00 4h",
    "book the Studio for an hour right after my Saturday booking": "book Studio 03-07T12:00 1h",
    f"{CARD} > yes > my bookings > cancel the one I just made": "cancel #24 Studio 03-06T14:00 2h",
    f"{CARD} > what if we are 8?": "book Boardroom 03-06T14:00 2h",
    "a room for 30 on Friday > ok 10 then > 2-4pm": "book Boardroom 03-06T14:00 2h",
    "Book Focus on March 19 3-4pm > yes > cancel my Thursday booking": (
        "cancel #24 Focus 03-19T15:00 1h"
    ),
    "my bookings > how much was the first one > move the second one to Friday": (
        "move #22 Studio 03-06T15:00 2h"
    ),
    f"{SERIES} > make it 2 weeks": f"{MONDAY}; book Focus 03-16T10:00 2h",
    f"{SERIES} > remove the second one": f"{MONDAY}; book Focus 03-23T10:00 2h",
    f"{SERIES} > quita la segunda": f"{MONDAY}; book Focus 03-23T10:00 2h",
    "book Focus Monday 10-12 and Wednesday 3-4pm > Wednesday, March 11": (
        f"{MONDAY}; book Focus 03-11T15:00 1h"
    ),
    f"{CARD} > Small correction, it should last 4 hours": "book Studio 03-06T14:00 4h",
    "extend #22 by 30 minutes > make it 1 hour extra instead": "move #22 Studio 03-10T15:00 3h",
    "Tuesday's group has grown to ten, switch us to the Boardroom": (
        "move #22 Boardroom 03-10T15:00 2h"
    ),
    "move #22 to 2pm > no > could I stay until 6 that day?": "move #22 Studio 03-10T15:00 3h",
    "should I cancel Saturday > better to move it to 3pm": "move #20 Focus 03-07T15:00 2h",
    f"{CARD} > la salida déjala como está, pero entramos a las 13": "book Studio 03-06T13:00 3h",
    f"{CARD} > the two-seater will be plenty": "book Focus 03-06T14:00 2h",
    "bring Saturday's forward by an hour, so it starts at 9": "move #20 Focus 03-07T09:00 2h",
    "move Saturday to 1pm > another hour later": "move #20 Focus 03-07T14:00 2h",
    "move #22 so that it ends at 6, still two hours": "move #22 Studio 03-10T16:00 2h",
    "get me in half an hour sooner on Tuesday, still finishing at 5": (
        "move #22 Studio 03-10T14:30 2.5h"
    ),
    "quote Boardroom 2h > and Studio? > book the cheaper one on Friday at 2pm": (
        "book Studio 03-06T14:00 2h"
    ),
    "dame la sala más grande el viernes a las 11, una hora": "book Boardroom 03-06T11:00 1h",
    "Is Focus free on Sunday 5 to 7pm? > good, put my Saturday booking there": (
        "move #20 Focus 03-08T17:00 2h"
    ),
    "move my Saturday booking to 8am > sorry, I meant the Studio booking": (
        "move #22 Studio 03-10T08:00 2h"
    ),
    "push Saturday's an hour later > yes > do the same with Tuesday's": (
        "move #22 Studio 03-10T16:00 2h"
    ),
    f"{CARD} > yes > make that one three hours": "move #24 Studio 03-06T14:00 3h",
    "I need to cancel a booking > which ones do I have? > the Studio one": TUESDAY,
    "Studio el viernes a las 9, 3 horas y 30 minutos": "book Studio 03-06T09:00 3.5h",
    f"{CARD} > too pricey, make it one hour": "book Studio 03-06T14:00 1h",
    f"{CARD} > yes > muévela a hoy a las 5 de la tarde": "move #24 Studio 03-04T17:00 2h",
    # Undoing
    "cancel #22 > yes > oh no, can you undo that?": "book Studio 03-10T15:00 2h",
    "move #20 to 4pm > yes > put it back as it was": "move #20 Focus 03-07T10:00 2h",
    f"{CARD} > no > sorry, I do want it after all": "book Studio 03-06T14:00 2h",
    # Several changes on one card
    "Book Focus Thursday and Friday 2-3pm": "book Focus 03-05T14:00 1h; book Focus 03-06T14:00 1h",
    "Book Focus Thursday and Friday 2-3pm > not Friday": "book Focus 03-05T14:00 1h",
    "move Saturday to 2pm and cancel Tuesday": f"move #20 Focus 03-07T14:00 2h; {TUESDAY}",
    "book these:\n- Focus Mar 12 8-9am\n- Studio Mar 13 1-3pm": (
        "book Focus 03-12T08:00 1h; book Studio 03-13T13:00 2h"
    ),
    "1. move Saturday's booking to 2pm\n2. cancel Tuesday's": (
        f"move #20 Focus 03-07T14:00 2h; {TUESDAY}"
    ),
    "Focus for office hours on March 16 from 3 to 4 p.m. and on March 23 from 5 to 6 p.m.": (
        "book Focus 03-16T15:00 1h; book Focus 03-23T17:00 1h"
    ),
    "mueve la del martes a las 18:00 > no, mejor anúlala del todo": TUESDAY,
    "Studio el 16, 17 y 18 de marzo de 13 a 14 > quita el 18": (
        "book Studio 03-16T13:00 1h; book Studio 03-17T13:00 1h"
    ),
    "anúlame las dos que tengo": f"{SATURDAY}; {TUESDAY}",
    "Put Saturday's at 1pm and Tuesday's at 9am": (
        "move #20 Focus 03-07T13:00 2h; move #22 Studio 03-10T09:00 2h"
    ),
    "Cancel my Tuesday booking > and Saturday too": f"{SATURDAY}; {TUESDAY}",
    "reserva Focus todos los lunes de 4 a 5 > 2": (
        "book Focus 03-09T16:00 1h; book Focus 03-16T16:00 1h"
    ),
    "¿A cómo la Studio el viernes de 2 a 5? > bueno, apártemela": "book Studio 03-06T14:00 3h",
    "Book Focus Thursday 9-10 and Studio Friday 3-5pm > the second one only needs an hour": (
        "book Focus 03-05T09:00 1h; book Studio 03-06T15:00 1h"
    ),
    "Book Focus Thursday 9-10 and Studio Thursday 1-3pm > the studio one is meant to be Friday": (
        "book Focus 03-05T09:00 1h; book Studio 03-06T13:00 2h"
    ),
    "Studio el jueves y el viernes de 10 a 11 > las dos en la Focus mejor": (
        "book Focus 03-05T10:00 1h; book Focus 03-06T10:00 1h"
    ),
    "Studio on Thursday and Friday at 11am, an hour each": (
        "book Studio 03-05T11:00 1h; book Studio 03-06T11:00 1h"
    ),
    "reservá la focus el domingo 16hs 2 horas > mejor el lunes a las 9": (
        "book Focus 03-09T09:00 2h"
    ),
    "Studio el jueves a las 9 por 10 horas > ok, déjalo en 4 horas": "book Studio 03-05T09:00 4h",
    "Focus el lunes de 8 a 12 > empiezo a las 9 y termino igual": "book Focus 03-09T09:00 3h",
    "move the Focus one to 11": "move #20 Focus 03-07T11:00 2h",
    "adelanta la 20 media hora": "move #20 Focus 03-07T09:30 2h",
    "move 22 to the boardroom on the 11th, 10 till 1": "move #22 Boardroom 03-11T10:00 3h",
    "move my next booking to tomorrow at 2pm": "move #20 Focus 03-05T14:00 2h",
    "Tuesday's needs to be a day later and an hour earlier": "move #22 Studio 03-11T14:00 2h",
    "is focus free saturday at 2pm? > great, move my booking there": (
        "move #20 Focus 03-07T14:00 2h"
    ),
    "is the studio free sunday at noon for 3 hours > move Tuesday's there": (
        "move #22 Studio 03-08T12:00 3h"
    ),
    "qué horarios tiene la studio el martes > entonces mueve la mía a las 11": (
        "move #22 Studio 03-10T11:00 2h"
    ),
    "is Focus free Friday 2-4pm? > move Tuesday's to 10am": "move #22 Studio 03-10T10:00 2h",
    "move my Tuesday booking > what's free that morning? > 9am": "move #22 Studio 03-10T09:00 2h",
    "Have I got anything tomorrow? > ok then book me Focus at 2pm for an hour": (
        "book Focus 03-05T14:00 1h"
    ),
    "cancel Saturday > yes > book focus Friday at the same time instead": (
        "book Focus 03-06T10:00 2h"
    ),
    "Studio on 16, 17 and 18 March, each from 09:00 to 10:00": (
        "book Studio 03-16T09:00 1h; book Studio 03-17T09:00 1h; book Studio 03-18T09:00 1h"
    ),
    "la Focus los miércoles 11 y 25 de marzo, de 4 a 5 de la tarde": (
        "book Focus 03-11T16:00 1h; book Focus 03-25T16:00 1h"
    ),
    "1) Focus Thu 2-3pm 2) Studio Fri 11am-12pm": (
        "book Focus 03-05T14:00 1h; book Studio 03-06T11:00 1h"
    ),
    "la studio mañana a las 9 y media, una hora": "book Studio 03-05T09:30 1h",
    "La del martes cámbiamela a la Boardroom a las 11 y de tres horas": (
        "move #22 Boardroom 03-10T11:00 3h"
    ),
    "Boardroom on the 12th from 9 to 1 > Only six signed up, so drop it down to the Studio": (
        "book Studio 03-12T09:00 4h"
    ),
    "show my bookings > #20 > cancel it": "cancel #20 Focus 03-07T10:00 2h",
    "extend my Saturday booking to 1pm": "move #20 Focus 03-07T10:00 3h",
    "Extend Tuesday's till 6 pm > On second thought 5:30 is sufficient": (
        "move #22 Studio 03-10T15:00 2.5h"
    ),
    "Room: Studio. Date: 2026-03-12. Time: 14:00. Duration: 2h.": "book Studio 03-12T14:00 2h",
    "book studio Friday 9-11 > make that weekly, 3 weeks": (
        "book Studio 03-06T09:00 2h; book Studio 03-13T09:00 2h; book Studio 03-20T09:00 2h"
    ),
    "Focus every Thursday 9-10am, three weeks starting tomorrow": (
        "book Focus 03-05T09:00 1h; book Focus 03-12T09:00 1h; book Focus 03-19T09:00 1h"
    ),
    "Studio on Fridays from 2 to 4 until 20 March": (
        "book Studio 03-06T14:00 2h; book Studio 03-13T14:00 2h; book Studio 03-20T14:00 2h"
    ),
    "cada dos semanas desde el martes 10, Boardroom de 10 a 12, dos veces": (
        "book Boardroom 03-10T10:00 2h; book Boardroom 03-24T10:00 2h"
    ),
    "cada ocho días los viernes, Studio de 10 a 11, 3 veces": (
        "book Studio 03-06T10:00 1h; book Studio 03-13T10:00 1h; book Studio 03-20T10:00 1h"
    ),
    "repeat my Saturday booking for the following two weeks": (
        "book Focus 03-14T10:00 2h; book Focus 03-21T10:00 2h"
    ),
    "book the Studio on the twenty ninth at three pm for an hour": "book Studio 03-29T15:00 1h",
    "cambia mi reserva de Focus al 12, a la misma hora": "move #20 Focus 03-12T10:00 2h",
    "Book Focus Monday and Thursday 10-12 > just the first one": "book Focus 03-09T10:00 2h",
    "Book Focus every Monday for two weeks 9-10am > yes > cancel the whole series": (
        "cancel #24 Focus 03-09T09:00 1h; cancel #25 Focus 03-16T09:00 1h"
    ),
    "cancel Tuesday's if it's free": "cancel #22 Studio 03-10T15:00 2h",
    "Focus mañana 9 a 10 y Studio el viernes 11 a 12 > la de mañana no, solo la del viernes": (
        "book Studio 03-06T11:00 1h"
    ),
    "make my Saturday booking weekly > for 2 weeks": (
        "book Focus 03-14T10:00 2h; book Focus 03-21T10:00 2h"
    ),
    "Focus every Monday 9-10am for 2 weeks > yes > my bookings > cancel the series": (
        "cancel #24 Focus 03-09T09:00 1h; cancel #25 Focus 03-16T09:00 1h"
    ),
    "Postpone Saturday's booking by two hours.": "move #20 Focus 03-07T12:00 2h",
    "mueva mi reserva de la Studio al día 11 a las nueve y media de la mañana": (
        "move #22 Studio 03-11T09:30 2h"
    ),
    "is Focus free Friday 2-4pm? > is there a way to move Tuesday's to 10am": (
        "move #22 Studio 03-10T10:00 2h"
    ),
    "Book the Focus, sorry, the Studio, on Friday at 1pm, no, 2pm, for two hours": (
        "book Studio 03-06T14:00 2h"
    ),
    "Cancela la del sábado, perdón, la del martes": "cancel #22 Studio 03-10T15:00 2h",
    "Book Studio on Friday 2-4pm > not now > ok, now yes": "book Studio 03-06T14:00 2h",
    "Book Studio on Friday 2-3pm > could it be Sunday, and also two hours?": (
        "book Studio 03-08T14:00 2h"
    ),
    "Deja la del martes en una sola hora": "move #22 Studio 03-10T15:00 1h",
    "Book Studio on Friday at 2pm > Couple hours": "book Studio 03-06T14:00 2h",
    "Book Studio on Friday 2-5pm > oh, just 2": "book Studio 03-06T14:00 2h",
    "What would my Saturday booking cost in the Boardroom? > and the Studio? > ok, do it": (
        "move #20 Studio 03-07T10:00 2h"
    ),
    "I need Focus for half an hour once my Tuesday meeting ends": "book Focus 03-10T17:00 0.5h",
    "Mueve la del martes > a las 12 del día": "move #22 Studio 03-10T12:00 2h",
    "book studio day aftr tomorow 10am 2 hrs": "book Studio 03-06T10:00 2h",
    "Cancel my Saturday booking > yes > I was too hasty. Rebook it but at 3pm": (
        "book Focus 03-07T15:00 2h"
    ),
    "Reserva la Studio la hora anterior a mi reserva del sábado": "book Studio 03-07T09:00 1h",
    "Book Focus for another hour right after my Saturday booking": "book Focus 03-07T12:00 1h",
    "How long can I stay in the Studio tomorrow from 1pm? > yes": "book Studio 03-05T13:00 3h",
    "cancel Tuesday > yes > my bookings > actually I do need that room after all": (
        "book Studio 03-10T15:00 2h"
    ),
    "Cancela la del sábado > sí > era moverla, no cancelarla. Ponla el domingo a la misma hora": (
        "book Focus 03-08T10:00 2h"
    ),
    "cancel Tuesday > yes > what would #20 cost in the Studio? > undo the cancellation": (
        "book Studio 03-10T15:00 2h"
    ),
    "my bookings > cancel the 2nd one": "cancel #22 Studio 03-10T15:00 2h",
    "Cancel Saturday's and my Studio booking": (
        "cancel #20 Focus 03-07T10:00 2h; cancel #22 Studio 03-10T15:00 2h"
    ),
    "move Saturday's to 3pm > make the 3pm one an hour longer": "move #20 Focus 03-07T15:00 3h",
}
ANSWERS = {
    "voy a cancelar la reserva del sábado por transferencia": "se pagan en recepción",
    "Reservame la Boardroom el sábado a las 10 dos horas, che, mejor la Studio": (
        "No entendí «Studio»"
    ),
    "book focus on Friday at 6pm for 2 hrs oh wait i have class, 8pm": "didn't follow",
    "Book the Studio for 2 hours so that it ends as my Saturday booking starts": ("didn't follow"),
    "What would my Tuesday booking cost in the Boardroom? > the weather is a nuisance > yes": (
        "Nothing is waiting"
    ),
    "resérvame la studio el viernes a las nueve no a las diez por dos horas": "no», y podría",
    "¿Está libre la Studio justo después de mi reserva del sábado?": "sábado 7",
    "What would my Saturday booking cost in the Studio?": (
        "$64.00.\n\nShall I prepare that change?"
    ),
    "What would my Tuesday booking cost without the discount?": "$80.00",
    "What would Luis pay for two hours of Studio?": "on the basic tier: $80.00",
    "How long can I keep the Studio if I start at 1pm tomorrow?": "13:00–16:00",
    "Is the Studio free tomorrow at 2pm? > for how long?": "14:00–16:00",
    "what day is it today?": "Wednesday, March 4",
    "Do you support recurring bookings?": "every Monday",
    "¿me mandas un recordatorio por correo?": "No envío recordatorios",
    "Can I book on behalf of someone else?": "You are staff",
    "Can the SQL agent change the data?": "can only read",
    "Book Studio on Friday 2-4pm > not yet": "The card is still open",
    "Book Studio on Monday 9-10am > after lunch instead": "12:00–22:00",
    "Extend my Saturday booking to 3 hours > 4": "didn't follow",
    "Who has a booking tomorrow? > and on Friday?": "Sofía",
    "Si llegara a anular la del sábado, ¿hasta cuándo es gratis?": "Cancelar es gratis",
    "Are visitors permitted? > How many in the Studio?": "6 people",
    "cancela toda la serie": "Ninguna de tus reservas",
    "cancel her first one": "Whose booking",
    "Book Studio on Friday 2-4pm > is that the cheapest room?": "Focus",
    "Book Focus tomorrow 2-3pm > yes > cancel everything except that one and Tuesday": (
        "Which one"
    ),
    "quisiera cotizar la sala Studio para el 12 de marzo de 9:00 a 13:00": "$128.00",
    "how much would the Studio be for 2 hours every Thursday for 4 weeks?": "$256.00",
    "cancel booking 16 only if there's no fee": "$32.00",
    "what have I got on Tuesday? > till when can I back out of it for free?": (
        "Monday, March 9 at 15:00"
    ),
    "estado de cuenta de Marta de febrero > ¿y el de Diego?": "febrero",
    "does Tom have anything booked? > ok give him the Studio Friday 2-4": "Is it what you want?",
    "casi suelto la sala del martes pero al final sí voy": "#22",
    "muestra mis reservas > la 22": "#22",
    "cancel Tuesday > yes > did that go through?": "The cancellation went through",
    "Book Studio on Friday 2-4pm > whose name is it under?": "Ana Torres",
    "whats booking 17": "Luis Paredes's",
    "I may have to reschedule Saturday": "#20",
    "What happens if I break something? > who do I tell?": "/policies/damage",
    "¿Puedo traer invitados? > ¿y se les cobra algo? > ¿hay un límite?": "/policies/guests",
    "¿Puedo traer invitados? > ¿y gatos?": "/policies/pets",
    "what's the no-show fee > how much would that be on my Tuesday booking": "**$32.00**",
    "Move Tuesday's booking to 10am > what time was it originally?": "from 15:00 to 17:00",
    "Book Focus Monday and Thursday 10-12 > what's the total for the two?": "4 h and $80.00",
    "show my bookings > how many hours is that?": "In all: 4 h",
    "¿Cuánto le toca pagar a Quiroga este mes?": "Marta Quiroga",
    "Cancel whichever of my bookings costs more": "Which one",
    "cancela todas menos la que acabo de hacer": "#20",
    "Book Focus Thursday 2-3pm > yes, that leaves me time for the gym at 5": "Shall I confirm",
    "Abeg cancel that room wey I book": "[Cancel ",
    f"{CARD} > what is the total value?": "$64.00",
    "Apart from the Focus, which rooms do you have?": "Boardroom",
    "cancela la 16 > ¿Cuánto le cobran?": "$32.00",
    f"{CARD} > ¿cuánto debo este mes? > ¿y el mes pasado?": "febrero",
    "Book Focus tomorrow 10-12 > anything cheaper?": "No cheaper room",
    "revenue in March > why did you count it like that?": "including cancelled ones",
    "move my Thursday booking": "[Book a room](#say)",
    "Cambia la del martes a la Boardroom > ¿Y cuánto quedaría costando?": "$128.00",
    "Total cost of my upcoming bookings": "In all: 4 h and $104.00",
    "Which is cheaper, 3 hours of Focus or 2 of Studio?": "Studio, 2 h",
    "¿A cómo está el Focus por dos horas? > ¿y por cuatro?": "$80.00",
    "show me all the bookings for next week": "Marta",
    f"{CARD} > ¿o sea hasta qué hora la tengo?": "16:00",
    "no me acuerdo a q hora tengo la studio": "de 15:00 a 17:00",
    "is Studio free Thursday 8-9pm > what about Friday, same time?": "Friday, March 6",
    "can you tell me when you open?": "07:00 to 22:00",
    "Focus mañana a las 9 de la mañana > hasta el cierre": "El máximo es de 8 horas",
    "how much is charged for a cancelled booking": "25%",
    "cuánto me descuentan si no uso la reserva": "50%",
    "show my Friday bookings overlooking the garden": "no such booking",
    "no quiero reservar Focus mañana de 10 a 12": "no preparo nada",
    "Book Focus tomorrow at 3pm EST for an hour": "another time zone",
    "book Studio tomorrow 10-11 unless Focus is free": "didn't follow “unless”",
    "Don't book yet, I just want to know if Studio is free Friday 9-10am": "It's free",
    "cuánto vale la focus 2 horas > y 5?": "5 h con el plan pro: $100.00",
    "price of Studio for 2h > and without the discount?": "$80.00",
    f"{CARD} > is it booked?": "not confirmed yet",
    f"{CARD} > how much would the boardroom be?": "$128.00",
    f"{CARD} > does it have a projector?": "/policies/equipment",
    "can I cancel later if I need to?": "/policies/cancelling",
    "Book Focus today 3-5pm > yes > can I cancel it for free?": "Cancelling it now costs $10.00",
    "¿Hay multa si falto?": "/policies/no-show",
    "What happens if I miss my train and don't show up?": "/policies/no-show",
    "Can I pay by bank transfer?": "/policies/payment",
    "What are the operating hours of the coworking space?": "/policies/hours",
    "what have I got coming up?": "**#22** Studio",
    "Is anyone using the Boardroom tomorrow between 2 and 4?": "It's free",
    "can I book at 6am?": "from 07:00 to 22:00",
    "How much was the Focus room I booked for Saturday?": "**#20** Focus",
    "quote Focus basic 3h > and me?": "$60.00",
    "Boardroom for 2 hours > scratch that, my boss found a place": "won't prepare anything",
    "What's the difference between Studio and Boardroom?": "up to 12 people",
    "Book Studio Friday 10am-9pm > is there wifi?": "/policies/equipment",
    "a que hora termina mi reserva del martes": "de 15:00 a 17:00",
    "qué es un handoff?": "cede el turno",
    "is there wifi? > why did you hand that off?": "`policy_agent`",
    "ok to bring a few beers for a team celebration?": "/policies/food",
    "Book Studio for Luis tomorrow 10-11 > yes > What's booked for me?": "**#20** Focus",
    "are the rooms soundproof?": "No policy covers",
    "My sitter fell through. Could I bring my beagle?": "/policies/pets",
    "¿Quién tiene el Studio mañana? Es para dejarle la llave": "Luis Paredes",
    "move my booking > the Studio one > actually nvm, I'll sort it later": "it stands",
    "Book Focus on March 17 at 3pm for 1h > Thursday is better": "March 5 or Thursday, March 19?",
    "Move my Tuesday booking > forget it, I'm being called away": "it stands",
    f"{CARD} > y si llego tarde qué pasa": "/policies/lateness",
    "quote Boardroom 2h > when do you open on Sunday?": "/policies/hours",
    "I forgot, what day is my booking of the Focus room?": "**#20** Focus",
    "May I reserve Focus for 19 March?": "Thursday, March 19",
    "can i bring a client? and what time do u close": "/policies/guests",
    "Did I cancel my Tuesday booking": "**#22** Studio",
    "cancel #22 > will I be charged for this?": "/policies/cancelling",
    "move #22 to 4pm > does that cost anything?": "/policies/moving",
    f"{CARD} > do I pay now or when I get there": "/policies/payment",
    f"{CARD} > our accounts close on the 25th, will I get an invoice?": "/policies/payment",
    "a cómo está la hora en cada sala": "$25.00 por hora",
    "I can't find my Tuesday booking": "**#22** Studio",
    "Is there a dress code for clients?": "No policy covers",
    "until when can I cancel #22 for free?": "until Monday, March 9 at 15:00",
    "which room do I have on Saturday? > will four of us fit in there?": "at most 2 people",
    "no me reserves nada eh solamente decime cuánto salen seis horas de boardroom": "$384.00",
    "Which rooms have made over $400?": "Revenue by room",
    "I heard that dogs are welcome here, is that true?": "/policies/pets",
    "who painted the ceiling of the Sistine Chapel?": "outside what I can do",
    f"{CARD} > sure, though my sitter is flaky": "[Yes](#say) [No](#say)",
    "will I get stung for switching my booking to another day?": "/policies/moving",
    "cancel #22 > will I incur a fee for doing so?": "/policies/cancelling",
    "am I talking with a person or with a machine?": "a set of rules",
    f"{CARD} > why do you need my say-so?": "I only propose",
    "quote Boardroom 6h > half that time?": "3 h on the pro tier",
    "quote Boardroom 6h > and with a cherry on top?": "didn't follow",
    "move my Saturday booking > ok": "To which day, time or room",
    "Can three of us fit in the room I've booked for Saturday?": "at most 2 people",
    "move my Saturday booking > do you charge for that?": "/policies/moving",
    "Book Studio tomorrow at 11pm for an hour > why won't you let me?": "from 07:00 to 22:00",
    "dame una receta de ajiaco > ¿por qué no puedes?": "No reconocí en ese mensaje",
    f"{CARD} > can I bring my dog? > why did you give me that room?": "`book_room(",
    "quiero la sala grande hoy a las 8 de la noche, una hora": "ya está ocupado",
    "cuál me conviene?": "¿Cuántas personas",
    "Somos diez, ¿cuál nos sirve?": "Boardroom",
}


@pytest.mark.parametrize(("dialogue", "proposal"), PROPOSALS.items())
def test_the_card_is_what_was_meant_and_no_question_competes_with_it(ana, dialogue, proposal):
    run = ana.says(dialogue)
    assert run.proposal == proposal
    assert "?" not in run.text


@pytest.mark.parametrize(("dialogue", "said"), ANSWERS.items())
def test_the_answer_is_to_the_question_asked(ana, dialogue, said):
    run = ana.says(dialogue)
    assert said in run.text
    assert run.proposal is None


@pytest.mark.parametrize(
    "message",
    [
        "I was going to cancel Tuesday but never mind",
        "Book the Studio on Sunday at 10 for an hour. Hmm, you know what, forget it",
        "move except #20 to Friday",
        "I need half an hour extra at each end of my Saturday slot",
        "Capaz que tenga que mover lo del sábado al domingo, todavía no sé",
        "cancel my Saturday lunch reservation at the bistro",
        "I can't make it before 11 on Saturday",
        "No sé si cancelar la #20",
        "Move my Tuesday booking to 9am > Actually no, the plumber is coming that morning",
        f"{CARD} > oh I have the dentist Friday",
        "Is Studio free Friday 2-4pm? > book only the first hour",
        "El sábado necesito entrar a las 9 o a las 11",
        "Anula la del martes > uy no, esa no, la que me queda más cerca",
        "Capaz que cancelo la del martes",
        "Since I'm away on Tuesday, cancel that, I'll see you Saturday",
        "I have a hearing at 9. Push #20 back an hour, to 9",
        "Exams start on the 23rd so I want the Studio the Saturday before, 9 to 12",
        "I had the Studio last Tuesday and left my charger there",
    ],
)
def test_less_than_a_plain_request_gets_a_question(ana, message):
    run = ana.says(message)
    assert run.proposal is None
    assert "?" in run.text


@pytest.mark.parametrize(
    "dialogue",
    [
        f"{CARD} > nvm, my cofounder found a free spot",
        f"{CARD} > 80 bucks?? no thanks, I'll use the library",
        "cancel #22 > Oh dear, no, she has just rung to say she's coming. Leave it be.",
        "mueve la #20 al domingo > Pensándolo bien, no. Mantengámosla como estaba.",
    ],
)
def test_a_no_with_a_story_declines_the_card(ana, dialogue):
    assert [e.status for e in ana.says(dialogue).events if e.type == "decision"] == ["declined"]


@pytest.mark.parametrize("action", ["book", "move", "cancel"])
@pytest.mark.parametrize("lang", ["es", "en"])
def test_a_yes_to_any_other_question_cannot_confirm_the_open_card(lang, action):
    texts = {name: getattr(phrase, lang) for name, phrase in phrases().items()}
    asking = {name for name, text in texts.items() if "?" in text}
    of_the_card = {name for name in asking if not asks_something_else(texts[name], {action})}
    # The others follow a slot, which is compared with the card's.
    assert of_the_card - {"shall_i_book", "earliest", "latest"} == (
        {"only_yes", "only_yes_cancel"} if action == "cancel" else {"only_yes"}
    )


def test_a_move_that_clashes_is_not_offered_the_slot_that_it_has(ana):
    run = ana.says("book Studio tomorrow 2-4pm > yes > push it back an hour")
    assert "Studio, Thursday, March 5, from 18:00" in run.text
    assert "from 14:00" not in run.text


def test_a_message_past_the_limit_is_told_the_limit(ana):
    assert "fifteen hundred characters" in ana.says("book a room".ljust(1500, ".") + "!").text
    assert "Which day" in ana.says("book a room".ljust(1500, ".")).text


def test_a_series_shows_its_clashes_before_the_yes(ana):
    run = ana.says("book Studio every Tuesday for three weeks 3-5pm")
    assert run.proposal == "book Studio 03-17T15:00 2h; book Studio 03-24T15:00 2h"
    assert "left out Tuesday, March 10. That time is already taken" in run.text


@pytest.mark.parametrize(
    "message",
    [
        "asdfgh",
        "book me a flight",
        "cancela mi reserva",
        "Book Focus tomorrow 3-4pm EST",
    ],
)
def test_a_doubt_offers_readings_that_are_themselves_understood(ana, message):
    offered = re.findall(r"\[(.+?)\]\(#say\)", ana.says(message).text)
    assert 1 <= len(offered) <= 3
    for reading in offered:
        ana.chat.restart()
        assert ana.says(reading.replace("\\", "")).tools


# Each request has gaps, marked |, where a word may be inserted.
REQUESTS = {
    "en": (
        [
            "|book |Focus |tomorrow at 3pm for |2 hours",
            "|cancel |my Saturday booking",
            "|move |#20 to |Friday",
        ],
        ["not", "don't", "never", "except", "anything but", "other than", "more than", "less than"],
    ),
    "es": (
        [
            "|reserva |Studio |el viernes a las 10 por |2 horas",
            "|cancela |la del martes",
            "|mueve |la #22 |al lunes",
        ],
        ["no", "nunca", "excepto", "salvo", "menos", "todo menos", "más de", "menos de"],
    ),
}


@st.composite
def spoilt_requests(draw):
    requests, words = REQUESTS[draw(st.sampled_from(list(REQUESTS)))]
    pieces = draw(st.sampled_from(requests)).split("|")
    gap = draw(st.integers(1, len(pieces) - 1))
    return "".join(pieces), "".join(
        [*pieces[:gap], draw(st.sampled_from(words)) + " ", *pieces[gap:]]
    )


@settings(
    max_examples=examples(150),
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(spoilt_requests())
def test_a_negation_exception_or_comparison_changes_or_stops_the_proposal(ana, requests):
    proposals = []
    for request in requests:
        ana.chat.restart()
        proposals.append(ana.says(request).proposal)
    assert proposals[0]
    assert proposals[1] != proposals[0]
