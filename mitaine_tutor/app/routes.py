"""Every address of the site, and the page that it opens. To make one is to make a link."""

from datetime import date
from typing import Annotated

from ..game import HOUSE_RULES, Rules
from ..store.codec import among, between
from .route import Rest, Route, read_route

__all__ = ["read_route"]  # which needs this table to have been read

Ruling = Annotated[str, among((*HOUSE_RULES, "target", "points"))]


class Front(Route, at="", page=""):
    """Leads to whatever the learner has to do next. In a notebook, it is the cell's own page."""


# The course


class Course(Route, at="course", page="course.CoursePage"): ...


class Learn(Route, at="learn", page="lesson.LessonPage", menu="course"):
    lesson: str = ""  # or a notebook with no step
    step: str = ""


class LessonEnd(Route, at="course/end", page="lesson_end.LessonEndPage"):
    lesson: str
    assignment: str = ""  # that it was opened from


class Checkpoint(Route, at="course/checkpoint", page="checkpoint.CheckpointPage"):
    chapter: str


class ThumbCard(Route, at="course/card", page="card.CardPage"): ...


class Exercise(Route, at="exercise", page="exercise.playing.ExercisePage", menu="course"):
    link: str  # spells a teacher's own exercise out


class QuickStart(Route, at="start", page="quick_start.QuickStepPage", menu="course"):
    step: str = ""


class FirstGame(Route, at="start/game", page="quick_start.FirstGamePage", menu="course"): ...


# Practice. Once a puzzle is drawn the address names it, so that reload and Back return to it.


class Practice(Route, at="practice", page="practice.sets.MixPage"): ...


class PracticeDoor(Route, at="practice/menu", page="practice.door.DoorPage"): ...


class Mix(Route, at="practice/mix", page="practice.sets.MixPage"):
    puzzle: str = ""


class Theme(Route, at="practice/theme", page="practice.sets.ThemePage"):
    topic: str
    puzzle: str = ""


class Three(Route, at="practice/three", page="practice.sets.ThreePage"):
    topic: str
    puzzle: str = ""


class Decide(Route, at="practice/decide", page="practice.decisions.CausePage"):
    """Decisions where a mistake of one `Cause` can be made. `Theme("decide")` has them all."""

    cause: str
    puzzle: str = ""


class Mistakes(Route, at="practice/mistakes", page="practice.due.MistakesPage"):
    """The learner's own, from their games."""

    puzzle: str = ""


class Today(Route, at="practice/today", page="practice.due.TodayPage"):
    puzzle: str = ""


class Puzzle(Route, at="practice/puzzle", page="practice.singles.LinkedPage"):
    puzzle: str = ""


class Streak(Route, at="practice/streak", page="practice.singles.StreakPage"):
    puzzle: str = ""


class Retry(Route, at="practice/retry", page="practice.singles.RetryPage"):
    puzzle: str = ""


class Misses(Route, at="practice/misses", page="practice.singles.MissesPage"):
    """Those of one set or test, among all that wait under Retry."""

    marks: str
    puzzle: str = ""


class Daily(Route, at="practice/daily", page="practice.singles.DailyPage"):
    """A day's puzzle. With no day, both it and the rules are the learner's own."""

    day: date | None = None
    rules: Rules | None = None  # the standard ones go without saying


class Themes(Route, at="practice/themes", page="practice.overview.ThemesPage"): ...


class Strength(Route, at="practice/strength", page="practice.overview.StrengthPage", menu="me"): ...


class Worksheet(
    Route, at="practice/worksheet", page="practice.worksheet.WorksheetPage", menu="class"
):
    """Puzzles to print. With no number, one is drawn, and the rules are the learner's own."""

    topic: str = "all"
    level: Annotated[int, between(1, 5)] = 2
    number: int | None = None
    rules: Rules | None = None


# Games


class Lobby(Route, at="lobby", page="play.lobby.LobbyPage", menu="play"): ...


class Play(Route, at="play", page="play.game.GamePage"): ...


class SharedDeal(Route, at="play/deal", page="play.game.GamePage"):
    link: str


class TryAgain(Route, at="play/again", page="practice.decisions.MomentPage"):
    link: str  # of a game, up to one of the learner's turns


class NewGame(Route, at="play/new", page="play.new_game.NewGamePage"):
    company: Annotated[str, among(["people"])] = ""


class Games(Route, at="games", page="games.GamesPage", menu="play"):
    page: int | None = None


class KeptGame(Route, at="games/kept", page="kept_game.KeptGamePage", menu="play"):
    game: str  # its id, and for any copy but the latest "~" and that copy's place
    deal: int | None = None  # the one under review. From 1, as is the next.
    player: int | None = None


class SharedGame(Route, at="games/shared", page="kept_game.KeptGamePage", menu="play"):
    link: str
    deal: int | None = None
    player: int | None = None


class Form(Route, at="games/form", page="form.FormPage", menu="me"):
    """How well the learner plays, with this many players."""

    players: int | None = None


class Referee(Route, at="referee", page="referee.page.RefereePage"): ...


class Sandbox(Route, at="sandbox", page="sandbox.page.SandboxPage"):
    link: str = ""


# Rooms


class Rooms(Route, at="room", page="room.finding.FindingPage", menu="play"): ...


class NewRoom(Route, at="room/new", page="room.page.TablePage", menu="play"): ...


class Room(Route, at="room", page="room.page.TablePage", menu="play"):
    id: str


# The rules, and a table's own


class Rulebook(Route, at="rules", page="rulebook.page.RulebookPage"):
    section: str = ""
    example: str = ""


class Table(Route, at="table", page="table.overview.TablePage"): ...


class TableSheet(Route, at="table/sheet", page="table.sharing.SheetPage"): ...


class TableQuestion(Route, at="table", page="table.questions.RulingPage"):
    rule: Ruling


class TableTour(Route, at="table/ask", page="table.questions.RulingPage"):
    """The same question, which goes on to the next."""

    rule: Ruling


class TableLink(Route, at="table", page="table.sharing.OfferPage"):
    version: int
    parts: Rest  # any name, then the code of the rules with its checksum


# A learner's assignments. `link` is a whole assignment, encoded, and `assignment` is its id.


class Assignments(Route, at="work", page="work.checklist.AssignmentsPage", menu="course"): ...


class Checklist(Route, at="work/do", page="work.checklist.ChecklistPage", menu="course"):
    link: str = ""


class SetLesson(Route, at="work/learn", page="work.assigned.SetLessonPage", menu="course"):
    assignment: str
    lesson: str = ""
    step: str = ""


class SetCheckpoint(
    Route, at="work/checkpoint", page="work.assigned.SetCheckpointPage", menu="course"
):
    assignment: str
    chapter: str


class SetExercise(Route, at="work/exercise", page="work.assigned.SetExercisePage", menu="course"):
    assignment: str
    exercise: str  # its id


class SetPuzzle(Route, at="work/puzzles", page="work.assigned.SetPuzzlePage", menu="course"):
    assignment: str
    drill: int  # from 1, as is the next
    number: int | None = None


class HandIn(Route, at="work/hand-in", page="work.hand_in.HandInPage", menu="course"): ...


# A teacher's


class SetWork(Route, at="work/set", page="work.setting.SetWorkPage", menu="class"):
    link: str = ""  # an assignment to start from


class ShareWork(Route, at="work/share", page="work.sharing.SharePage", menu="class"):
    link: str = ""


class ProjectWork(Route, at="work/project", page="work.sharing.ProjectPage", menu="class"):
    link: str = ""


class MakeExercise(Route, at="exercise/new", page="exercise.making.MakePage", menu="class"):
    link: str
    filled: Annotated[str, among(["filled"])] = ""  # with cards that its record did not show


class ShareExercise(Route, at="exercise/share", page="exercise.making.SharePage", menu="class"):
    link: str


class Class(Route, at="class", page="report.home.ClassPage"): ...


class ClassWork(Route, at="class/work", page="report.home.ClassPage"):
    assignment: str = ""


class AddResult(Route, at="class/add", page="report.adding.OfferPage"):
    link: str = ""


class ClassLearner(Route, at="class/learner", page="report.learner.LearnerPage"):
    key: str


class Projector(Route, at="class/show", page="report.polling.PollPage"):
    question: Rest  # a puzzle's id, or a step with any test's rule and seed, then any "rules=CODE"


class ChooseQuestion(Route, at="class/ask", page="report.choosing.ChoosingPage"):
    lesson: str = ""


class ClassRoom(Route, at="class/room", page="club.desk.DeskPage"): ...


class ProjectRoom(Route, at="class/room/code", page="club.desk.CodePage"): ...


class ClassTables(Route, at="class/room/tables", page="club.desk.TablesPage"): ...


# A learner's, in a teacher's room


class Club(Route, at="club", page="club.member.MemberPage", menu="me"):
    id: str


class Vote(Route, at="club/vote", page="report.polling.VotePage", menu="me"):
    id: str


# This device


class Me(Route, at="me", page="me.MePage"): ...


class Settings(Route, at="settings", page="settings.SettingsPage"): ...


class Transfer(Route, at="device", page="transfer.TransferPage", menu="me"):
    id: str = ""


class Bring(Route, at="open", page="bringing.BringPage", menu="settings"): ...


class Profiles(Route, at="learners", page="profiles.ProfilesPage", menu="settings"): ...


# What a step sends a learner to look up. These pages lead back to it, and any other leaves it.
LOOK_UPS = (Rulebook, Table, TableSheet, TableQuestion, TableTour)

# The main pages. A learner's edition has a notebook for each but the course.
MENU = (Course(), Practice(), Play(), Rulebook(), Referee(), Sandbox(), Class(), Settings())

# Each door's name, icon and page, and the `MENU` of the routes that lie behind it.
DOORS = (
    ("learn", "reading", Course(), ("course", "rules")),
    ("practise", "target", PracticeDoor(), ("practice",)),
    ("play", "cards", Lobby(), ("play", "referee", "sandbox")),
    ("me", "person", Me(), ("me", "settings", "table", "class")),
)
