"""Answering any question as a learner would, with the page's own controls."""

from mitaine_tutor.game import markers


def asking_of(visitor):
    """The try on screen: a step's, or a puzzle's."""
    return visitor.app.page.asking


def won(visitor):
    verdict = asking_of(visitor).verdict
    return verdict and verdict.right


def gesture(asking):
    """The next right one: `(key, None)` for a button, `(key, fields)` or `("play", move)`."""
    question, entered = asking.question, asking.attempt.entered
    match question.form:
        case "test":
            return ("next-question", None) if asking.current.verdict else gesture(asking.current)
        case _ if not asking.open:
            return "replay-end", None
        case "cards":
            return "play", str(question.right_move(asking.played))
        case "pick":
            return f"answer-{list(asking.choices).index(question.right)}", None
        case "number":
            return "number", {"number": str(question.right)}
        case "widget":
            question.live.put(question.answer)
            return "check", None
        case "seat":
            return f"seat-{question.right}", None
        case "deal" if not asking.dealt.sized:
            return f"size-{question.packet_size}", None
        case "deal":
            seat = question.packets[asking.dealt.packets].seat
            return "pile" if seat is None else f"seat-{seat}", None
        case "tick":
            moves = list(asking.choices)
            ticked = [at in entered for at in range(len(moves))]
            return _next_of("move", [move in question.right for move in moves], ticked)
        case "markers":
            take = question.facts[0]
            sizes = {marker.face: 1 + marker.down for marker in markers(take)}
            return _next_of("keep", [sizes.get(card, 0) for card in take.taken], asking.sizes)
    numbers = question.right if isinstance(question.right, tuple) else [question.right]
    return "points", {f"side-{at}": str(points) for at, points in enumerate(numbers)}


def _next_of(name, wanted, current):
    """Tap the first that is not as wanted; when all are, check."""
    wrong = (at for at, pair in enumerate(zip(wanted, current, strict=True)) if pair[0] != pair[1])
    return next((f"{name}-{at}" for at in wrong), "check"), None


def solve_step(visitor):
    """Finish the open step or puzzle, and return the gestures made."""
    made = []
    while not (asking := asking_of(visitor.wait())).shown_verdict:
        assert len(made) < 300, "the step never ends"
        made.append(("next-move", None) if visitor.offers("next-move") else gesture(asking))
        visitor.act(*made[-1])
    assert won(visitor)
    return made
