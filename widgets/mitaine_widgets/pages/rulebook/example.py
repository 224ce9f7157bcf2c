"""Playing one of the rulebook's examples. The reader may leave its script at any move."""

from contextlib import suppress

from mitaine_tutor import bot
from mitaine_tutor.explanation.rulebook import EXAMPLES
from mitaine_tutor.explanation.voice import capital
from mitaine_tutor.game import Move, Position, Problem, Refusal, Scoresheet, of_rank, read_move

from ...blocks import Block, button, heading, link, live, panel, row, stack, text
from ...table import arena, position_table
from ...telling import recent, status
from ...visit import Visit

MOST_MOVES = 60


class ExampleTable:
    def __init__(self, visit: Visit, section: str, name: str, memo: str = "") -> None:
        self.visit, self.section, self.name = visit, section, name
        self.example = EXAMPLES[section][name]
        self._replay([])
        with suppress(Problem):
            self._replay([read_move(move) for move in memo.split(",")[:MOST_MOVES] if move])

    def memo(self) -> str:
        return ",".join(str(move) for _, move in self.tried)

    def _replay(self, moves: list[Move]) -> None:
        self.positions = [self.example.start]
        self.script = self.example.script  # what is left of it
        self.tried: list[tuple[int, Move]] = []
        self.strayed = False
        self.refused: Move | None = None
        for move in moves:
            self.play(move)

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def finished(self) -> bool:
        shown = self.example.moves and not (self.script or self.strayed)
        return bool(shown) or self.position.over

    @property
    def scripted(self) -> Move | None:
        """The script's next move, in another suit if the reader has played that card already."""
        if not self.script:
            return None
        move, hand = self.script[0], self.position.hands[self.position.turn]
        card = move.card if move.card in hand else of_rank(hand, move.card.rank)[0]
        return move._replace(card=card)

    def play(self, move: Move) -> None:
        if self.finished:
            return
        position, wanted = self.position, self.scripted
        follows = wanted and (wanted.card.rank, wanted.call) == (move.card.rank, move.call)
        self.refused = move if isinstance(position.judge(move), Refusal) else None
        if follows and move.card in position.hands[position.turn]:
            del self.script[0]
        elif self.refused:
            return
        elif wanted:
            self.script, self.strayed = [], True
        self.tried.append((position.turn, move))
        if not self.refused:
            self.positions.append(position.play(move))

    def _reply(self) -> None:
        self.play(self.scripted or bot("club", seed=0).choose(self.position.view()))

    def _undo(self) -> None:
        last = max(at for at, (seat, _) in enumerate(self.tried) if seat == self.example.seat)
        self._replay([move for _, move in self.tried[:last]])

    def block(self) -> Block:
        words, position, seat = self.visit.words, self.position, self.example.seat
        own_turn = position.turn == seat and not self.finished
        waiting = not (own_turn or self.finished)
        told = recent(words, self.positions, seat, self.refused)
        table = position_table(
            words,
            position,
            seat,
            play=self.play if own_turn else None,
            lit=told[-1].cards if told else (),
            totals=self._sheet().totals if self.example.totals else None,
            prompt="" if self.finished else None,
        )
        undo = self._undo if any(mover == seat for mover, _ in self.tried) else None
        again = (lambda: self._replay([])) if self.tried else None
        tools = row(
            button(words("table.undo"), undo, key="undo", icon="undo", repeats=True),
            button(words("examples.again"), again, key="again"),
        )
        title = words("examples.heading", title=words(f"examples.title-{self.name}"))
        close = link(words("examples.close"), f"rules/{self.section}", style="plain")
        task = panel(*map(text, [*self._news(), self._task()]), tone="task")
        return stack(
            row(heading(title, 3, anchor=self.name), close, style="spread"),
            arena(
                [live(task, key="task")],
                table,
                [status(words, told), self.visit.pause(self._reply) if waiting else None, tools],
            ),
            style="example no-print",
        )

    def _task(self) -> str:
        words, move = self.visit.words, self.scripted
        if self.finished:
            return words("examples.done")
        if self.strayed:
            return words("examples.strayed")
        if not move:
            return words("examples.free")
        if self.position.turn != self.example.seat:
            return words("examples.watch")
        return words(
            "examples.next" if move in self.position.legal_moves() else "examples.next-refused",
            card=words("cards.the-card", card=move.card, rank=f"r{move.card.rank}"),
            call=move.call or "none",
            name=capital(words.group(move.call)) if move.call else "",
        )

    def _sheet(self) -> Scoresheet:
        position = self.position
        deals = (self.example.totals or (), position.table.scores)
        return Scoresheet(position.players, self.example.rules, deals)

    def _news(self) -> list[str]:
        """What the table alone does not say: a new round, or the end of the deal or the game."""
        words, position = self.visit.words, self.position
        if len(self.positions) > 1 and len(position.stock) < len(self.positions[-2].stock):
            return [words("examples.new-round")]
        if not position.over:
            return []
        news = [words("examples.deal-over", count=len(position.table.pile))]
        if self.example.totals:
            sheet = self._sheet()
            high, low = max(sheet.totals), min(sheet.totals)
            if sheet.winner is not None:
                who = "you" if sheet.winner == self.example.seat else "other"
                news.append(words("examples.game-won", who=who, high=high, low=low))
            elif high >= sheet.rules.target:
                news.append(words("examples.game-tied", high=high))
            else:
                news.append(words("examples.game-goes-on", target=sheet.rules.target))
        return news
