"""The class report, with real files and a real download."""

from tests.classroom.results import RELEASED, STEAL, result


def test_a_teacher_adds_files_on_a_phone_and_downloads_the_csv(open_tab):
    tab = open_tab("class", phone=True)
    progress = tab.pieces
    files = {"Zoé.json": RELEASED.read_bytes(), "torn.json": b"{"}
    files["x.txt"] = result("<i>=Léa", stars={STEAL: 1}).write().encode()
    tab.control("files").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
    )
    tab.page.get_by_text("torn.json: The data is damaged").wait_for()
    tab.assert_accessible()
    assert tab.page.locator(".grid tbody th").all_inner_texts() == ["<i>=Léa", "Zoé"]
    with tab.page.expect_download() as saved:
        tab.press("csv")
    text = saved.value.path().read_bytes().decode()
    assert text.startswith("\ufefflearner,") and "\r\nZoé,4,9,14,11," in text
    assert {name: each for name, each in tab.pieces.items() if name != "/class"} == progress


def test_the_projector_fills_a_large_screen_and_reads_from_afar(open_tab):
    tab = open_tab("class/show/matching/first-match", viewport={"width": 1920, "height": 1080})
    felt, task = tab.page.locator(".felt").bounding_box(), tab.page.locator(".task")
    assert felt["height"] > 900 and felt["x"] < 50
    assert task.bounding_box()["x"] + task.bounding_box()["width"] > 1870
    assert task.evaluate("(task) => parseFloat(getComputedStyle(task).fontSize)") >= 32
    assert tab.page.evaluate("document.documentElement.scrollHeight") == 1080
