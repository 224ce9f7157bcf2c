"""The description of a page. The browser's types are generated from these classes.

A part goes to the browser as its fields, a block with its `TYPE` too, and an action as its key.
A card is its code, such as "10D".
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, dataclass_transform

from ..notebooks.files import File
from .route import Route


@dataclass(frozen=True)
class Action:
    """What a gesture does. `run` checks the value that it is sent."""

    key: str
    run: Callable[[Any], object]
    timed: bool = False
    likely: Sequence[str | None] = ()  # the values whose pages are worth drawing ahead


@dataclass_transform(eq_default=False)
class Part:
    TYPE: ClassVar[str] = ""

    def __init_subclass__(cls, type: str = "") -> None:
        cls.TYPE = type
        dataclass(cls, eq=False, repr=False)


class Block(Part):
    """A part that draws itself, wherever it is put."""


Blocks = Sequence[Block | None]


class Heading(Block, type="heading"):
    text: str
    level: int = 2
    anchor: str | None = None  # a page opens at the heading whose anchor ends its route
    place: str = ""  # such as "step 5 of 20", for those who cannot see the dots


class Para(Block, type="text"):
    text: str  # plain, so safe for anything typed
    tone: str = ""  # quiet, lead, strong, code


class Prose(Block, type="prose"):
    html: str
    files: Sequence[File] = ()  # that the browser may ask for, by name


class Embedded(Block, type="widget"):
    """One of the kernel's widgets, which the page cannot do without."""

    id: str
    still: bool = False  # it can be seen, but not worked


class NotebookTile(Block, type="notebook"):
    route: Route
    title: str
    summary: str
    kind: str
    live: bool  # it has widgets, which only Voilà's own front end can draw


class Box(Block, type="box"):
    children: Blocks
    style: str  # CSS classes
    key: str | None = None
    label: str = ""  # makes it a group of that name


class Arena(Block, type="arena"):
    """A table with its words beside it.

    On a phone, one that is `fixed` is the whole screen: `before`, the table, and a dock. The dock
    shows the gist of what is `said`, and the rest with `more` on request.
    """

    before: Blocks
    stage: Block
    said: Blocks
    controls: Blocks = ()  # to answer with
    tools: Blocks = ()
    ways: Blocks = ()  # on from here
    more: Blocks = ()
    style: str = ""
    fixed: bool = True
    cardless: bool = False  # it has no table, so its words and any widget get the whole screen
    key: str = "arena"


class Live(Block, type="live"):
    children: Blocks
    key: str
    reveal: bool


class Details(Block, type="details"):
    children: Blocks
    summary: str
    key: str
    open: bool


class Items(Block, type="items"):
    children: Blocks
    ordered: bool
    style: str


class Sheet(Block, type="sheet"):
    head: Sequence[str]
    rows: Sequence[Sequence[str | int | Block]]  # a row's first cell heads it
    caption: str = ""


class Button(Block, type="button"):
    label: str
    act: Action | None
    key: str
    style: str = ""
    icon: str | None = None
    focus: bool = False
    repeats: bool = False
    pressed: bool | None = None
    lang: str | None = None
    name: str | None = None  # in full, where the label is short


class Link(Block, type="link"):
    label: str
    route: Route
    style: str = ""  # a button's, or plain, or door
    focus: bool = False
    current: bool = False
    icon: str | None = None


class Signpost(Block, type="signpost"):
    """A large way on, with a line about it. It is a link, or else a button that acts."""

    title: str
    about: str
    picture: str  # an icon, or an opponent's level for its face
    route: Route | None = None
    act: Action | None = None
    style: str = ""


class Portrait(Block, type="portrait"):
    face: str  # an opponent's level


class Share(Block, type="share"):
    """Copies a page's full address."""

    label: str
    route: Route


class Copy(Block, type="copy"):
    """Some code, and a button that copies it."""

    label: str
    name: str  # of the code
    text: str
    copied: str  # what is then said


class QrCode(Block, type="qr"):
    """A page's full address, to scan. On paper it is spelt out too."""

    label: str
    route: Route


class Send(Block, type="send"):
    """Hands a text file to the phone's share sheet, if there is one. Chrome wants a `.txt` name."""

    label: str
    name: str
    text: str


class Awake(Block, type="awake"):
    """Keeps the screen on while it is on the page."""


class Ladder(Block, type="ladder"):
    label: str
    ranks: Sequence[str]  # high to low


class Printer(Block, type="printer"):
    label: str


class Timer(Block, type="timer"):
    delay: int  # milliseconds
    act: Action
    reading: bool  # it waits longer after a long explanation
    idle: bool = False  # its work can wait, and does while the learner is typing


class Radio(Part):
    value: str
    label: str
    chosen: bool


class Choice(Block, type="choice"):
    label: str
    options: Sequence[Radio]
    act: Action
    key: str


class Toggle(Block, type="toggle"):
    label: str
    on: bool
    act: Action
    key: str


class Field(Part):
    """What was typed stays until `value` or the form's key changes."""

    name: str
    label: str
    value: str = ""
    lines: int = 1
    limit: int = 200
    hint: str = ""
    numeric: bool = False  # on a phone, it brings up the keypad
    date: bool = False  # picked from a calendar, and sent as 2031-12-25


class Form(Block, type="form"):
    fields: Sequence[Field]
    submit: str
    act: Action | None
    key: str
    focus: bool
    edits: bool = False  # it shows what is in use, so a change is sent before any other tap
    keeps: bool = False  # what was typed stays once it is sent


class Upload(Block, type="upload"):
    label: str
    limit: int
    act: Action
    key: str


class Uploads(Block, type="uploads"):
    """Many files at once, picked or dropped anywhere on the page."""

    label: str
    limit: int  # bytes of one file
    most: int  # bytes in all
    act: Action
    key: str


class Stars(Block, type="stars"):
    earned: int
    label: str


class BarChart(Block, type="bars"):
    label: str
    rows: Sequence[tuple[str, float, str]]  # a name, a length from 0 to 1, and the figure


class Meter(Block, type="meter"):
    label: str
    done: int
    count: int


class Series(Part):
    name: str
    values: Sequence[float]


class LineChart(Block, type="lines"):
    label: str  # tells a screen reader what it shows
    series: Sequence[Series]
    across: str
    band: Sequence[tuple[float, float]] = ()  # the doubt about each value of the first series
    marks: Sequence[tuple[str, float]] = ()  # named levels to compare it with


class Fan(Block, type="cards"):
    """Small cards to look at."""

    label: str
    cards: Sequence[str]
    lit: Sequence[str] = ()
    style: str = "loose"


class Gone(Block, type="gone"):
    label: str
    ranks: Sequence[Sequence[str]]  # the cards of each


class Picker(Block, type="picker"):
    """The whole deck, with the cards that are not `offered` crossed out."""

    label: str
    offered: Sequence[str]
    chosen: Sequence[str] | None
    act: Action
    key: str


class LaidMarker(Part):
    card: str | None
    index: str
    down: int
    label: str


class Markers(Block, type="markers"):
    label: str
    markers: Sequence[LaidMarker]
    large: bool


class Chair(Part):
    seat: int
    name: str
    turn: str
    points: str
    total: str
    cards: Sequence[str] | None
    backs: int
    holds: str
    markers: Markers | None
    face: str = ""  # a computer player's level
    note: str = ""  # such as that the player is away


class PileCard(Part):
    card: str
    mark: str | None  # called or outranked
    note: str


class Pile(Part):
    label: str
    cards: Sequence[PileCard]
    top: str


class Taken(Part):
    label: str
    cards: Sequence[str]
    own: bool  # by the side at the bottom
    lines: Sequence[tuple[str, int]]  # each group scored, or the 10♦, with its points


class Standing(Part):
    icon: str
    title: str
    stake: str


class CallButton(Part):
    call: str
    label: str
    prompt: str


class HeardMove(Part):
    key: str  # it is said and sounded when this first appears
    card: str
    text: str
    sound: str  # card, take or steal


class Heard(Part):
    """A table by ear. The browser says how it differs from the one before."""

    start: str  # the pile that the moves began from
    moves: Sequence[HeardMove]
    hand: str
    table: str


class Felt(Block, type="table"):
    label: str
    caption: str
    seats: Sequence[Chair]  # clockwise from the bottom
    pile: Pile
    taken: Taken | None
    call: Standing | None
    lit: Sequence[str]
    prompt: str
    hand: str
    unseen: Sequence[str] | None  # to pick from, when nobody knows the hand
    callLabel: str
    calls: Sequence[CallButton]
    act: Action | None
    heard: Heard
    key: str = "table"


class LoneHand(Block, type="hand"):
    label: str
    cards: Sequence[str]
    lit: Sequence[str]
    callLabel: str
    calls: Sequence[CallButton]
    act: Action | None


class LonePile(Block, type="pile"):
    pile: Pile
    lit: Sequence[str]


class Place(Part):
    key: str
    where: str
    name: str
    count: str
    cards: Sequence[str]
    backs: int
    lit: bool
    focus: bool
    act: Action | None


class RoundTable(Block, type="round-table"):
    label: str
    caption: str
    places: Sequence[Place]
    stock: str
    below: Block | None
    key: str = "round-table"


class Keepable(Part):
    key: str
    card: str
    label: str
    kept: bool
    lit: bool
    act: Action | None


class TakenCards(Block, type="taken-cards"):
    label: str
    cards: Sequence[Keepable]
    key: str = "taken-cards"


class Saying(Part):
    text: str
    role: str
    ruling: bool


class Explained(Block, type="explanation"):
    title: str
    tone: str  # refused or scored
    points: str
    sentences: Sequence[Saying]
    items: Sequence[tuple[str, int]]
    total: tuple[str, int] | None
    markers: Markers | None
    ruling: str
    rule: Link
    changes: Sequence[Link] = ()  # to the house rules that it rests on


class Status(Block, type="status"):
    verdict: Block | None
    told: Blocks
    earlier: Block | None
    key: str = "status"


class StepDot(Part):
    route: Route
    label: str
    done: bool
    current: bool


class StepDots(Block, type="steps"):
    label: str
    steps: Sequence[StepDot]


class LessonTile(Block, type="lesson"):
    route: Route
    number: int
    title: str
    summary: str
    tally: str
    share: float
    stars: Stars


class TestQuestion(Block, type="test-question"):
    key: int  # each new one takes the keyboard
    text: str


class RankCount(Part):
    index: str
    count: int
    label: str


class RankCounts(Block, type="tally"):
    label: str
    ranks: Sequence[RankCount]


class Clause(Block, type="clause"):
    prose: Prose | None
    ruling: str


class Glossary(Block, type="glossary"):
    other: str  # the language of the translations
    terms: Sequence[tuple[str, str, str]]  # a term, its translation and its meaning


class Dialog(Part):
    label: str
    children: Blocks
    close: Action


class Fault(Part):
    key: str  # of the action that failed
    text: str


class Comforts(Part):
    """The settings that the browser carries out."""

    sounds: bool
    aloud: bool
    confirm: bool


class Carried(Part):
    """What the browser is to tell the rooms service."""

    address: str
    messages: Sequence[str]  # each goes once down each socket. The first enters the rooms.
    waiting: bool  # the page lacks a view or an answer


class Frame(Part):
    """The whole description: the page, what surrounds it, and where it stands in the visit."""

    site: bool
    away: bool  # a notebook's cell has followed a link
    lang: str
    theme: str
    comforts: Comforts
    title: str
    labels: Mapping[str, str]
    deck: Mapping[str, tuple[str, str]]  # each card's corner index and spoken name
    nav: Sequence[Link]
    profile: str  # the id of the learner whose page it is
    profiles: Block | None
    switch: Button
    reference: Button
    dialog: Dialog | None
    notices: Blocks
    problem: Fault | None
    blocks: Blocks
    rooms: Carried | None
    route: str
    memo: str
    serial: int  # counts gestures; one aimed at an earlier count is stale
    heard: int  # the number of the browser's latest message
    opened: int  # counts the pages opened
    pushes: int  # counts those that are new in the browser's history
    moment: int  # counts all of these, and timers too
    lasts: bool  # the browser may show it again at the next visit, while the app starts
    untouched: bool  # it is as a link to it would open it
