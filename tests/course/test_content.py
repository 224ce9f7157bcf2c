"""What a teacher writes reaches the site, or its author is told why not."""

import os
import signal
import sys
from base64 import b64encode
from unicodedata import normalize

import pytest

from mitaine_tutor.course import Course, Lesson
from mitaine_tutor.explanation import Words
from mitaine_tutor.notebooks import cells
from mitaine_tutor.notebooks.files import LARGEST_FILE, data_url
from mitaine_tutor.notebooks.markdown import _render_rich, render
from tests.notebooks import IMPORTS, PNG, STEP, code, markdown, save
from tests.solving import solve_step
from tests.visitor import LESSONS, Visitor


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "lessons").mkdir()
    (tmp_path / "lessons" / "pile.png").write_bytes(PNG)
    (tmp_path / "secret.png").write_bytes(PNG)
    return tmp_path / "lessons"


def lesson(folder, *before, step=STEP, name="mine.ipynb"):
    return Lesson.read(save(folder / name, *before, code(IMPORTS), code(step)))


def html(visitor):
    return "".join(block["html"] for block in visitor.blocks("prose"))


def fetched(visitor):
    for name in (name for block in visitor.blocks("prose") for name in block["files"]):
        visitor.send("fetch", name=name)
    return list(visitor.files.values())


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("$a_1*b_2*c$", "<msub><mi>b</mi><mn>2</mn></msub><mo>*</mo>"),
        ("$ x $", "<mi>x</mi>"),
        ("$$\na\n- b\n$$", 'display="block"'),
        (r"\begin{aligned} a &= b \\ c &= d \end{aligned}", "<mtable"),
        (r"$\text{<b>&}$", "<mtext>&lt;b&gt;&amp;</mtext>"),
        ("<div class='alert alert-info page'>$x$</div>", '<div class="alert alert-info"><math'),
        ("| $x$ |\n|---|\n| 1 |", "<th><math"),
        ("Bet $5 or $10.", "Bet $5 or $10."),
        ("Mise 5 $ ou 10 $, puis 2$ ou 3$.", "Mise 5 $ ou 10 $, puis 2$ ou 3$."),
        (r"\$x\$ and `$y$`", "$x$ and <code>$y$</code>"),
        ("    $y$", "<code>$y$"),
        ("caf&eacute; &amp; th&#233;", "café &amp; thé"),
        ("3 < 4, H<sub>2</sub>O<!-- to do -->", "3 &lt; 4, H<sub>2</sub>O</p>"),
        ('<span style="color: red">hot</span>', '<span style="color: red">hot</span>'),
        (r"$\boxed{\cancel{4}}$", '"box"><mrow><mrow data-notation="updiagonalstrike">'),
        ("<audio><source src='a.mp3'>No support.</audio>", '<audio data-file="a.mp3"></audio>'),
        ("See https://example.org/a.", '<a href="https://example.org/a">'),
        ("- [x] done\n- [ ] to do", "<li>☑ done</li>\n<li>☐ to do"),
        ("3. three\n4. four", '<ol start="3">'),
        ("[next](02-clearing.ipynb)", '<a href="#/learn/clearing">'),
        ("<svg><title>A dot</title><circle r='1'/></svg>", '<img alt="A dot" data-file='),
    ],
)
def test_markdown_is_shown_as_in_jupyter(written, shown):
    rendered = render(written)
    assert shown in rendered.html and rendered.faults == ()


@pytest.mark.parametrize(
    "written",
    [
        "<script>steal()</script>",
        "<img src='pile.png' alt='Pile' onerror='steal()'>",
        "[go](javascript:steal())",
        "[go][there]\n\n[there]: javascript:steal()",
        "<a href=' jav&#x09;ascript:steal()'>go</a>",
        "<iframe srcdoc='steal()'></iframe>",
        "<style>body { background: url(steal) }</style>",
        "<p style='position: fixed; background: url(steal)'>x</p>",
        "<form action='steal'><button>x</button></form>",
        "<math><mtext><img src onerror='steal()'></mtext></math>",
    ],
)
def test_what_could_act_is_removed_and_reported(written):
    rendered = render(written)
    assert "steal" not in rendered.html
    assert "content.removed" in [fault.code for fault in rendered.faults]


def test_images_come_once_and_apart_from_the_page(folder):
    pasted = {"a b.png": {"image/png": b64encode(PNG + b"pasted").decode()}}
    (folder / normalize("NFD", "été.png")).write_bytes(PNG + b"accent")
    cell = markdown("![Pile](pile.png) ![Pasted](attachment:a%20b.png)", attachments=pasted)
    assert lesson(folder, cell, step=STEP.replace("Take it.", "![Sun](été.png)")).unshown == []
    visitor = Visitor(lessons=folder)
    contents = [PNG, PNG + b"pasted", PNG + b"accent"]
    assert fetched(visitor) == [data_url("image/png", content) for content in contents]
    assert 'alt="Pasted"' in html(visitor) and "base64" not in visitor.shown


def test_only_files_that_the_page_names_are_served(folder):
    (folder / "sheet.txt").write_text("Sheet")
    (folder / "link.png").symlink_to(folder.parent / "secret.png")
    lesson(folder, markdown("![a](../secret.png) ![b](link.png) [sheet](sheet.txt)"))
    visitor = Visitor(lessons=folder)
    assert fetched(visitor) == ["", "", data_url("text/plain", b"Sheet")]
    for name in ("pile.png", "mine.ipynb"):
        assert visitor.send("fetch", name=name).files[name] == ""
    assert visitor.go("course").send("fetch", name="sheet.txt").files["sheet.txt"] == ""


UNSHOWN = {
    "missing": markdown("![Gone](gone.png) ![Null](a%00.png) ![Lost](attachment:lost.png)"),
    "outside": markdown("![Far](../secret.png) ![Root](/secret.png)"),
    "remote": markdown("![Far](https://example.org/a.png)"),
    "not-an-image": markdown("![Me](mine.ipynb)"),
    "too-large": markdown("![Big](big.png)"),
    "image-too-large": code("class Big:\n _repr_png_ = lambda _: bytes(2**21)\nBig()", alt="Big"),
    "no-alt": markdown("![](pile.png)"),
    "untitled": code("class Dot:\n _repr_svg_ = lambda _: '<svg/>'\nDot()"),
    "removed": markdown("<iframe src='a.html'></iframe>"),
    "diagram": markdown("```mermaid\ngraph LR\n  Mitten --> Glove\n```"),
    "hidden-failure": code("{}['private']", "remove-cell"),
    "bad-formula": markdown(r"$\frac{1$ $\frac{1}$ $\nosuch$ $x^$ $\href{javascript:1}{x}$"),
    "too-long": code("print('x' * 200_000)"),
    "rich-title": markdown(r"# Odds of $\frac{1}{4}$"),
    "raw-cell": {"cell_type": "raw", "source": "Words"},
}  # fmt: skip


@pytest.mark.parametrize("fault", UNSHOWN)
def test_what_cannot_be_shown_is_reported_by_file_and_cell(folder, fault):
    (folder / "big.png").write_bytes(bytes(LARGEST_FILE + 1))
    problems = lesson(folder, markdown("Fine."), UNSHOWN[fault]).unshown
    several = {"missing": 3, "outside": 2, "bad-formula": 5}
    causes = [problem.facts["cause"].code for problem in problems]
    assert causes == [f"content.{fault}"] * several.get(fault, 1)
    assert str(problems[0]).startswith("mine.ipynb, cell 2. ")
    visitor = Visitor(lang="fr", lessons=folder)
    assert Words("fr").problem(problems[0]) in visitor.text
    solve_step(visitor)


def test_a_steps_own_texts_are_checked_too(folder):
    step = STEP.replace("task=", "mistakes={'2D': Text('No.', '![Non](non.png)')}, task=")
    (problem,) = lesson(folder, step=step).unshown
    assert str(problem).startswith("mine.ipynb, cell 2. The file “non.png” was not found.")


def test_our_own_lessons_lose_nothing_and_need_no_sanitizer(monkeypatch):
    monkeypatch.setitem(sys.modules, "mitaine_tutor.notebooks.markup", None)
    _render_rich.cache_clear()
    fresh = [Lesson.read(LESSONS / each.file) for each in Course(LESSONS).lessons()]
    assert [problem for each in fresh for problem in each.unshown] == []


def test_outputs_stay_text_and_in_order_unless_hidden(folder):
    shown = code(r"print('<b>$a$ *b*\n\n`c`'); 6 * 7")
    hidden = [code("print('setup')", "remove-cell"), code("'quiet';"), markdown("No", "hide-cell")]
    lesson(
        folder,
        markdown("Before"),
        shown,
        *hidden,
        code("print('Allô')", "fr"),
        markdown("After", "en"),
    )
    assert Visitor(lessons=folder).blocks("prose")[0]["html"].replace("\n", "|") == (
        '<p>Before</p>|<div class="output"><pre>&lt;b&gt;$a$ *b*||`c`</pre></div>||'
        '<div class="output"><pre>42</pre></div>||<p>After</p>|'
    )


@pytest.mark.parametrize(
    "sources",
    [
        [f"etape = {STEP}"],
        [f"etape = {STEP}\netape"],
        [f"etape = {STEP}", "print(1)", "etape  # here"],
        [STEP.replace('"take"', 'id="take"'), 'Text("Hello")'],
    ],
)
def test_the_map_counts_a_step_however_it_is_written(folder, sources):
    read = Lesson.read(save(folder / "mine.ipynb", code(IMPORTS), *map(code, sources)))
    assert read.step_ids == ["take"] == list(read.contents.steps)


def test_a_step_that_only_running_finds_still_opens(folder):
    lesson(folder, step=f"make = lambda: {STEP}\nmake()")
    visitor = Visitor("learn/mine", lessons=folder)
    solve_step(visitor)
    assert visitor.go("course").blocks("lesson")[0]["share"] == 1


def test_a_notebook_with_no_step_is_on_the_map_and_is_read_whole(folder):
    save(
        folder / "1-odds.ipynb", markdown("# Odds\n\nIn short.\n\n![Pile](pile.png)"), code("1 + 1")
    )
    assert Visitor(lessons=folder).page["route"] == "learn/odds"
    lesson(folder, name="2-mine.ipynb")
    visitor = Visitor(lessons=folder)
    assert visitor.page["route"] == "learn/mine/take"
    (tile,) = visitor.go("course").blocks("notebook")
    assert (tile["route"], tile["title"], tile["summary"]) == ("learn/odds", "Odds", "In short.")
    assert "<pre>2</pre>" in html(visitor.go("learn/odds")) and all(fetched(visitor))


@pytest.mark.parametrize("saved", ["NFC", "NFD"])
@pytest.mark.parametrize("linked", ["NFC", "NFD"])
def test_an_accent_opens_in_either_form(folder, saved, linked):
    lesson(folder, name=normalize(saved, "1-été.ipynb"))
    solve_step(Visitor(normalize(linked, "learn/été"), lessons=folder))


@pytest.mark.parametrize("has_alarm", [True, False], ids=["Unix", "Windows"])
def test_a_cell_that_never_ends_is_stopped_once(folder, monkeypatch, has_alarm):
    monkeypatch.setattr(cells, "CELL_SECONDS", 0.1)
    handler = signal.getsignal(signal.SIGINT)
    if not has_alarm:
        monkeypatch.delattr(signal, "SIGALRM", raising=False)
    count = f"with open({str(folder / 'runs')!r}, 'a') as runs: runs.write('x')"
    endless = lesson(
        folder, code(f"{count}\nwhile True:\n try: sum(range(99))\n except Exception: pass")
    )
    for _ in range(2):
        assert "It was stopped after 0.1 seconds" in endless.contents.prose["take"].en
        assert "arrêtée après 0,1" in endless.contents.prose["take"].fr
        assert [failure.facts["cell"] for failure in endless.failures] == [1]
    assert (folder / "runs").read_text() == "x"
    assert signal.getsignal(signal.SIGINT) is handler


def test_each_of_many_notebooks_is_read_once_until_it_changes(folder, monkeypatch):
    paths = [save(folder / f"{n}-n{n}.ipynb", code(IMPORTS), code(STEP)) for n in range(300)]
    visitor = Visitor("course", lessons=folder)
    read, reads = Lesson.read, []
    monkeypatch.setattr(Lesson, "read", lambda path, run: reads.append(path) or read(path, run))
    os.utime(paths[7], ns=(1, 1))
    assert len(visitor.go("learn/n299").go("course").blocks("lesson")) == 300
    assert reads == [paths[7]]


def test_a_notebook_with_no_step_follows_its_readers_language(folder):
    save(folder / "mine.ipynb", code('LANG = "en"  # or fr\nprint(LANG * 2)'))
    for lang in ("fr", "en"):
        assert f"<pre>{lang * 2}</pre>" in html(Visitor("learn/mine", lang, lessons=folder))


def test_our_notebooks_with_live_controls_are_on_the_map():
    tiles = Visitor("course").blocks("notebook")
    live = [tile["route"] for tile in tiles if tile["live"] and "\n" not in tile["summary"]]
    assert live == ["learn/exploring"]
    assert Visitor("learn/your-own-tutor").blocks("widget")


def test_a_failure_costs_only_its_own_cell(folder):
    broken = STEP.replace('"take"', '"lost"').replace('"8D"', "1 / 0")
    lesson(
        folder,
        markdown("Before"),
        code("print('So far'); {}[7]"),
        code(IMPORTS),
        code(broken),
        markdown("After"),
    )
    visitor = Visitor("learn/mine", lessons=folder)
    shown = ("Before", "So far", "KeyError: 7", "Step “lost”: ZeroDivisionError", "After")
    assert sorted(shown, key=html(visitor).index) == list(shown)
    solve_step(visitor)


def test_a_lesson_whose_every_step_fails_is_read_with_its_errors(folder):
    lesson(folder, markdown("Before"), step=STEP.replace('"8D"', "1 / 0"))
    for route in ("learn", "learn/mine/take"):
        os.utime(folder / "mine.ipynb", ns=(len(route), len(route)))  # so that it is read again
        shown = html(Visitor(route, lessons=folder))
        assert "Before" in shown and "ZeroDivisionError" in shown


def test_a_hidden_cells_error_is_told_to_its_author_alone(folder):
    read = lesson(folder, code("{}['private']", "remove-cell"))
    assert "private" in str(read.failures[0])
    assert "private" not in Visitor("learn/mine", lessons=folder).shown


def test_endless_cells_cannot_outlast_the_servers_patience(folder, monkeypatch):
    monkeypatch.setattr(cells, "CELL_SECONDS", 0.2)
    read = lesson(folder, *[code("import time; time.sleep(9)")] * 3)
    assert [each.facts["cause"].facts["seconds"] for each in read.failures[:3]] == [0.2, 0.2, 0.01]


@pytest.mark.parametrize(
    ("texts", "title", "summary"),
    [
        (["<div>By a teacher</div>\n\n# The title", "# Later\n\nText."], "The title", ""),
        (
            ["### Course 101", "# The title\nIn *short*, [see](#/rules)."],
            "The title",
            "In short, see.",
        ),
        (["# The *big* `pile` &amp; $\\pi$ ##"], "The big pile & π", ""),
        (["# 1. **Odds** <a id='top'></a> ![](pile.png)"], "1. Odds", ""),
        (["The title\n=====\n\n## Part\n\n$$x$$\n\n- One\n- Two"], "The title", "One Two"),
        (['<h1 align="center">The<br>title</h1>\n\n<p>In short.</p>'], "The title", "In short."),
        (["```\n# A comment\n```\n<!--\n# A draft\n-->\n## The title"], "The title", ""),
        (["## The title", None, "# Later"], "The title", ""),
        (["No heading.", None, "## Later"], "mine", ""),
        (["# Long\n\n" + "word " * 99], "Long", "word " * 39 + "word…"),
    ],
)
def test_a_title_and_its_summary_are_plain_words(folder, texts, title, summary):
    save(folder / "mine.ipynb", *(markdown(text) if text else code("1") for text in texts))
    read = Lesson.read(str(folder / "mine.ipynb"))
    assert (read.title.en, read.summary.en) == (title, summary)


def test_what_the_map_leaves_out_of_a_title_cell_is_on_the_page(folder):
    lesson(folder, markdown("By Ana\n\n# Taking\n\nIn short.\n\nAt length."))
    assert html(Visitor(lessons=folder)).split()[:6] == [
        "<p>By", "Ana</p>", "<p>In", "short.</p>", "<p>At", "length.</p>",
    ]  # fmt: skip


def test_a_folder_with_no_steps_is_no_finished_course(folder):
    save(folder / "mine.ipynb", markdown("# Odds"))
    visitor = Visitor("course", lessons=folder)
    assert (
        visitor.visit.words("lesson.all-done") not in visitor.text and "0 of 0" not in visitor.text
    )


def test_our_notebooks_point_to_no_doc_that_an_install_lacks():
    assert [path.name for path in LESSONS.glob("*.ipynb") if b"docs/" in path.read_bytes()] == []
