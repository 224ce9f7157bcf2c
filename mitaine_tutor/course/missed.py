"""Why a move puts a goal out of reach, from the engine alone, for any cards."""

from ..explanation import Words, narrate
from ..game import Kind, Move, Outcome, Position, in_order, of_rank
from ..puzzles.question import Positions
from .goal import Goal, Run
from .weighing import best_first, coaching, is_mistake, points_lost, possible_answers


def what_was_missed(words: Words, goal: Goal, wrong: Positions, right: Positions) -> str:
    """Both lines start just before the slip. No card is named that the learner has not seen."""
    due = right[1].history[-1].move
    if goal.coached and is_mistake(wrong[0], slip := wrong[1].history[-1].move):
        harm = coaching(words, wrong[0], slip)
        if due == best_first(wrong[0])[0]:  # a goal joined to this one may ask for another move
            return harm
    else:
        harm = _harm(words, goal, wrong, due)
    said = harm, _better(words, goal, right), _reward(words, goal, right)
    return " ".join(filter(None, said))


def _run(line: Positions) -> Run:
    return Run(line[0].turn, line[0], line[-1])


def _named(words: Words, outcome: Outcome) -> str:
    title = words("moves.title", kind=outcome.kind)
    return words("missed.named", title=title, points=outcome.points)


def _feared(goal: Goal, position: Position) -> Outcome | None:
    return next((each for each in possible_answers(position) if each.kind in goal.fears), None)


def _harm(words: Words, goal: Goal, line: Positions, due: Move) -> str:
    """What the slip risks, gives away, only looks like, or falls short of."""
    slip, *replies = _run(line).outcomes
    (card, call), move = slip.move, words.move(slip.move)
    if due.call and not call and card.rank == due.card.rank:
        move = words("puzzles.plain", card=card)
    if feared := _feared(goal, line[1]):
        (rank, _), group = feared.move
        held = words.a_group(group, rank) if group else words.a_rank(rank)
        title = words("moves.title", kind=feared.kind)
        return words("missed.risks", move=move, held=held, title=title)
    for reply in replies:
        if reply.side != slip.side and (reply.taken or reply.kind is Kind.OUTRANK):
            return words("missed.allows", move=move, reply=reply.move, what=_named(words, reply))
    if goal.exact and (lost := points_lost(line[0], slip.move)):
        return words("missed.loses", move=move, points=lost)
    did = words("missed.only", move=move, what=_named(words, slip))
    told = narrate(slip, words.lang, slip.seat).sentences
    return " ".join([did, *[said.text for said in told if said.role == "near-miss"][:1]])


def _better(words: Words, goal: Goal, line: Positions) -> str:
    """The move that was due, and what on the table allows it."""
    due = line[1].history[-1]
    table, (card, call) = due.before, due.move
    if due.kind is Kind.DISCARD and goal.fears and not _feared(goal, line[1]):
        return words("missed.safe", card=card)
    standing, added = table.standing, words.cards(table.addable(card.rank))
    held = words.cards(in_order(of_rank(line[0].hands[due.seat], card.rank)))
    return words(
        "missed.due",
        kind=due.kind,
        card=card,
        top=table.pile[-1] if table.pile else "",
        held=words("missed.with-added", held=held, added=added) if added else held,
        call=words.a_group(call, card.rank) if call else "",
        standing=words.the_group(standing.group, standing.rank) if standing else "",
    )


def _reward(words: Words, goal: Goal, line: Positions) -> str:
    """What the right line comes to, unless its first move says it all."""
    run = _run(line)
    due = run.outcomes[0]
    takes = [each for each in run.outcomes if each.taken and each.side == due.side]
    if len(takes) == 1 and due.kind is Kind.DISCARD:
        return words("missed.leads", what=_named(words, takes[0]))
    if run.scored:
        return words("missed.scores", points=run.scored, takes=len(takes))
    if goal.at_end and not (takes or goal.fears):
        return words("missed.concedes", points=run.conceded)
    return ""
