"""The manual's pages are all listed, and its links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PAGES = sorted((ROOT / "docs").glob("*.md"))


def anchors(page):
    """As GitHub makes them from the headings."""
    prose = re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))
    headings = re.findall(r"(?m)^#+ (.+)", prose)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    def leads_somewhere(link):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        return target.exists() and (not anchor or anchor in anchors(target))

    prose = re.sub(r"(?s)(`+).*?\1", "", page.read_text(encoding="utf-8"))  # examples aside
    links = re.findall(r"\]\((?!https?:)([^)]+)", prose)
    return [link for link in links if not leads_somewhere(link)]


def test_the_readme_example_runs():
    result = doctest.testfile(str(README), module_relative=False, encoding="utf-8")
    assert result.attempted and not result.failed


def test_the_readme_lists_every_page():
    table = README.read_text(encoding="utf-8").split("\n## Docs\n")[1]
    assert set(re.findall(r"\(docs/([\w.]+\.md)\)", table)) == {page.name for page in PAGES}


@pytest.mark.parametrize("page", [README, ROOT / "CHANGELOG.md", *PAGES], ids=lambda p: p.name)
def test_links_lead_to_a_file_and_a_heading(page):
    assert broken_links(page) == []


def test_a_link_to_a_missing_file_or_heading_is_found(tmp_path):
    sound = ["#own", "other.md", "other.md#a-clubs-étapes"]
    broken = ["gone.md", "#a-clubs-étapes", "other.md#own", "other.md#a-comment"]
    other = "## A club's `étapes`\n\n```sh\n# A comment\n```\n"
    links = " ".join(f"[`it`]({link})" for link in sound + broken)
    (tmp_path / "other.md").write_text(other, encoding="utf-8")
    (tmp_path / "page.md").write_text(f"# Own\n\n{links} `[an example](no.md)`", encoding="utf-8")
    assert broken_links(tmp_path / "page.md") == broken
