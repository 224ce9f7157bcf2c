"""The examples in the manual are true."""

import doctest
import re
from pathlib import Path

from mitaine_tutor.game.records import judge_record, read_record

DOCS = Path(__file__).parents[2] / "docs"


def test_the_python_examples():
    result = doctest.testfile(str(DOCS / "api.md"), module_relative=False, encoding="utf-8")
    assert result.attempted > 20
    assert result.failed == 0


def test_the_sample_records():
    samples = re.findall(r"```text\n(.*?)```", (DOCS / "records.md").read_text("utf-8"), re.DOTALL)
    ends = [list(judge_record(read_record(sample)))[-1].check().end for sample in samples]
    assert [end.totals for end in ends] == [[60, 0]] * 4
