"""Rewrite Spanish and English into the one small vocabulary that the grammar reads.

"El miércoles a las tres de la tarde" becomes "the wednesday a at 3 afternoon". The word "a" is left
alone, as it is an article in one language and "to" in the other. Anything known not to be a time,
such as a head count or a booking's number, becomes "_".
"""

import re
from functools import lru_cache

from reservo.language.numbers import ORDINALS, with_digits
from reservo.language.text import Lang, closest, word_set
from reservo.language.when.grammar import whole_words

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
WEEKDAY = f"(?:{'|'.join(WEEKDAYS)})"
MONTH = f"(?:{'|'.join(MONTHS)})"
PERIOD = "(?:morning|afternoon|evening)"

# Each entry is a word of the grammar, followed by its other spellings.
_SPELLINGS = """
    monday mon mondays lunes lun, tuesday tue tues tuesdays martes,
    wednesday wed weds wednesdays wensday miercoles mie mier mierc,
    thursday thu thur thurs thursdays jueves jue juev, friday fri fridays viernes vie vier,
    saturday sat saturdays sabado sabados sab, sunday sun sundays domingo domingos dom,
    january jan enero ene, february feb febrero, march marzo, april apr abril abr, may mayo,
    june jun junio, july jul julio, august aug agosto, september sep sept septiembre setiembre,
    october oct octubre, november nov noviembre, december dec diciembre dic,
    today todays hoy tdy, yesterday ayer, now ahora, tonight tonite, anteayer antier,
    tomorrow tomorrows tmrw tmr tmw tomoro tomorow tommorow tommorrow, manana mnn maniana,
    morning mornings, afternoon afternoons arvo, evening evenings night noche, tarde,
    noon midday mediodia, midnight medianoche, oclock o'clock sharp,
    minute minutes min mins minuto minutos, hour hours hr hrs hora horas horita horitas, h hs,
    day days dia dias, week weeks wk semana semanas, fortnight fortnights quincena,
    month months mes meses, year years ano anos, weekend finde,
    half media medio, quarter quarters cuarto cuartos, thousand mil, couple par,
    next proximo proxima prox siguiente siguientes following entrante, coming upcoming,
    this este esta current actual corriente presente,
    last ultimo ultima previous anterior, pasado pasada,
    the el, of de, in en within, and y, for para pa por durante, since desde starting, minus menos,
    until till til untill hasta, to through thru, between entre, after despues tras, before antes,
    business working habiles laborables, seconds secs segundos, more additional extra,
    later hence, a an un una, about around approx approximately circa sobre hacia tipo alrededor,
    people persons person guests attendees seats pax ppl personas persona gente asistentes invitados
    plazas puestos
"""
_WORDS = {word: entry.split()[0] for entry in _SPELLINGS.split(",") for word in entry.split()}
_WORDS |= {"del": "of the", "al": "a the", "pasadomanana": "pasado manana", "noonish": "noon"}
_MENDED = {*WEEKDAYS, *MONTHS} | word_set("""
    today tomorrow tonight morning afternoon midday hours minutes people lunes martes miercoles
    jueves viernes sabado domingo febrero marzo abril agosto septiembre octubre noviembre diciembre
    manana pasado mediodia horas minutos semana proximo siguiente personas
""")
# Real words that are one forgivable slip from those.
_NOT_TYPOS = word_set("""
    marte mares marts vienes frida marcha marcho marche mananas pasao paseado pasador pausado
    pasmado pasando pasados pasad augusto augusta auguste agoto angosto domino honras hordas
    semanal personal personals personajes perdonas peoples peopled proximos minuets mourning
    manzana mates martens monda lunges
""")
_LONG_ENOUGH_FOR_A_WRONG_KEY = 8
_SIGNS = str.maketrans({"½": " 1/2", "¼": " 1/4", "¾": " 3/4", "~": "-"})
_TOKEN = re.compile(r"\d+(?:[:./]\d+)*|[a-z]+(?:'[a-z]+)?|[^\s,.'()]", re.ASCII)

_COUNTED = "people|of us|rooms|salas|bookings|reservas|options|opciones|%|dollars|dolares|usd"
_NUMBERED = "booking|reservation|(?:la|mi) reserva|numero|number|option|opcion|la|move"
_LISTED = "one|1|option|opcion|room|sala|booking|reserva|slot|floor|piso|time"
_MORE_OF_A_TIME = r"(?:to|a|-|until) \d|and (?:a )?(?:half|quarter)|past|\d/\d |more hour"
_TIME_GOES_ON = rf"(?:minute|hour|h|day|week|month|am|pm|oclock|th|(?:of |- )?{MONTH})\b"
_NO_AMOUNT = "(?<!day )(?<!week )(?<!month )"
_FOLLOWS_A_DAY = "(?:st|nd|rd|place|at|a|of|in|for|from|between|after|before|and|or|to|please)"

# (pattern, replacement), applied in order to the words above: first one language's, then the rest.
_PHRASES_OF = {
    "en": (
        (r"mar", "march"),
        (rf"the \d+ (?!{_TIME_GOES_ON}|{_FOLLOWS_A_DAY}\b)[a-z]+", "_"),  # "the 5 biggest"
    ),
    "es": (
        (r"(\d+ (?:of |- |/ )?)mar", r"\1march"),
        (r"(\d+ (?:of |- |/ )?)set", r"\1september"),
        (r"mar", "tuesday"),
        (r"ago", "august"),
    ),
}
_PHRASES = (
    # Figures, and the letters written beside them.
    (r"(?<=\d )([ap]) m", r"\1m"),
    (r"(?:in the|of la) (am|pm)", r"\1"),
    (r"(?:of|in|for) la madrugada", "am"),
    (r"o clock|in punto", "oclock"),
    (r"2 thousand(?: and)? (\d\d)", r"20\1"),
    (r"([23])0 (?:- )?(\d) (?:place|th)", r"\1\2 th"),
    (rf"({MONTH}(?: \d+)?(?: th| of(?: the)?)?) (19|20) ([1-9]\d)(?! [ap]m)", r"\1 \2\3"),
    (r"thousand novecientos (\d\d)", r"19\1"),
    (r"(\d+) (?:st|nd|rd|ro|ero|er|°|[dtmvn]?o(?= of (?!the|la)))", r"\1 th"),
    (r"(\d\d?) / (\d\d?)", r"\1/\2"),
    (r"(?:a )?few(?= (?:minute|hour|day|week))", "3"),
    (r"(\d+) more (minute|hour)", r"\1 \2"),
    (r"(?<=\d )(hour|h) con", r"\1 and"),
    (r"(?:and )?\d+ seconds", "_"),
    (r"(?:a )?couple(?: of)?", "2"),
    (r"(?<=\d )m", "minute"),
    (r"([\d.]+|half) - (hour|minute|quarter)", r"\1 \2"),
    (r"(\d+) oh? ([1-9])(?= [ap]m)", r"\1 0\2"),
    (r"(20\d{6}) t (\d\d)(\d\d)(?:\d\d)?", r"\1 \2:\3 24h"),
    (r"(from|of|between) (\d\d?)([03]0) (to|a|-|and) (\d\d?)([03]0)", r"\1 \2:\3 \4 \5:\6"),
    (r"(\d\d?)([03]0) (to|-) (\d\d?)([03]0)", r"\1:\2 \3 \4:\5"),
    (r"(?<![#$] )(0\d)([0-5]\d)", r"\1:\2"),
    (r"(\d{4} - \d\d - \d\d) (?:t )?(\d\d:\d\d)(?::\d\d)?(?! [ap]m)", r"\1 \2 24h"),
    # Words that only look like dates.
    (r"(?:open|abiert[oa]s?|abren?) 24/7", "_"),
    (r"(?:good|buena|buenas) (?:morning|afternoon|evening|tarde)|may (?:i|we|be|you)", "_"),
    # "Mañana" is the morning after an article and tomorrow otherwise; "tarde" can also be "late".
    (rf"pasado manana|(?:the day |{_NO_AMOUNT})after of manana", "2 day after today"),
    (rf"anteayer|(?:the day |{_NO_AMOUNT})before of yesterday", "2 day before today"),
    (r"(la|this|a half) manana", r"\1 morning"),
    (r"manana", "tomorrow"),
    (r"mas tarde", "later"),
    (r"mas temprano|mas pronto", "earlier"),
    (rf"(la|this|half|today|tomorrow|{WEEKDAY}|\d+) tarde", r"\1 afternoon"),
    (rf"(\d+) hour of la ({PERIOD})", r"\1 \2"),
    (rf"(today|tomorrow|{WEEKDAY}) (?:temprano|early)(?! {PERIOD})", r"\1 morning"),
    (rf"(?:early|late) ({PERIOD})", r"\1"),
    (r"tonight", "this evening"),
    (r"anoche|last evening", "yesterday evening"),
    (rf"this ({PERIOD})", r"today \1"),
    (rf"(?:(?:in|of|for|a|at) )?(?:the |la )?({PERIOD})", r"\1"),
    (r"(?:(?<=\d )|(?<=half )|(?<=quarter ))of the noon", "pm"),
    (r"(?<!for )(?<!and )half day|mid (?:- )?day", "noon"),
    (r"(?<!and )half evening", "midnight"),
    # Set phrases.
    (r"que (?:viene|entra|sigue)", "next"),
    (rf"(?:la|the) otr[oa] (week|{WEEKDAY})", r"next \1"),
    (r"year (next|last)", r"\1 year"),
    (r"asap|as soon as possible|lo before posible|cuanto before|ya mismo", "right now"),
    (r"(?:at|a) this (?:time|hour)(?! of)", "this time oclock"),
    (r"pasado", "last"),
    (r"dentro of", "in"),
    (r"of aqui (?:a|in)(?= \d+ (?:day|week|month)| a )", "in"),
    (r"today week", "in 1 week"),
    (rf"(tomorrow|{WEEKDAY}) (?:in 8(?: day)?$|week(?! next| this| last))", r"1 week from \1"),
    (r"(?<!for )([01]\d|2[0-3])([0-5]\d) (?:hour|h)", r"\1:\2 24h"),
    (r"today in 8(?: day)?", "in 1 week"),  # Spanish counts both ends of the week
    (r"today in 15(?: day)?", "in 2 week"),
    (r"(?:later than|after) ((?:\S+ ){1,3})(?:but|and|pero) before", r"from \1to"),
    (r"(?:a )?partir of", "since"),
    (r"(after|before) of", r"\1"),
    (r"fin of week", "weekend"),
    (r"(?:fin|final|end) of(?= (?:the |this |next )?month)", "last day of"),
    (r"valentine'?s day|san valentin", "14 february"),
    (r"christmas eve|nochebuena", "24 december"),
    (r"(?:christmas|xmas)(?: day)?|navidad", "25 december"),
    (r"new (?:year's|year) eve|nochevieja", "31 december"),
    (r"new (?:year's|year) day|year nuevo", "1 january"),
    # Ways to say "at". "La 1" is an hour only after a preposition; otherwise it is an item.
    (
        r"(a|of|since|until|for|between|and|about) (?:las?|alas) (?=\d)(?!\d+ place)(\S+)",
        r"\1 at \2",
    ),
    (r"(?:las|alas|@) (?=\d)(?!\d+ hour)(\S+)", r"at \1"),
    (r"la 1(?= and| minus| oclock| [ap]m| afternoon)", "at 1"),
    (r"(?:at )?about(?: of)?(?: at)?(?= \d)(?! \S+ (?:minute|hour|h|day|and a half)\b)", "at"),
    (r"between ((?:\S+ ){1,6}?)and(?! half| quarter)", r"from \1to"),
    (r"(\d+) (?:h )?(to|a|-) (\d+) h(?! \d\d\b)", r"\1 \2 \3 oclock"),
    # Numbers that count or name something else.
    (rf"(?:(?<!at )(?:from |of )?\d+ (?:to|a|-|or|o) )?(?<!at )\d+ (?:{_COUNTED})", "_"),
    (r"[#$€] \S+|(?:somos|seremos|party of|group of|team of|grupo of|equipo of) \d+", "_"),
    (rf"(?:{_NUMBERED}) \d+(?! {_TIME_GOES_ON}| place week)", "_"),
    (rf"for \d+(?! {_TIME_GOES_ON}| (?:{_MORE_OF_A_TIME}))", "_"),
    (rf"\d+ (?:place|th) (?:{_LISTED})(?! [ap]m| hour| (?:to|-|until) \d)", "_"),
    (r"reserva \d+(?= a at | a the )", "_"),
    (r"la (\w+)", r"the \1"),
)


def normalise(text: str, lang: Lang) -> str:
    """The text in the grammar's vocabulary, with one space between words."""
    text = with_digits(text.translate(_SIGNS), lang)
    text = re.sub(r"(?<=\d),(?=\d\d? ?h)", ".", text)  # "1,5 horas"
    text = re.sub(r"(?<![\w.])\.(?=\d+ ?h)", "0.", text)
    text = re.sub(r"(?<!\w)'(?=\d\d\b)", "20", text)  # "March 5, '27"
    text = re.sub(r"(day|morrow|night|noon|morning|week|month)'s\b", r"\1", text)
    text = re.sub(r"\b(with|the|i|we) (sun|sat)\b|\bal mar\b", "_", text)
    text = re.sub(r"(?<=:\d\d)/(?=\d{4})", " to ", text)  # an ISO interval
    if lang == "en":
        text = re.sub(r"(?<=\d)([ap])\b(?![. ]*m\b)", r"\1m", text)  # "9a"
    text = " ".join(_translate(word) for word in _TOKEN.findall(text))
    for pattern, replacement in (*_PHRASES_OF[lang], *_PHRASES):
        text = whole_words(pattern).sub(replacement, text)
    return text


def is_time_word(word: str) -> bool:
    """Whether a folded word may be part of a day, a time or a length."""
    return word in _WORDS or _translate(word) != word


@lru_cache(maxsize=4096)
def _translate(word: str) -> str:
    if word in _WORDS:
        return _WORDS[word]
    if word in ORDINALS:
        # "The second" is more often a place in a list than a day of the month.
        return f"{ORDINALS[word]} {'place' if ORDINALS[word] <= 5 else 'th'}"
    meant = None if word in _NOT_TYPOS else closest(word, _MENDED)
    if meant is None:
        return word
    # In a short word, one wrong letter usually makes another real word: "todas", "sabido".
    wrong_key = len(word) == len(meant) and sorted(word) != sorted(meant)
    return word if wrong_key and len(word) < _LONG_ENOUGH_FOR_A_WRONG_KEY else _WORDS[meant]
