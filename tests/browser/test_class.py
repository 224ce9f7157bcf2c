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
