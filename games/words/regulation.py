"""A tournament's regulation in plain sentences, for the desk, the public and the printed rules."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.formats import date_format, time_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.words import counting, ranking, terms
from scoring.tournament.match_plan import Leg, MatchPlan
from scoring.tournament.plan import Format, Plan, SecondChance, Session


class Article(NamedTuple):
    title: str
    sentences: list[str]


def articles(plan: Plan) -> list[Article]:
    """What a poster says: the format, the days, the match and the standings."""
    format = [_entry(plan), *_format(plan), *_knockout(plan), *_losing(plan)]
    parts = (
        (_("Format"), [*format, *ranking.clubmates(plan)]),
        (_("Days of play"), list(_days(plan))),
        (
            _("A match"),
            [*match_sentences(plan.match), *_lengths(plan), *_decider(plan), *_clock(plan)],
        ),
        (_("Standings"), list(_standings(plan))),
    )
    return [Article(title, sentences) for title, sentences in parts if sentences]


def games(plan: Plan) -> Iterator[tuple[Leg, list[tuple[str, str]], bool]]:
    """Each different game with its house rules, and whether those are only what differs from an
    earlier game of its kind."""
    first: dict[str, list[tuple[str, str]]] = {}
    for leg in dict.fromkeys((*plan.match.legs, plan.match.decider)):
        if leg and leg.rules:
            facts = counting.in_force(leg.rules, _seats(plan))
            known = first.setdefault(leg.rules.variant.name, facts)
            # A rule that goes without saying here would otherwise be read from the earlier game.
            is_later = known is not facts and dict(known).keys() <= dict(facts).keys()
            yield leg, [fact for fact in facts if not (is_later and fact in known)], is_later


def _seats(plan: Plan) -> int:
    if plan.format is not Format.INDIVIDUAL and not plan.knocks_out_by_tables:
        return 2 * plan.entrant_size
    # Where the numbers do not divide, any Ciapanò tournament may have a table of three.
    return 4 if plan.needs_fours else 3


def _entry(plan: Plan) -> str:
    if plan.pairs_by_lot:
        return _("Players enter singly, and pairs are drawn by lot.")
    if plan.changes_partners:
        return str(terms.FORMAT_LINES[Format.INDIVIDUAL])
    if plan.match.each_alone:
        seats = 4 if plan.needs_fours else plan.table_size
        return _("Each player has a score of their own, at tables of %(seats)d.") % {"seats": seats}
    return _("Fixed pairs play.") if plan.entrant_size == 2 else _("Play is one against one.")


def _format(plan: Plan) -> Iterator[str]:
    if plan.knocks_out_by_tables:
        yield _("A knockout: the best two of each table go on, until one table is left.")
        yield _("If players are level for going on, the lot decides.")
        yield _("Places go by the round reached, then by the place at that table.")
    elif plan.format is Format.KNOCKOUT:
        is_plain = plan.lives == 1 and not (plan.second_chance or plan.buy_back_until)
        yield _("A knockout: whoever loses is out.") if is_plain else _("A knockout is played.")
    elif plan.format is Format.GROUPS:
        yield _("Groups have up to %(size)d entrants.") % {"size": plan.group_size}
        twice, once = _("In a group, all meet twice."), _("In a group, all meet once.")
        yield twice if plan.double else once
    elif plan.format is Format.ROUND_ROBIN:
        yield _("Everyone meets twice.") if plan.double else _("Everyone meets once.")
    else:
        yield from _rounds(plan)
    if plan.seeded and plan.format in (Format.SWISS, Format.KNOCKOUT, Format.GROUPS):
        yield _("The draw is seeded.")
    if tables := plan.tables:
        yield ngettext("There is %(n)d table.", "There are %(n)d tables.", tables) % {"n": tables}


def _rounds(plan: Plan) -> Iterator[str]:
    line = ngettext("%(n)d round is played.", "%(n)d rounds are played.", plan.rounds)
    yield line % {"n": plan.rounds}
    if plan.format is Format.SWISS:
        yield _("Each round pairs those on the same score (Swiss).")
    if each := plan.rounds_an_evening:
        yield ngettext(
            "An evening has %(n)d round, drawn among those present.",
            "An evening has %(n)d rounds, drawn among those present.",
            each,
        ) % {"n": each}
        yield _("There is a table for each evening, and one for them all.")


def _knockout(plan: Plan) -> Iterator[str]:
    best = {"n": plan.qualifiers}
    if plan.format is Format.GROUPS and plan.qualifiers == 1:
        yield _("The winner of each group goes on to a knockout.")
    elif plan.format is Format.GROUPS:
        yield _("The best %(n)d of each group go on to a knockout.") % best
    elif plan.qualifiers == 2:
        yield _("The best two play a final.")
        return
    elif plan.qualifiers:
        yield _("The best %(n)d go on to a knockout.") % best
    if plan.plays_for_third:
        yield _("The losers of the semi-finals play for third place.")


def _losing(plan: Plan) -> Iterator[str]:
    if not plan.knocks_out_by_matches:
        return
    if plan.second_chance is SecondChance.PLAY_OFF:
        yield _("The losers of its first round play off for the places that fill the bracket.")
    elif plan.second_chance is SecondChance.CONSOLATION:
        yield _("Those who lose their first match in it play a consolation bracket.")
    if plan.lives > 1:
        yield _("An entrant is out after %(n)d losses.") % {"n": plan.lives}
    if plan.is_drawn_afresh:
        yield _("Each of its rounds is drawn afresh, with one bye at most.")
    elif plan.lives > 1:
        yield _("Whoever loses in the winners' bracket goes on in the losers' bracket.")
    if plan.buy_back_until:
        line = _("Whoever goes out by its round %(n)d may buy one more life.")
        yield line % {"n": plan.buy_back_until}
    if plan.single_final:
        yield _("The final is played only once.")
    elif plan.lives > 1:
        yield _("The final is played again while its loser has a life left.")


def _lengths(plan: Plan) -> Iterator[str]:
    for left in sorted((one.left for one in plan.lengths if plan.has_knockout), reverse=True):
        match = plan.match_with(left)
        if match.has_sets:
            yield f"{terms.from_the_last(left)}: {' '.join(match_sentences(match))}"
        else:
            facts = {"rounds": terms.from_the_last(left), "games": _series(match)}
            yield _("%(rounds)s, a match is %(games)s.") % facts


def _days(plan: Plan) -> Iterator[str]:
    if plan.first_day:
        yield ngettext(
            "Round 1 is on %(day)s, and each other %(n)d day after the last.",
            "Round 1 is on %(day)s, and each other %(n)d days after the last.",
            plan.days_between,
        ) % {"day": date_format(plan.first_day), "n": plan.days_between}
    for session in sorted(plan.schedule, key=lambda one: (one.day, str(one.at or ""))):
        when = f"{date_format(session.day, 'l')} {date_format(session.day)}"
        at = f", {time_format(session.at, 'H:i')}" if session.at else ""
        yield f"{_who_plays(plan, session)}: {when}{at}".removesuffix(".") + "."


def _who_plays(plan: Plan, session: Session) -> str:
    facts = {"n": session.round, "group": terms.group_name(session.group or 0)}
    if session.knockout and plan.format is not Format.KNOCKOUT:
        return _("The knockout, from its round %(n)d") % facts
    if session.group is None:
        return _("From round %(n)d") % facts
    return (_("%(group)s, from round %(n)d") if session.round > 1 else "%(group)s") % facts


def match_sentences(match: MatchPlan) -> Iterator[str]:
    if not match.has_sets:
        yield _("A match is %(games)s.") % {"games": _series(match)}
        return
    count = {"n": len(match.parts)}
    if match.best_of:
        yield _("A match is the best of %(n)d sets.") % count
    else:
        line = ngettext("A match is %(n)d set.", "A match is %(n)d sets, all played.", count["n"])
        yield line % count
    sets = [part if isinstance(part, MatchPlan) else MatchPlan((part,)) for part in match.parts]
    if len(set(sets)) == 1:
        yield _("A set is %(games)s.") % {"games": _series(sets[0])}
        return
    for number, each in enumerate(sets, start=1):
        yield _("Set %(n)d is %(games)s.") % {"n": number, "games": _series(each)}


def _series(match: MatchPlan) -> str:
    names = [terms.leg_name(leg) for leg in match.legs]
    if len(names) == 1:
        return _("one game: %(game)s") % {"game": names[0]}
    if len(set(match.legs)) == 1:
        listed = _("each is %(game)s") % {"game": names[0]}
    else:
        if match.best_of and len(names) % 2:
            names[-1] = _("%(game)s only if level") % {"game": names[-1]}
        listed = _(", then ").join(names)
    best_of, all_of = _("the best of %(n)d games: %(list)s"), _("%(n)d games, all played: %(list)s")
    return (best_of if match.best_of else all_of) % {"n": len(names), "list": listed}


def _decider(plan: Plan) -> Iterator[str]:
    match = plan.match
    if plan.knocks_out_by_matches and (match.decider or len(match.parts) % 2 == 0):
        game = terms.leg_name(match.leg(len(match.legs) + 1))
        yield _("If a knockout match is level, one more game decides: %(game)s.") % {"game": game}


def _clock(plan: Plan) -> Iterator[str]:
    if minutes := plan.minutes:
        game = ngettext("Each game has %(n)d minute.", "Each game has %(n)d minutes.", minutes)
        round = ngettext("A round has %(n)d minute.", "A round has %(n)d minutes.", minutes)
        yield (game if plan.clock_each_game else round) % {"n": minutes}
        yield _("When time is called, the hand in play is the last.")


def _standings(plan: Plan) -> Iterator[str]:
    if plan.format is not Format.KNOCKOUT:
        yield from ranking.how_points_count(plan)
        yield from terms.own_walkovers(plan.points)
        names = ", ".join(str(terms.TIE_BREAKS[one]) for one in plan.tie_break_order)
        yield _("Ties are broken in this order: %(order)s.") % {"order": names}
        yield from ranking.how_clubs_count(plan)
