"""Each file or link is counted, or named with its cause."""

import io
import json
import textwrap
from base64 import b64encode
from email.message import EmailMessage
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from mitaine_tutor.classroom.intake import read_all
from mitaine_tutor.classroom.result import LARGEST_FILE
from mitaine_tutor.explanation import Words
from mitaine_tutor.game import Problem
from mitaine_tutor.report import read_class
from tests.classroom.results import FIRST, export, link, result
from tests.visitor import Visitor

LEA = result()
# One whose link has both of the signs that chats and filters escape.
ZOE = next(
    each
    for day in range(1, 999)
    for each in [result("Zoé", "b", day, {f"club/step-{day**3}": 1})]
    if {"-", "_"} <= set(each.encoded[:-4])
)


def read(*sources):
    results, problems, notes = read_all(sources, {})
    return [each.name for each in results], [Words().problem(e) for e in (*problems, *notes)]


def zipped(files):
    with ZipFile(data := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def filtered(address):
    return f"https://filter.example/?url={quote(address, safe='')}&data=05"


def proofpoint(address):
    escaped = quote(address).replace("-", "%2D").replace("_", "%5F")
    return f"https://filter.example/v2/url?u={escaped.replace('%', '-').replace('/', '_')}&d=Dw"


@pytest.mark.parametrize(
    "written",
    [
        filtered,
        lambda address: filtered(filtered(filtered(address))),
        lambda address: filtered(address).replace("%2F", "%2f").replace("_", "%5F"),
        proofpoint,
        lambda address: f"https://filter.example/v3/__{address.replace('#', '*')}__;Iw!!x$",
        lambda address: json.dumps({"text": address}).replace("/", "\\/"),
        lambda address: address.replace("_", "\\_"),
        lambda address: f'<a href="{address}">{address}</a>'.replace("/", "&#x2F;"),
        lambda address: "\u200b".join(textwrap.wrap(address, 9)),
        lambda address: "=\r\n".join(textwrap.wrap(address, 7)),
        lambda address: "\n> > ".join(textwrap.wrap(filtered(address), 11)),
        lambda _: ZOE.write(),
    ],
)
def test_a_link_counts_however_it_is_wrapped_beside_a_plain_one(written):
    assert read(("", f"{link(LEA)}\nMine: {written(link(ZOE))}\nBye")) == (["Léa", "Zoé"], [])


def test_a_link_that_shows_no_result_is_named():
    text = f"{link(LEA)}\nhttps://short.example/x1\nNoé: https://club.example/#/class/add/"
    names, (cut, hidden) = read(("", text))
    assert names == ["Léa"] and "line 3, after “Noé”: This link is damaged" in cut
    assert "“https://short.example/x1” on line 2 shows no result" in hidden


def test_a_conversation_is_read_up_to_the_limit_in_a_file_or_pasted():
    text = f"{'Bonjour, ça va?' * 110_000}\n{link(LEA)}"
    assert read(("chat.txt", text.encode())) == (["Léa"], [])
    assert "1 learner added" in Visitor("class").act("links", {"links": text}).text
    assert "2000 kB" in read(("chat.txt", text.encode() * 2))[1][0]


def test_a_result_that_an_editor_saved_in_windows_1252_is_read():
    text = json.dumps(json.loads(LEA.write()), ensure_ascii=False)
    assert read(("a.json", text.encode("cp1252"))) == (["Léa"], [])


def test_everything_in_a_zip_is_counted_or_named():
    files = {
        "A/deep/result.json": LEA.write(),
        "B/mine.zip": zipped({"chat.txt": link(ZOE)}),
        "__MACOSX/A/._result.json": b"\0\5",
        "C/": "",
        "D/photo.png": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        "E/essay.docx": zipped({"[Content_Types].xml": "", "word/document.xml": ""}),
        "F/huge.txt": " " * (LARGEST_FILE + 1),
        "G/cut.zip": zipped({"a": "b"})[:40],
        "H/1.zip": zipped({"2.zip": zipped({"3.zip": zipped({"a": "b"})})}),
    }
    names, said = read(("all.zip", zipped(files)))
    causes = ["holds no file", "a picture", "a Word file", "too large", "damaged", "too many other"]
    assert names == ["Léa", "Zoé"]
    for folder, cause, line in zip("CDEFGH", causes, said, strict=True):
        assert line.startswith(f"all.zip/{folder}/") and cause in line
    sent = [["all.zip", b64encode(zipped(files)).decode()]]
    assert "2 learners added" in Visitor("class").act("files", sent).text


@pytest.mark.parametrize(("count", "size", "cause"), [(1001, 1, "1000"), (51, 2_000_000, "100 MB")])
def test_a_zip_past_the_limits_is_refused(count, size, cause):
    with pytest.raises(Problem, match=cause):
        read(("all.zip", zipped({f"{at}.txt": b" " * size for at in range(count)})))


@pytest.mark.parametrize("encoding", ["base64", "quoted-printable"])
def test_a_saved_email_gives_its_links_and_its_attachments(encoding):
    message = EmailMessage()
    message["Subject"] = "Devoir"
    message.set_content(f"Voilà : {link(ZOE)}", cte=encoding)
    message.add_attachment(LEA.write().encode(), "application", "json", filename="a.json")
    assert read(("a.eml", bytes(message))) == (["Léa", "Zoé"], [])
    mailbox = (b"From a@example.org Sat Jan  2\n" + bytes(message)) * 2
    assert read(("a.mbox", mailbox)) == (["Léa", "Léa", "Zoé"], [])


def test_folders_are_read_at_any_depth_and_tell_nameless_files_apart(tmp_path):
    same = export({FIRST: 3})
    files = {"A/mitaine-progress.json": same, "B/mitaine-progress.json": same, "x/y/Noé.json": same}
    files |= {"C/work.json": same, "D/work.json": same, ".late/z.json": LEA.write()}
    for name, text in (files | {"A/.DS_Store": "\0"}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    (tmp_path / "x" / "loop").symlink_to(tmp_path)
    (tmp_path / "E").mkdir()
    table = read_class(tmp_path)
    assert table["learner"] == ["A", "B", "C · work", "D · work", "Léa", "Noé"]
    assert table.problems == [f"{tmp_path / 'E'}: The folder holds no file."]


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_no_amount_of_a_users_text_stops_a_page_or_a_report(tmp_path, lang):
    cut = "\n".join(f"Learner {at}: {link(LEA)[:-20]}" for at in range(200))
    teacher = Visitor("class", lang).act("links", {"links": cut})
    assert "Learner 199" in teacher.page["problem"]["text"]
    (tmp_path / "a.json").write_text(export({f"club-lesson-{at}/a": 1 for at in range(500)}))
    assert "club-lesson-499" in read_class(tmp_path, lang=lang).notes[0]


def test_names_are_sorted_as_people_sort_them(tmp_path):
    names = ["Anne-Marie", "Anne Sophie", "Annette", "d’Arcy", "Dave", "Élise", "Emma", "Learner 2"]
    names += ["Learner 10", "Łucja", "Odile", "Œil", "Olga", "Øystein", "Zoé"]
    for at, name in enumerate(reversed(names)):
        (tmp_path / f"{at}.json").write_text(result(name, f"{at:x}").write())
    assert read_class(tmp_path)["learner"] == names
