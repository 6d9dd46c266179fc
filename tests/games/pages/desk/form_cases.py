"""Every writing form of the desk and the club: where it is, and what can happen behind its back."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from django.urls import reverse
from django.utils import timezone

from games.store.access import club, phones
from games.store.careers import joining
from games.store.notices import notices, sign_ups
from games.store.notices.models import SignUp
from games.store.people.models import Person
from games.store.tournaments import seasons, visibility
from games.store.tournaments.models import Visibility
from scoring.tournament import clock, draws, entrants, progress, results, reversals, singles, tables
from scoring.tournament.match_plan import MatchPlan
from scoring.tournament.plan import Format
from tests.games.pages.club.phones import request
from tests.games.pages.desk.pages import FormValues
from tests.scoring.tournament.club import BRISCOLA, TO_21, TO_41

CASES = {}
REST_ON_NOTHING = ("hide", "new", "invite")
HAND = {"type": "hand", "points": [7, 4]}


class Form(NamedTuple):
    page: object
    button: dict  # The fields by which it is found.
    typed: dict
    meanwhile: Callable | None  # A colleague's decision, or None if the form rests on nothing.
    says: str = ""


def case(covers, size=6, format=Format.SWISS, **plan):
    """`covers` is the form's class, or else its route."""

    def register(opens):
        CASES[opens.__name__] = (covers, opens, {"size": size, "format": format, **plan})
        return opens

    return register


def drawn_again(evening):
    def meanwhile():
        evening.do(draws.withdraw, evening.now.draws[-1], anyway=True)
        evening.draw()

    return meanwhile, "Another draw is now the last one published: Round 1."


def on_the_draft(evening, desk, button, typed):
    evening.do(draws.draft, 1, evening.rng)

    def meanwhile():
        evening.do(draws.draft, 1, evening.rng, again=True)

    return Form(desk.get("draw"), {"do": button}, typed, meanwhile, "The draw has just changed.")


def on_the_clock(evening, desk, button, typed):
    evening.draw()
    evening.do(clock.start, timezone.now(), 30)

    def meanwhile():
        evening.do(clock.start, timezone.now(), 45)

    return Form(desk.get("desk"), {"do": button}, typed, meanwhile, "The clock runs until")


def at_table_1(evening, desk, button, typed):
    match = evening.now.match_at(1)

    def meanwhile():
        evening.score(match, 9, 22, reason="From the sheet")

    page = desk.get("match", match.id)
    return Form(page, {"do": button}, typed, meanwhile, "The result is now 9–22.")


def about_entrant_1(evening, desk, button, typed):
    def meanwhile():
        joins = Person.objects.create(name="Carla Bo", member=True).pk
        evening.do(entrants.substitute, 1, evening.now.entrants[1].players[1], joins)

    says = "The players are now Anna Rossi1 / Carla Bo."
    return Form(desk.get("entrant", 1), {"do": button}, typed, meanwhile, says)


@case("desk:new")
def new(evening, desk):
    return Form(desk.phone.get(reverse("desk:new")), {}, {"name": "Spring cup"}, None)


@case("desk:settings")
def settings(evening, desk):
    says = "“Minutes for a round” is now: 40."
    return Form(desk.get("settings"), {}, {"tables": 7}, lambda: desk.set_up(minutes=40), says)


@case("LegsForm")
def legs(evening, desk):
    def meanwhile():
        added = {"leg2-preset": "winner_only"}
        desk.post("legs", **FormValues(desk.get("legs"), "sets").values | added)

    return Form(desk.get("legs"), {}, {"leg1-target": 31}, meanwhile, "Briscola or another game.")


@case("PreviewForm")
def enter(evening, desk):
    pair = "Carla Bo - Dino Re"
    says = "Already on the list: Carla Bo / Dino Re."
    page = desk.preview(f"{pair}\nElsa Riva - Ugo Sala")
    return Form(page, {"do": "enter"}, {}, lambda: desk.enter(pair), says)


@case("CheckInForm")
def check_in(evening, desk):
    evening.enter(present=False)
    page, says = desk.get("entrants"), "Rossi7 / Neri7: Withdrawn."
    return Form(page, {"entrant": "7"}, {}, lambda: evening.do(entrants.withdraw, 7), says)


@case("CheckInForm")
def check_in_all(evening, desk):
    evening.enter(present=False)
    page, says = desk.get("entrants"), "Rossi8 / Neri8: Not checked in."
    return Form(page, {"do": "check_in"}, {}, lambda: evening.enter(present=False), says)


@case("CheckInForm")
def bring_back(evening, desk):
    evening.do(entrants.withdraw, 1)

    def meanwhile():
        evening.do(entrants.check_in, 1, present=False)

    return Form(desk.get("entrant", 1), {"do": "check_in"}, {}, meanwhile, "Not checked in.")


@case("DetailsForm")
def details(evening, desk):
    page, typed = desk.get("entrant", 1), {"team": "Gli Assi"}
    says = "“Seed” is now: 3."
    return Form(page, {"do": "details"}, typed, lambda: evening.do(entrants.seed, 1, 3), says)


@case("SubstituteForm")
def substitute(evening, desk):
    typed = {"leaves": evening.now.entrants[1].players[0], "joins": "Ugo Sala"}
    return about_entrant_1(evening, desk, "substitute", typed)


@case("ReserveForm")
def reserve(evening, desk):
    return about_entrant_1(evening, desk, "reserve", {"reserve": "Ugo Sala"})


@case("PairByLotForm", pairs_by_lot=True)
def pair_by_lot(evening, desk):
    desk.enter("Carla Bo\nDino Re")
    page, says = desk.get("desk"), "Players without a partner: 3."
    return Form(page, {"do": "pair"}, {}, lambda: desk.enter("Ugo Sala"), says)


@case("RemoveSingleForm", pairs_by_lot=True)
def remove_a_single(evening, desk):
    desk.enter("Carla Bo\nDino Re")
    page, says = desk.get("entrants"), "That player is now with"
    return Form(
        page, {"do": "remove_single"}, {}, lambda: evening.do(singles.draw_pairs, evening.rng), says
    )


@case("RollCallForm", rounds_an_evening=1)
def call_the_roll(evening, desk):
    evening.draw()
    evening.play()
    return Form(desk.get("desk"), {"do": "roll"}, {}, evening.draw, "Another draw")


@case("BuyLifeForm", format=Format.KNOCKOUT, buy_back_until=1)
def buy_a_life(evening, desk):
    evening.draw()
    evening.play()
    return Form(desk.get("desk"), {"do": "life"}, {}, evening.draw, "Another draw")


@case("LeaveForm")
def withdraw_an_entrant(evening, desk):
    evening.draw()
    return about_entrant_1(evening, desk, "leave", {"leaving": "forfeit"})


@case("LeaveForm")
def remove_an_entrant(evening, desk):
    page = desk.get("entrant", 1)
    return Form(page, {"do": "leave"}, {}, evening.draw, "They have a match to play")


@case("DrawForm")
def draw(evening, desk):
    return Form(desk.get("desk"), {"do": "draw"}, {}, evening.draw, "published: Round 1.")


@case("DrawForm")
def draw_anyway(evening, desk):
    evening.draw()
    return Form(desk.get("desk"), {"anyway": "true"}, {}, *drawn_again(evening))


@case("DrawAgainForm")
def draw_again(evening, desk):
    return on_the_draft(evening, desk, "draw", {})


@case("PublishForm")
def publish(evening, desk):
    return on_the_draft(evening, desk, "publish", {})


@case("DiscardForm")
def discard(evening, desk):
    return on_the_draft(evening, desk, "discard", {})


@case("SwapForm")
def swap(evening, desk):
    return on_the_draft(evening, desk, "swap", {"entrants": [1, 2]})


@case("DraftTableForm")
def table_in_the_draft(evening, desk):
    return on_the_draft(evening, desk, "table", {"table": 9})


@case("WithdrawDrawForm")
def withdraw_the_draw(evening, desk):
    evening.draw()
    typed = {"reason": "Wrong list", "anyway": "on"}
    return Form(desk.get("more"), {"do": "withdraw"}, typed, *drawn_again(evening))


@case("StartClockForm")
def set_the_clock(evening, desk):
    return on_the_clock(evening, desk, "start_clock", {"minutes": 12})


@case("StopClockForm")
def stop_the_clock(evening, desk):
    return on_the_clock(evening, desk, "stop_clock", {})


@case("CallTimeForm")
def call_time(evening, desk):
    return on_the_clock(evening, desk, "call_time", {})


@case("TakeBackTimeForm")
def take_back_time(evening, desk):
    form = on_the_clock(evening, desk, "take_back_time", {})
    evening.do(clock.call_time)
    return form._replace(page=desk.get("desk"))


def after_time(evening, desk, button):
    match = evening.draw()[0]
    evening.do(clock.call_time)
    evening.score(match, 21, 9)

    def meanwhile():
        evening.do(clock.play_on, match.id)

    return Form(desk.get("match", match.id), {"do": button}, {}, meanwhile, "Time is not called.")


@case("EndedByTimeForm", match=MatchPlan((TO_21,) * 2))
def ended_by_time(evening, desk):
    return after_time(evening, desk, "ended_by_time")


@case("PlayOnForm", match=MatchPlan((TO_21,) * 2))
def play_on(evening, desk):
    return after_time(evening, desk, "play_on")


@case("FinishForm", rounds=1)
def finish(evening, desk):
    evening.draw()
    evening.play()
    return Form(desk.get("desk"), {"do": "finish"}, {}, *drawn_again(evening))


@case("FinishForm")
def finish_early(evening, desk):
    evening.draw()
    evening.play()
    return Form(desk.get("more"), {"do": "finish"}, {}, evening.draw, "published: Round 2.")


@case("ReopenForm", rounds=1)
def reopen(evening, desk):
    evening.play_to_the_end()
    page = desk.get("more")

    def meanwhile():
        evening.do(progress.reopen)
        drawn_again(evening)[0]()
        evening.play_to_the_end()

    return Form(page, {"do": "reopen"}, {}, meanwhile, "Another draw")


@case("ScoreForm")
def score(evening, desk):
    evening.draw()
    return at_table_1(evening, desk, "leg1", {"side0": 21, "side1": 15})


@case("ScoreForm")
def changed_score(evening, desk):
    evening.score(evening.draw()[0], 21, 3)
    return at_table_1(evening, desk, "leg1", {"side1": 15, "reason": "Misread"})


@case("ClearForm")
def clear(evening, desk):
    evening.score(evening.draw()[0], 21, 3)
    return at_table_1(evening, desk, "clear1", {})


@case("TapForm", format=Format.KNOCKOUT)
def tap(evening, desk):
    evening.draw()
    return at_table_1(evening, desk, "won1", {})


@case("ForfeitForm")
def forfeit(evening, desk):
    evening.draw()
    return at_table_1(evening, desk, "forfeit", {"absent": 0, "reason": "Went home"})


@case("WholeMatchForm", match=MatchPlan((TO_21, BRISCOLA)))
def whole_match(evening, desk):
    evening.draw()
    return at_table_1(
        evening, desk, "whole", {"leg1-side0": 21, "leg1-side1": 15, "leg2-winner": 1}
    )


@case("LegWinnerForm", match=MatchPlan((TO_41, BRISCOLA)))
def winner(evening, desk):
    match = evening.draw()[0]
    evening.score(match, 41, 30)

    def meanwhile():
        evening.do(results.name_winner, match.id, 2, 0)

    page = desk.get("match", match.id)
    (first,) = match.sides[0]
    says = f"Won by Rossi{first} / Neri{first}."
    return Form(page, {"do": "leg2"}, {"winner": 1}, meanwhile, says)


@case("MoveForm")
def move(evening, desk):
    match = evening.draw()[0]
    page, says = desk.get("match", match.id), "The match is now at table 8."
    return Form(
        page, {"do": "move"}, {"table": 9}, lambda: evening.do(tables.move, match.id, 8), says
    )


@case("RescheduleForm", format=Format.ROUND_ROBIN, first_day=date(2027, 1, 8))
def reschedule(evening, desk):
    match = evening.draw()[0]

    def meanwhile():
        evening.do(tables.reschedule, match.id, date(2027, 2, 1))

    page, typed = desk.get("match", match.id), {"day": "2027-03-02"}
    return Form(page, {"do": "reschedule"}, typed, meanwhile, "The match is now on")


@case("DoubtForm", size=4, format=Format.KNOCKOUT)
def doubt(evening, desk):
    semi, _ = evening.draw()
    evening.play()
    [final] = evening.draw()
    evening.record(final, HAND)
    evening.score(semi, 15, 21, reason="Sides swapped")

    def meanwhile():
        evening.do(reversals.uphold, final.id)

    page = desk.get("match", final.id)
    return Form(page, {"do": "doubt"}, {"answer": "replay"}, meanwhile, "stands as drawn")


@case("PhoneForm")
def let_in(evening, desk):
    match = evening.draw()[0]
    phones.shut_out(phones.join(request(), match.id))
    waiting = phones.join(request(), match.id)
    page, says = desk.get("match", match.id), "That phone has been shut out."
    return Form(page, {"let_in": "true"}, {}, lambda: phones.shut_out(waiting), says)


def on_a_page_of_the_club(desk, route, typed):
    club.change(name="Bar Sport")
    page, says = desk.phone.get(reverse(route)), "“Name of the club” is now: Centro."
    return Form(page, {}, typed, lambda: club.change(name="Centro"), says)


@case("club:settings")
def club_settings(evening, desk):
    return on_a_page_of_the_club(desk, "club:settings", {"name": "Dopolavoro"})


@case("club:account")
def password(evening, desk):
    return on_a_page_of_the_club(desk, "club:account", {"password": "tre due asso re"})


@case("club:referees")
def invite(evening, desk):
    return Form(desk.phone.get(reverse("club:referees")), {}, {"name": "Pia Re"}, None)


@case("SeedForm")
def seeds(evening, desk):
    return Form(desk.get("seeds"), {"do": "seed"}, {}, evening.enter, "ratings have changed.")


@case("ClubsForm")
def clubs(evening, desk):
    says = "The entrants or their clubs have changed."
    return Form(desk.get("clubs"), {"do": "clubs"}, {"club_1": "Borgo"}, evening.enter, says)


@case("QualifiersForm")
def qualifiers(evening, desk):
    heat = type(evening)(2, Format.KNOCKOUT)
    page = desk.get("qualifiers", places=1, sources=heat.id)
    meanwhile, says = evening.draw, "Another draw is now the last one published: Round 1."
    return Form(page, {"do": "qualify"}, {}, meanwhile, says)


@case("club:season")
def season(evening, desk):
    stored = seasons.create("Winter")
    page = desk.phone.get(reverse("club:season", args=[stored.pk]))

    def meanwhile():
        seasons.change(stored, name="Winter", points=[], best=4, least=None)

    return Form(page, {}, {"points": "9, 6, 3"}, meanwhile, "is now: 4.")


def namesakes():
    return [Person.objects.create(name=name, member=True) for name in ("Pia Re", "Pia Rè", "Pia")]


@case("club:join")
def join(evening, desk):
    one, other, third = namesakes()
    page = desk.phone.get(reverse("club:join", args=[one.pk, other.pk]))
    return Form(page, {}, {}, lambda: joining.join(other, third), "Pia Rè is joined to Pia.")


@case("club:part")
def part(evening, desk):
    one, other, third = namesakes()
    joining.join(one, other)
    page = desk.phone.get(reverse("club:member", args=[other.pk]))
    return Form(page, {"do": "part"}, {}, lambda: joining.join(other, third), "is joined to Pia.")


@case("club:member")
def rename(evening, desk):
    member = Person.objects.filter(pk=evening.now.entrants[1].players[0])
    page = desk.phone.get(reverse("club:member", args=[member.get().pk]))
    return Form(page, {}, {"name": "Anna Bo"}, lambda: member.update(name="Anna Re"), "Anna Re.")


def page_of(desk, name, *args):
    return desk.phone.get(reverse(name, args=[desk.id, *args]))


@case("NoticeForm")
def notice(evening, desk):
    def meanwhile():
        notices.change(desk.id, most=12)

    typed = {"place": "Bar Sport", "fee": "7.5"}
    return Form(page_of(desk, "notice:edit"), {"do": "notice"}, typed, meanwhile, "is now: 12.")


@case("ShowForm", visibility="private")
def announce(evening, desk):
    def meanwhile():
        visibility.change(desk.id, Visibility.HIDDEN)

    return Form(page_of(desk, "notice:visibility"), {"do": "show"}, {}, meanwhile, "is hidden.")


@case("HideForm")
def hide(evening, desk):
    return Form(page_of(desk, "notice:visibility"), {"do": "hide"}, {}, None)


@case("DeleteForm")
def delete(evening, desk):
    page = page_of(desk, "notice:visibility")
    return Form(page, {"do": "delete"}, {}, evening.enter, "sign-ups have changed.")


def on_a_sign_up(desk, action):
    def meanwhile():
        SignUp.objects.update(answer=SignUp.Answer.DECLINED)

    one = sign_ups.take(desk.id, ["Pia Re", "Ivo Lupo"], "", "000 555 0100")
    page = page_of(desk, "sign_up:answer", one.pk)
    return Form(page, {"do": action}, {}, meanwhile, "has been answered.")


@case("AcceptForm")
def accept_sign_up(evening, desk):
    return on_a_sign_up(desk, "accept")


@case("DeclineForm")
def decline_sign_up(evening, desk):
    return on_a_sign_up(desk, "decline")


@case("ForgetForm")
def erase_sign_up(evening, desk):
    return on_a_sign_up(desk, "forget")


@case("PaidForm")
def paid(evening, desk):
    def meanwhile():
        notices.change(desk.id, fee=25)

    notices.change(desk.id, fee=20)
    return Form(page_of(desk, "sign_up:fees"), {"do": "paid"}, {}, meanwhile, "fee has changed.")
