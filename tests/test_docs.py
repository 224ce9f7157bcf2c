import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").glob("*.md"))


def test_the_readme_example_runs():
    result = doctest.testfile(str(README), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


def test_the_readme_lists_every_page():
    listed = re.findall(r"\(docs/([\w.]+\.md)\)", README.read_text(encoding="utf-8"))
    assert set(listed) == {page.name for page in PAGES}


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    prose = re.sub(r"(?s)(`+).*?\1", "", page.read_text(encoding="utf-8"))  # examples aside
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [link for link in links if not (page.parent / link).exists()] == []
