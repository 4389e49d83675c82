"""How a card, a receipt and the trace tell of bookings."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime
from functools import partial

from reservo.engine.actions import Caption
from reservo.engine.events import Item, Json
from reservo.i18n import N_, translate
from reservo.language import formats
from reservo.language.text import Lang

REFUSALS = {
    "taken": N_("that slot is taken"),
    "past": N_("that time has passed"),
    "closed": N_("outside opening hours"),
    "closed_day": N_("closed that day"),
    "too_far": N_("too far ahead"),
    "too_many_people": N_("too many people"),
    "bad_length": N_("not a bookable length"),
    "off_step": N_("not on the hour or half hour"),
    "no_such_time": N_("the clocks skip that time"),
    "unknown_room": N_("no such room"),
    "not_found": N_("no such booking"),
    "not_active": N_("the booking is not active"),
    "already_started": N_("the booking has started"),
    "unchanged": N_("nothing would change"),
    "clashes_on_card": N_("it clashes with another change on the card"),
    "under_way": N_("it is under way, so only its length can change"),
    "not_started": N_("the booking has not started"),
    "not_no_show": N_("the booking is not marked as a no-show"),
    "no_fee": N_("the booking has no fee"),
    "currency_changed": N_("it was booked in another currency"),
    "staff_only": N_("only staff can do that"),
    "unknown_member": N_("no such member"),
    "disabled_member": N_("that member is disabled"),
    "ambiguous_member": N_("several members have that name"),
}


def finding(output: Json, _: Callable[..., str]) -> str:
    if reason := output.get("reason"):
        return _("Not possible: {reason}", reason=_(REFUSALS.get(reason, reason)))
    found = next(output[key] for key in ("options", "rooms", "bookings") if key in output)
    rooms = ", ".join(one["room"] for one in found)
    return _("Found: {titles}", titles=rooms) if found else _("Nothing found")


def owing(output: Json, _: Callable[..., str]) -> str:
    if "totals" not in output:
        return finding(output, _)
    amounts = [_("{cents} cents", cents=total["total_cents"]) for total in output["totals"]]
    return " + ".join(amounts) or _("Nothing found")


def book(item: Item, lang: Lang) -> Caption:
    _, terms = partial(translate, lang), item.terms
    money = _money(item, lang)
    charges = [(_("Price, {tier} tier", tier=terms["tier"]), money(item.price_cents))]
    if item.fee_cents:
        total = (_("Total"), money(item.price_cents + item.fee_cents))
        charges = [total, *charges, (_("Late change fee"), money(item.fee_cents))]
    if until := terms["free_until"]:
        label = _("Cancelling until {day}, {time}", day=_short_day(until, lang), time=until[11:16])
        charges.append((label, _("Free")))
    late = _("Cancelling later") if until else _("Cancelling")
    absent = _("Not coming")
    charges += [
        (f"{late} ({terms['late_cancel_percent']}%)", money(terms["late_cancel_cents"])),
        (f"{absent} ({terms['no_show_percent']}%)", money(terms["no_show_cents"])),
    ]
    day = formats.long_date(datetime.fromisoformat(item.start).date(), lang)
    hours = f"{item.start[11:16]}–{terms['end'][11:16]}"
    subject = f"{item.room} · {terms['member']}" if "member" in terms else item.room
    return Caption(
        subject=subject,
        when=[day[0].upper() + day[1:], hours, formats.duration(item.hours), terms["timezone"]],
        brief=f"{subject} · {_short_day(item.start, lang)} · {hours}",
        charges=charges,
        cents=item.price_cents + item.fee_cents,
        note=" ".join(_remarks(item, lang)),
        verb=_("Book"),
        question=_("Book this room?"),
        no=_("Not now"),
        done=_("Booking #{number} confirmed", number=item.booking_id),
        in_trace=_("Proposes booking {room} for {cents} cents", **_figures(item, item.price_cents)),
    )


def move(item: Item, lang: Lang) -> Caption:
    _, before = partial(translate, lang), ""
    if old := item.terms.get("previous"):
        now_in = item.terms.get("space_currency", item.terms["currency"])
        price = formats.money(old["price_cents"], old.get("currency", now_in), lang, now_in)
        hours = f"{old['start'][11:16]}–{old['end'][11:16]}"
        before = f"{old['room']}, {_short_day(old['start'], lang)}, {hours}, {price}"
    caption = replace(
        book(item, lang),
        before=before,
        verb=_("Move #{number}", number=item.booking_id),
        question=_("Move booking #{number}?", number=item.booking_id),
        yes=_("Confirm the move"),
        no=_("Leave it as it is"),
        done=_("Booking #{number} moved", number=item.booking_id),
        in_trace=_(
            "Proposes a move to {room} for {cents} cents", **_figures(item, item.price_cents)
        ),
    )
    if not (old and item.terms.get("under_way")):
        return caption
    _ = partial(translate, lang, number=item.booking_id)
    caption = replace(caption, charges=caption.charges[:-2], yes="")
    if item.hours > old["hours"]:
        verb, question = _("Extend #{number}"), _("Extend booking #{number}?")
        return replace(caption, verb=verb, question=question, done=_("Booking #{number} extended"))
    return replace(
        caption,
        note=_("The room is freed. The price stays the same."),
        verb=_("End #{number}"),
        question=_("End booking #{number} early?"),
        done=_("Booking #{number} ended early"),
    )


def cancel(item: Item, lang: Lang) -> Caption:
    _ = partial(translate, lang)
    money = _money(item, lang)
    in_trace = N_("Proposes cancelling {room}, with a fee of {cents} cents")
    return replace(
        book(item, lang),
        charges=[
            (_("Cancellation fee"), money(item.fee_cents)),
            *_waived(item, lang),
            (_("Price of the booking"), money(item.price_cents)),
        ],
        cents=item.fee_cents,
        verb=_("Cancel #{number}", number=item.booking_id),
        question=_("Cancel booking #{number}?", number=item.booking_id),
        yes=_("Yes, cancel it"),
        no=_("Leave it as it is"),
        done=_("Booking #{number} cancelled", number=item.booking_id),
        in_trace=_(in_trace, **_figures(item, item.fee_cents)),
    )


def no_show(item: Item, lang: Lang) -> Caption:
    _ = partial(translate, lang, number=item.booking_id)
    return replace(
        cancel(item, lang),
        charges=[(_("No-show fee"), _money(item, lang)(item.fee_cents))],
        note=_("The fee replaces the price, and the room is freed."),
        verb=_("No-show #{number}"),
        question=_("Mark booking #{number} as a no-show?"),
        yes="",
        done=_("Booking #{number} marked as a no-show"),
        in_trace=_("Proposes a no-show, with a fee of {cents} cents", cents=item.fee_cents),
    )


def undo_no_show(item: Item, lang: Lang) -> Caption:
    _, booked = partial(translate, lang, number=item.booking_id), book(item, lang)
    return replace(
        booked,
        charges=booked.charges[:-2],
        note=_("The booking stands again, at its price, with no no-show fee."),
        verb=_("Restore #{number}"),
        question=_("Undo the no-show of booking #{number}?"),
        no=_("Leave it as it is"),
        done=_("Booking #{number} restored"),
        in_trace=_("Proposes undoing the no-show of booking #{number}"),
    )


def waive_fee(item: Item, lang: Lang) -> Caption:
    _ = partial(translate, lang, number=item.booking_id)
    return replace(
        cancel(item, lang),
        charges=[(_("Fee to pay"), _money(item, lang)(0)), *_waived(item, lang)],
        verb=_("Waive #{number}"),
        question=_("Waive the fee of booking #{number}?"),
        yes="",
        done=_("Fee of booking #{number} waived"),
        in_trace=_("Proposes waiving the fee of booking #{number}"),
    )


def _remarks(item: Item, lang: Lang) -> Iterator[str]:
    _, terms = partial(translate, lang), item.terms
    for_another = "member" in terms
    if base := terms.get("fee_base_cents"):
        words = N_("Free cancellation has ended, so fees count on the earlier price, {price}.")
        yield _(words, price=_money(item, lang)(base))
    if quoted := terms.get("quoted_tier"):
        own = N_("The quote was for the {quoted} tier. This price uses yours, {tier}.")
        theirs = N_("The quote was for the {quoted} tier. This price uses the member's, {tier}.")
        yield _(theirs if for_another else own, quoted=quoted, tier=terms["tier"])
    for held in terms.get("also_holds", ()):
        own = N_("Your booking of {rooms} overlaps this one of {room}, {day}.")
        theirs = N_("This member's booking of {rooms} overlaps this one of {room}, {day}.")
        slot = {"room": item.room, "day": _short_day(item.start, lang)}
        yield _(theirs if for_another else own, rooms=held, **slot)
    for week in terms.get("skipped", ()):
        day, why = _short_day(week["start"], lang), _(REFUSALS.get(week["reason"], week["reason"]))
        yield _("Left out, {day}: {reason}.", day=day, reason=why)


def _waived(item: Item, lang: Lang) -> list[tuple[str, str]]:
    cents = item.terms.get("waived_cents")
    return [(translate(lang, "Fee waived"), _money(item, lang)(cents))] if cents else []


def _money(item: Item, lang: Lang) -> Callable[[int], str]:
    currency, home = item.terms["currency"], item.terms.get("space_currency", "")
    return partial(formats.money, currency=currency, lang=lang, home=home)


def _figures(item: Item, cents: int) -> Json:
    return {"room": item.room, "cents": cents}


def _short_day(moment: str, lang: Lang) -> str:
    return formats.short_date(datetime.fromisoformat(moment).date(), lang)
