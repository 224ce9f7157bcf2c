"""The French follows the English, and the tool that says so notices when it does not."""

import nbformat
import pytest
from click.testing import CliRunner
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tools.french import main, review

STALE = "the French is older than its English"


def test_no_french_is_missing_or_older_than_its_english():
    assert review(check=True) == [], "run `python -m tools.french`"


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def faults(folder, **options):
    return [fault.rpartition(": ")[2] for fault in review([folder], **options)]


@pytest.fixture
def catalogue(tmp_path):
    sources = {
        "en": "pile = Take it.\nend = Done\n",
        "fr": "# Note.\npile = Ramasse.\nend = Fini\n",
    }
    for lang, source in sources.items():
        (tmp_path / lang).mkdir()
        (tmp_path / lang / "play.ftl").write_text(source, encoding="utf-8")
    return tmp_path / "en" / "play.ftl", tmp_path / "fr" / "play.ftl"


def write_notebook(folder, *cells):
    path = folder / "lesson.ipynb"
    nbformat.write(new_notebook(cells=list(cells)), path)
    return path


def prose(lang, text):
    return new_markdown_cell(text, metadata={"tags": [lang]})


@pytest.fixture
def prose_cells(tmp_path):
    path = write_notebook(tmp_path, prose("en", "Take it."), prose("fr", "Ramasse. Voilà."))
    return path, path


@pytest.fixture
def code_cell(tmp_path):
    code = "step(Text('Take it.', 'Ramasse.'), hints=[Text(en='Done', fr='Fini')])"
    path = write_notebook(tmp_path, new_code_cell(code))
    return path, path


@pytest.fixture(params=["catalogue", "prose_cells", "code_cell"])
def texts(request):
    return request.getfixturevalue(request.param)


def test_checking_writes_nothing(texts, tmp_path):
    before = texts[1].read_bytes()
    assert set(faults(tmp_path, check=True)) == {"the French is not stamped"}
    assert texts[1].read_bytes() == before


def test_changed_english_stays_stale_until_the_french_is_rewritten(texts, tmp_path):
    english, french = texts
    assert faults(tmp_path) == faults(tmp_path, check=True) == []
    edit(english, "Take it.", "Leave it.")
    assert faults(tmp_path) == faults(tmp_path) == faults(tmp_path, check=True) == [STALE]
    edit(french, "Ramasse.", "Laisse.")
    assert faults(tmp_path) == faults(tmp_path, check=True) == []


def test_accepting_stamps_stale_french(texts, tmp_path):
    review([tmp_path])
    edit(texts[0], "Take it.", "Take it!")
    assert CliRunner().invoke(main, [str(texts[0])]).exit_code == 1
    assert CliRunner().invoke(main, ["--accept", str(texts[0])]).exit_code == 0
    assert faults(tmp_path, check=True) == []


def test_a_catalogue_keeps_its_comments_and_one_stamp_a_message(catalogue, tmp_path):
    review([tmp_path])
    edit(catalogue[1], "Ramasse.", "Prends.")
    review([tmp_path])
    lines = [line[:9] for line in catalogue[1].read_text(encoding="utf-8").splitlines()]
    assert lines == ["# Note.", "# follows", "pile = Pr", "# follows", "end = Fin"]


def test_missing_messages_and_catalogues_are_faults(catalogue, tmp_path):
    edit(catalogue[1], "end =", "fin =")
    assert faults(tmp_path) == ["no French", "no English"]
    catalogue[1].unlink()
    assert faults(tmp_path) == ["no French", "no French"]


@pytest.mark.parametrize(
    ("broken", "cause"), [("end = { $open", "Expected token"), ("pile = Encore", "defined twice")]
)
def test_a_broken_catalogue_is_named_and_left_alone(catalogue, tmp_path, broken, cause):
    edit(catalogue[1], "end = Fini", broken)
    (fault,) = review([tmp_path])
    assert "play.ftl" in fault and cause in fault
    assert "follows" not in catalogue[1].read_text(encoding="utf-8")


def test_missing_french_in_a_notebook_is_a_fault(tmp_path):
    write_notebook(tmp_path, prose("en", "Hello"), new_code_cell("Text('Hi')"), prose("fr", "Allô"))
    assert faults(tmp_path) == ["no French", "no French", "no English"]


def test_texts_may_move_within_their_cell(code_cell, tmp_path):
    review([tmp_path])
    edit(code_cell[0], "step(", "step(Text('Finished', 'Fini'), ")
    assert faults(tmp_path) == []


def test_notebooks_are_written_as_nbformat_writes_them(prose_cells):
    path = prose_cells[0]
    review([path])
    notebook = nbformat.read(path, as_version=4)
    assert notebook.cells[1].metadata.follows
    assert path.read_text(encoding="utf-8") == nbformat.writes(notebook) + "\n"
