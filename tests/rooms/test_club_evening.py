"""A club's evening: votes on the projector, and tables."""

import json
from dataclasses import replace

import pytest

from mitaine_tutor.app import routes
from mitaine_tutor.app.asking.asking import Attempt
from mitaine_tutor.app.pages.report.votes import vote_of
from mitaine_tutor.classroom.assignment import Assignment, set_work
from mitaine_tutor.classroom.exercise_links import write_exercise
from mitaine_tutor.course import Exam
from mitaine_tutor.course.made_exercise import STEP, MadeExercise, exercise_id
from mitaine_tutor.course.moments import Moment
from mitaine_tutor.game import STANDARD, Game, Rules, read_move
from mitaine_tutor.game.notation import read_cards
from mitaine_tutor.game.records import read_record, record_game, resume_game, write_link
from mitaine_tutor.learner.answers import ANSWERS
from mitaine_tutor.learner.games import GAMES
from mitaine_tutor.puzzles.kinds import KINDS
from mitaine_tutor.puzzles.links import write_id
from mitaine_tutor.puzzles.puzzle import Puzzle
from mitaine_tutor.rooms.keys import taught_room
from mitaine_tutor.rooms.match import Played, standings
from tests.app.test_play import linked
from tests.rooms.clubs import evening
from tests.rooms.network import Network
from tests.rooms.tables import play_one, table_of, tap_card
from tests.rooms.test_table import room_of
from tests.visitor import Visitor


def bars(teacher):
    return [(name, count) for name, _, count in teacher.blocks("bars")[0]["rows"]]


def test_everyone_votes_and_no_verdict_shows_until_the_teacher_reveals():
    teacher, lea, noe, zoe = evening(Network(), "Léa", "Noé", "Zoé")
    zoe.go("course")
    teacher.go("class/show/clearing/alone-again").act("ask-room")
    assert zoe.page["route"] == "course" and "asks a question" in zoe.text
    zoe.go(lea.page["route"])
    for learner, answer in ((lea, 2), (noe, 1), (zoe, 2)):
        assert not learner.offers("hint")
        assert "Your answer is in" in learner.act(f"answer-{answer}").text
        assert not learner.blocks("status")
    assert "3 of 3" in teacher.text and not teacher.blocks("bars")
    assert "Your answer is in" in noe.go(noe.page["route"]).text, "there is no second vote"
    teacher.act("reveal").wait()
    assert bars(teacher.reloaded()) == [("✓ It takes it for 10", "2"), ("✗ It takes it for 0", "1")]
    tones = [each.wait().blocks("status")[0]["verdict"]["style"].split()[-1] for each in (lea, noe)]
    assert tones == ["good", "bad"] and not lea.saved[ANSWERS]


def test_the_next_question_replaces_the_last_and_odd_votes_are_only_counted():
    teacher, lea = evening(network := Network(), "Léa")
    odd = network.client().enter(taught_room(teacher.saved)[0]).do("join", name="Odd")
    teacher.go("class/show/clearing/alone-again").act("ask-room")
    lea.act("answer-0")
    teacher.go("class/show/matching/first-match").act("ask-room")
    assert odd.ask("vote", number=1, vote="{}") == "club.too-late"
    odd.do("vote", number=2, vote="rude words").do("vote", number=2, vote=vote_of(Attempt()))
    lea.play("8C")
    assert bars(teacher.act("reveal")) == [("✓ 8♣", "1"), ("✗ Could not be read", "1")]
    teacher.go("class/room").act("take-down")
    assert lea.page["route"] == f"club/{odd.room}"


def test_each_form_of_step_and_kind_of_puzzle_can_be_chosen_asked_and_revealed():
    teacher, lea = evening(Network(), "Léa")
    steps = {
        step.form: f"learn/{lesson.id}/{id}"
        for lesson in teacher.visit.course.lessons()
        for id, step in lesson.contents.steps.items()
        if not isinstance(step, Exam)
    }
    moment = routes.TryAgain(write_link(record_game(Game.start(2, 1), [])))
    ways = [("link", {"link": f"https://a.example/#/{each}"}) for each in (*steps.values(), moment)]
    for way in (*ways, *((f"draw-{kind}",) for kind in KINDS)):
        teacher.go("class/ask").act(*way).act("ask-room")
        assert lea.app.page.example == teacher.app.page.example and lea.blocks("arena")
        page = teacher.act("reveal").wait().app.page
        assert page.poll.revealed and (page.asking.shown_verdict or page.showing), way
        assert not teacher.page["problem"]


def test_a_teachers_own_exercise_reaches_phones_that_never_had_it():
    teacher, lea = evening(Network(), "Léa")
    made = MadeExercise(Moment(("8C 2D", "3H 4H"), "8D"), "take", "Take it")
    past = Assignment(due="2001-01-01", exercises=(made,))
    teacher.do(lambda visit: set_work(visit.saved, past))
    teacher.go(f"class/show/{exercise_id(made.id)}/{STEP}").act("ask-room")
    lea.play("2D")
    assert bars(teacher.act("reveal")) == [("✗ 2♦", "1")]
    teacher.go("class/ask").act("link", {"link": f"#/exercise/{write_exercise(made)}"})
    teacher.wait().act("hint").play("8C").wait().act("ask-again")
    lea.play("8C")
    assert bars(teacher.act("reveal")) == [("✓ 8♣", "1")] and "Take it" in teacher.page["title"]


def club_of(network, count):
    teacher = network.client().open("club", title="")
    return teacher, [
        network.client().enter(teacher.room).do("join", name="Léa") for _ in range(count)
    ]


def by_table(network, learners):
    tables = {}
    for each in learners:
        seat = network.client(each.key).enter(each.view["table"])
        tables.setdefault(seat.room, []).append(seat)
    return [sorted(each, key=lambda seat: seat.view["you"]) for each in tables.values()]


def play_deal(seats, which):
    while not table_of(seats[0]).ended:
        play_one(seats, which)


@pytest.mark.parametrize(("size", "people"), [(2, [1, 2, 2]), (3, [2, 3]), (4, [2, 3])])
def test_those_present_are_seated_and_computers_fill_up(size, people):
    teacher, (away, *learners) = club_of(network := Network(), 6)
    away.leave()
    teacher.do("seat", size=size, deals=0, rules="0").do("seat", size=size, deals=0, rules="0")
    tables = by_table(network, learners)
    assert sorted(map(len, tables)) == people and network.keeping.count == 1 + len(people)
    assert all(table_of(seat).started for table in tables for seat in table)
    assert len({table[0].view["opening"] for table in tables}) == len(tables)
    assert not network.client().enter(tables[0][0].room).view["hand"]


def next_deal(seats):
    for seat in seats:
        seat.do("ready", moment=seat.view["moment"])


def views(client):
    return [view for text in client.heard if (view := json.loads(text).get("view"))]


def test_each_deal_opens_once_every_table_has_played_it_and_never_before():
    teacher, learners = club_of(network := Network(), 4)
    teacher.do("seat", size=2, deals=2, rules="t1")
    fast, slow = by_table(network, learners)
    spy, seed = network.client(slow[0].key).enter(fast[0].room), room_of(fast[0]).seed
    play_deal(fast, 0)
    first = fast[0].view["moves"]
    next_deal(fast)
    play_deal(fast, 0)
    for _ in range(47):
        play_one(slow)
    assert not views(spy) and not any(each["review"] for each in views(fast[0]) + views(slow[0]))
    play_one(slow)
    watcher = network.client("").enter(slow[0].room)
    next_deal(slow)
    for _ in range(47):
        play_one(slow)
    assert {each["moves"] for each in views(spy)} == {first}
    assert {(len(each["deals"]), each["moves"].count(",")) for each in views(watcher)} == {(0, 47)}
    for client in (spy, watcher, *fast, *slow):
        (review,) = {each["review"] for each in views(client)} - {""}
        record = read_record(review)
        assert (record.seed, [len(deal.plays) for deal in record.deals]) == (None, [48])
        assert str(seed) not in "".join(client.heard)
    play_one(slow)
    for client in (spy, watcher, *fast, *slow):
        game, _ = resume_game(read_record(client.view["record"]))
        assert (game.seed, len(game.sheet.deals), game.position.over) == (seed, 1, True)


def test_a_table_that_is_stopped_or_emptied_keeps_its_deals_and_no_longer_holds_the_others_up():
    teacher, learners = club_of(network := Network(), 6)
    teacher.do("seat", size=2, deals=2, rules="0")
    done, abandoned, emptied = by_table(network, learners)
    for table in (done, abandoned):
        play_deal(table, 0)
        next_deal(table)
    play_deal(done, 0)
    play_one(abandoned)
    for seat in emptied:
        assert not done[0].view["opened"]
        teacher.do("remove", member=seat.seen[seat.room]["member"])
    assert done[0].view["opened"] == 1 and not done[0].view["record"]
    teacher.do("stop", table=abandoned[0].room).do("stop", table=abandoned[0].room)
    kept = [read_record(table[0].view["record"]) for table in (done, abandoned)]
    assert [[len(deal.plays) for deal in each.deals] for each in kept] == [[48, 48], [48]]


def test_a_duplicate_match_is_sealed_until_every_table_has_played():
    teacher, learners = club_of(network := Network(), 4)
    teacher.do("seat", size=2, deals=2, rules="0")
    fast, slow = by_table(network, learners)
    assert [e.view["hand"] for e in fast] == [e.view["hand"] for e in slow]
    spy = network.client(slow[0].key).enter(fast[0].room)
    move = str(table_of(fast[0]).view.legal_moves()[0])
    assert spy.ask("play", moment=0, move=move) == "rooms.not-yours"
    for table, which in ((fast, 0), (slow, -1)):
        assert spy.view is None and not fast[0].view["record"]
        play_deal(table, which)
        assert teacher.view["match"]["deals"] == (table is slow)
        next_deal(table)
        play_deal(table, which)
    assert spy.view["over"] and fast[0].view["record"]
    totals = [
        table_of(t[0]).sheet.add(table_of(t[0]).view.table.scores).totals for t in (fast, slow)
    ]
    swing = (totals[0][0] - totals[0][1] - totals[1][0] + totals[1][1]) / 2
    lines = {
        (seat, points, ahead) for *_, seat, points, ahead in teacher.view["match"]["standings"]
    }
    assert lines == {
        (0, totals[0][0], swing), (1, totals[0][1], -swing),
        (0, totals[1][0], -swing), (1, totals[1][1], swing),
    }  # fmt: skip


def test_standings_rank_a_small_loss_with_bad_cards_above_a_small_win_with_good_ones():
    def table(names, *deals):
        return Played([(name, name) for name in names], deals, True)

    tables = [table("ab", (200, 20)), table("cd", (110, 90)), table(["e", ""], (150, 50))]
    ranked = [(each.place, each.name, each.ahead) for each in standings(tables, 1)]
    assert ranked == [(1, "a", 80), (1, "d", 80), (3, "e", 0), (4, "b", -80), (4, "c", -80)]


def test_nobody_who_is_removed_or_stuck_holds_a_match_up():
    teacher, learners = club_of(network := Network(), 4)
    assert teacher.ask("seat", size=4, deals=1, rules="0") == "club.too-few"
    teacher.do("seat", size=2, deals=1, rules="0")
    done, (removed, left) = by_table(network, learners)
    play_deal(done, 0)
    teacher.do("remove", member=removed.seen[removed.room]["member"])
    network.think()
    assert removed.view is None and table_of(left).own_turn
    teacher.do("stop")
    assert done[0].view["record"] and len(teacher.view["match"]["standings"]) == 2
    teacher.do("seat", size=2, deals=0, rules="0")


def test_one_tap_takes_learners_to_a_match_under_the_teachers_rules_and_they_keep_their_games():
    teacher, *learners = evening(Network(), "Léa", "Noé", "Zoé", "Éli")
    home, rules = learners[0].page["route"], replace(STANDARD, ace_high=True)
    teacher.choose(rules=rules).go("class/room/tables").act("deals", "0").act("duplicate")
    learners.sort(key=lambda each: each.page["route"])
    for table in (learners[:2], learners[2:]):
        assert table[0].app.page.table.rules.ace_high
        assert not any(each.saved[GAMES] for each in learners)
        while not table[0].app.page.table.over:
            tap_card(*table)
        table[0].go(home)
    for each in learners:
        ((copy,),) = each.saved[GAMES].values()
        assert read_record(copy.text).rules == rules
    assert (
        len(teacher.blocks("sheet")[0]["rows"]) == len(learners[0].blocks("sheet")[0]["rows"]) == 4
    )


def test_between_two_deals_of_a_match_each_player_can_review_the_first():
    teacher, *learners = evening(Network(), "Léa", "Noé", "Zoé", "Éli")
    teacher.go("class/room/tables").act("duplicate")
    learners.sort(key=lambda each: each.page["route"])
    for table in (learners[:2], learners[2:]):
        assert not any(each.offers("review") for each in learners)
        while not table[0].app.page.table.ended:
            tap_card(*table)
    for each in learners:
        assert all(chair.here for chair in each.app.page.table.chairs)
        assert "Luck and skill" in each.act("review").wait().text
    assert "You are watching" in teacher.go(linked(teacher, "Table 1")).text
    assert teacher.offers("review") and learners[0].act("table").offers("next-deal")


def test_a_learner_who_is_called_can_still_go_back_and_is_left_alone_once_the_teacher_has_gone():
    teacher, lea, _ = evening(Network(), "Léa", "Noé")
    home = lea.place
    teacher.go("class/room/tables").act("seat")
    assert lea.page["route"].startswith("room/")
    assert lea.back(home).page["route"] == home["route"] and lea.go("course").page["notices"]
    teacher.socket.drop()
    assert not lea.page["notices"]


def test_a_puzzle_or_a_moment_is_projected_under_the_rules_that_it_was_seen_under():
    teacher, lea = evening(Network(), "Léa")
    own, played = Rules(ace_high=True), Rules(jack_clears_for_10=True)
    practised = teacher.choose(rules=own).go("practice/theme/outrank").page["route"]
    shared = routes.Puzzle(teacher.app.page.question.id)
    game = Game.start(2, 1, played)
    moment = routes.TryAgain(write_link(record_game(game, [])))
    links = [(practised, own), (shared, STANDARD), (moment, played)]
    ways = [(("link", {"link": f"#/{route}"}), rules) for route, rules in links]
    for way, rules in [(("draw-outrank",), own), *ways]:
        teacher.go("class/ask").act(*way).act("ask-room")
        assert teacher.app.page.rules == lea.app.page.rules == rules, way
    named = teacher.page["title"].rpartition(" · ")[2].split()
    assert {*named} < {*map(teacher.visit.words.card, game.position.view().hand)} and named


def test_a_projected_puzzles_name_shows_no_card_of_the_other_hand():
    hands = read_cards("9C 9H JC"), read_cards("3D 7H 9D")
    puzzle = Puzzle("legal", hands, moves=(read_move("9C mitten"),))
    teacher = Visitor(routes.Projector((write_id(puzzle),)))
    assert teacher.page["title"].endswith(" · 9♣")
