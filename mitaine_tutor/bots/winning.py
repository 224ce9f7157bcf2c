"""Moves that win the game at once: the only use that bots and coach make of its totals."""

from ..game import Move, Scoresheet, View


def winning_moves(view: View, sheet: Scoresheet | None) -> list[Move]:
    """The moves that end a game played `win_at_once`, the highest score first."""
    if sheet is None or not sheet.rules.win_at_once:
        return []
    outcomes = map(view.table.resolve, sorted(view.legal_moves(), key=str))
    won = [
        outcome
        for outcome in outcomes
        if outcome.points and sheet.winner_after(outcome.after.scores, over=False) is not None
    ]
    return [outcome.move for outcome in sorted(won, key=lambda outcome: -outcome.points)]
