from tools.bundle import built


def test_the_committed_bundle_and_types_are_fresh():
    stale = [file.name for file, text in built().items() if file.read_text("utf-8") != text]
    assert stale == [], "Run `make bundle`."
