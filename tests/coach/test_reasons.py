"""Every reason is checked by dealing out the hidden cards in every way, and asking the engine."""

import random
import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations

import pytest

from mitaine_tutor.bots.coach import Coach, Why
from mitaine_tutor.bots.coach.reasons import drawbacks, finer_point, merits
from mitaine_tutor.explanation import LANGUAGES, Words
from mitaine_tutor.game import (
    DECK,
    STANDARD,
    TEN_OF_DIAMONDS,
    IllegalMove,
    Kind,
    Position,
    Rules,
    of_rank,
    read_cards,
    spell,
)
from mitaine_tutor.game.odds import percent
from tests.bots.positions import random_rules

SCENES = 120
SIZES = {2: (4, 4), 3: (3, 2), 4: (2, 1)}  # each hand, and the unseen cards in none


def deals(cards, sizes):
    if not sizes:
        yield ()
        return
    for hand in combinations(cards, sizes[0]):
        for rest in deals([card for card in cards if card not in hand], sizes[1:]):
            yield (hand, *rest)


def among(hands, pile, spare, rules=STANDARD):
    """A position in which every card that is not listed has been seen."""
    live = read_cards(" ".join([*hands, pile, spare]))
    gone = [card for card in DECK if card not in live]
    return Position.setup(hands, pile, gone, len(pile.split()) == 4, rules)


def random_scene(seed):
    """A small position, rich in groups, a few random moves in."""
    chance, players = random.Random(seed), 2 + seed % 3
    size, spare = SIZES[players]
    cards = [card for card in DECK if card.rank in ("3", "8", "10", "K", "J")]
    chance.shuffle(cards)
    counts = (size + 1, *[size] * (players - 1), chance.choice((0, 1, 1, 2, 4)), spare)
    *hands, pile, rest = (spell(cards.pop() for _ in range(count)) for count in counts)
    rules = Rules(*(chance.random() < 0.3 for _ in range(3)))
    start = position = among(hands, pile, rest, random_rules(seed // 2) if seed % 2 else rules)
    for _ in range(chance.choice((0, 1, 1, 2, players))):
        moves = position.legal_moves()
        position = position.play(chance.choice([move for move in moves if move.call] or moves))
    return Scene(start, position)


def partners_scene():
    start = among(["KC KD", "3C 8C", "10D 3D", "8D 3H"], "8S", "KH")
    return Scene(start, start.play("KC mitten").play("3C"))


def barred_scene():
    rules = Rules(partner_cannot_outrank=True)
    start = among(["3C 3D 2C", "8C KC 2D", "8D 8H 2H", "KD 4C 2S"], "5S", "8S", rules)
    return Scene(start, start.play("3C mitten"))


class Scene:
    def __init__(self, start, position):
        self.start, players = start, position.players
        self.position, self.view = position, position.view()
        self.worlds = list(self._worlds())
        self.next_hands = Counter(w.hands[(position.turn + 1) % players] for w in self.worlds)
        self.replies = cache(self._replies)

    def _worlds(self):
        """Every position that looks the same, and in which the moves made were legal."""
        view, history = self.view, self.position.history
        sizes = [0 if seat == view.seat else size for seat, size in enumerate(view.hand_sizes)]
        for hidden in deals(view.unseen, sizes):
            hands = [
                (view.hand if seat == view.seat else hand)
                + tuple(done.move.card for done in history if done.seat == seat)
                for seat, hand in enumerate(hidden)
            ]
            world = Position(self.start.table, tuple(hands))
            try:
                for done in history:
                    world = world.play(done.move)
            except IllegalMove:
                continue
            yield world

    def _replies(self, move):
        after = self.position.play(move).table
        return {hand: [*map(after.resolve, after.legal_moves(hand))] for hand in self.next_hands}

    def chance(self, holds):
        return Fraction(
            sum(n for hand, n in self.next_hands.items() if holds(hand)), len(self.worlds)
        )

    def chance_of_reply(self, move, fits):
        return self.chance(lambda hand: any(map(fits, self.replies(move)[hand])))

    def reasons(self):
        pairs = list(permutations(self.view.legal_moves(), 2))
        found = {r for find in (merits, drawbacks) for p in pairs for r in find(self.view, *p)}
        return found | {finer_point(self.view, *pair) for pair in pairs} - {None}


def always_completes(position, call):
    for move in position.legal_moves():
        done = position.judge(move)
        if move.call or (done.taken and done.seat != call.seat):
            return False
        if not done.taken and not always_completes(position.play(move), call):
            return False
    return True


def stake(table):
    return sum(line.points for line in table.stake)


def completions(position, seat):
    """What the standing caller scores, in each line of play in which that call is completed."""
    for move in position.legal_moves():
        done = position.judge(move)
        if done.taken and done.seat == seat:
            yield done.points
        elif not (move.call or done.taken):
            yield from completions(position.play(move), seat)


def holds(scene, reason):
    view, move, rank = scene.view, reason.move, reason.rank
    done = scene.position.judge(move)
    held, call = len(of_rank(view.hand, rank)), done.after.standing
    unseen = 4 - held - len(of_rank(view.table.pile + view.table.gone, rank))

    rules = view.table.rules
    diamond = rules.points.ten_of_diamonds

    def reply(fits):
        return scene.chance_of_reply(move, fits)

    def calls_rank(answer):
        return answer.move.call and answer.move.card.rank == rank

    def stated_for(card):
        return (card == TEN_OF_DIAMONDS and reason.with_diamond) or reason.points

    def rivals():
        return len(of_rank(view.unseen, reason.rival.card.rank))

    def counted():
        return reason.copies == unseen

    match reason.why:
        case Why.SCORES:
            return done.taken and done.points == reason.points > 0
        case Why.CALLS | Why.OUTRANKS:
            outranks = done.kind is Kind.OUTRANK
            scored = {n for w in scene.worlds[::7] for n in completions(w.play(move), view.seat)}
            possible = {reason.points, reason.points + diamond * (TEN_OF_DIAMONDS in view.unseen)}
            return reason.points and scored <= possible and outranks == (reason.why is Why.OUTRANKS)
        case Why.SURE:
            return all(always_completes(w.play(move), call) for w in scene.worlds[::7])
        case Why.FEEDS:
            partner = call.seat == (view.seat + 2) % 4
            return partner and stake(done.after) - stake(done.before) == reason.points > 0
        case Why.EMPTIES:
            return done.taken and not reply(lambda answer: answer.taken or answer.kind is Kind.ADD)
        case Why.DEAD:
            return (reason.copies, unseen) == (held, 0)
        case Why.ONE_UNSEEN:
            return counted() and unseen == 1 and not reply(calls_rank)
        case Why.FEW_UNSEEN:
            return counted() and unseen < rivals() and reason.chance == reply(calls_rank)
        case Why.FEWER:
            return counted() and unseen < rivals()
        case Why.SPENDS_SAFE:
            return counted() and move.card.rank == rank
        case Why.SPARE:
            return not unseen and held > 1 and not move.call
        case Why.CAN_WAIT:
            return move.call and reason.copies == held < len(view.hand)
        case Why.BAIT:
            dropped = done.after.pile[-1:] == (TEN_OF_DIAMONDS,)
            return diamond and dropped and rank != "10" and reason.copies == held > 1
        case Why.FORCES_LEAD:
            return done.taken and rules.points.mitten
        case Why.KEEPS_JACK:
            return done.taken and of_rank(scene.position.play(move).hands[view.seat], "J")
        case Why.PASSED:
            return any(
                past.seat == done.after.turn and of_rank(past.after.pile[-2:], rank)
                for past in view.history
            )
        case Why.RISKIER:
            lesser = reason.lesser
            worse = reason.chance * reason.points > lesser.chance * lesser.points
            return worse and holds(scene, lesser) and holds(scene, reason._replace(why=lesser.why))
        case Why.TOO_LOW:
            return counted() and call and not reply(calls_rank) and not done.after.partner_calling
        case Why.BARRED:
            partners = call.seat == (view.seat + 3) % 4
            return counted() and partners and not reply(lambda a: a.kind is not Kind.DISCARD)
        case Why.BOUND:
            free = reply(
                lambda answer: answer.kind not in (Kind.CONTINUE, Kind.COMPLETE, Kind.STEAL)
            )
            return counted() and not free
        case Why.TAKEN:
            chance = reply(
                lambda answer: (
                    answer.move.card.rank == rank
                    and answer.kind is reason.kind
                    and answer.points == stated_for(answer.move.card) > 0
                )
            )
            return counted() and reason.chance == chance
        case Why.TAKEN_BY_DIAMOND:
            return reason.chance == reply(
                lambda answer: (
                    answer.move.card == TEN_OF_DIAMONDS and answer.points == reason.points
                )
            )
        case Why.ADDED:
            least = reply(lambda a: calls_rank(a) and stake(a.after) == reason.points)
            can_hold_fewest = scene.chance(lambda hand: len(of_rank(hand, rank)) == reason.needed)
            return (
                counted()
                and bool(least) == bool(can_hold_fewest)
                and reason.chance
                == reply(
                    lambda answer: (
                        calls_rank(answer)
                        and answer.after.standing.added
                        and stake(answer.after) >= reason.points
                    )
                )
            )
        case Why.OUTRANKED:
            chance = reply(lambda answer: answer.kind is Kind.OUTRANK)
            return stake(done.after) == reason.points and reason.chance == chance
        case Why.DROPS_DIAMOND:
            return done.after.pile[-1] == TEN_OF_DIAMONDS and reason.points == diamond > 0
        case Why.BREAKS_GROUP:
            return reason.copies == held > 1 and move.card.rank == rank and not move.call
        case Why.HASTY:
            top, kept = of_rank(view.unseen, rank)[0], of_rank(view.hand, rank)
            later = Position.setup([kept, of_rank(DECK, "2")[:held]], [top], rules=rules)
            added = later.play(f"{move.card} {'glove' if held == 2 else 'sock'}").table.standing
            return counted() and added.points == reason.points > call.points
        case Why.SPENDS_JACK:
            to_win = diamond and TEN_OF_DIAMONDS not in done.after.gone
            return move.card.rank == "J" and not done.points and to_win


@pytest.fixture(scope="module")
def stated():
    scenes = [*map(random_scene, range(SCENES)), partners_scene(), barred_scene()]
    return [(scene, reason) for scene in scenes for reason in scene.reasons()]


@pytest.mark.slow
def test_every_reason_is_true(stated):
    assert [(scene.position, reason) for scene, reason in stated if not holds(scene, reason)] == []


@pytest.mark.slow
def test_the_scenes_bring_up_every_reason_that_compares_two_moves(stated):
    others = {Why.ONLY, Why.OWED, Why.WINS, Why.LEFTOVERS}
    others |= {Why.GAINS, Why.LIKELY_GAINS, Why.ALIKE}  # the search's own
    assert {reason.why for _, reason in stated} == set(Why) - others


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_reason_is_a_sentence_that_states_its_figures(stated, lang):
    for scene, reason in stated:
        said = Coach(Words(lang), scene.view).reason(reason)
        assert said[0].isupper() and said.endswith(".")
        said = re.sub(r"(?<=\d)[,\u202f](?=\d{3})", "", said)
        if reason.lesser:
            pair = [reason, reason.lesser]
            percents = [min(max(percent(r.chance), 1), 100 if r.chance == 1 else 99) for r in pair]
            figures = [*map(int, re.findall(r"\d+", said.partition(":")[2]))]
            assert figures in (percents, [each.points for each in pair])
            continue
        assert not reason.points or str(reason.points) in said
        if 0.02 < reason.chance < 0.98:
            size, unseen = len(next(iter(scene.next_hands))), len(scene.view.unseen)
            in_so_many = f"{size} {'in' if lang == 'en' else 'sur'} {unseen}" in said
            assert str(percent(reason.chance)) in said or (
                in_so_many and reason.chance == Fraction(size, unseen)
            )
