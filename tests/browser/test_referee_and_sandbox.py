from playwright.sync_api import expect

from mitaine_tutor.game import DECK, read_move


def tap(tab, *moves):
    """Through the referee's deck, where a crossed-out card answers too."""
    for move in map(read_move, moves):
        if move.call:
            tab.page.locator(f'[data-call="{move.call}"]').tap()
        tile = tab.page.locator(".picker button").nth(DECK.index(move.card))
        tile.tap(force=tile.get_attribute("aria-disabled") == "true")
        tab.settled()


def test_a_real_table_is_refereed_on_a_phone_in_french(open_tab):
    tab = open_tab("referee", phone=True, locale="fr-CA")
    tab.page.get_by_label("Joueur 1").fill("<img src=x>Nord")
    tab.page.get_by_label("Joueur 2").fill("W" * 30)
    tab.click(tab.page.get_by_role("button", name="Commencer la partie"))
    tap(tab, "KC", "10D", "2C", "3C", "6H mitten", "JD")
    tab.page.wait_for_timeout(700)  # Any sooner is a double tap, which counts once.
    tap(tab, "JD")
    expect(tab.page.locator(".prompt")).to_contain_text("impossible")
    tab.assert_accessible()
    tap(tab, "6S")
    expect(tab.reload().status).to_contain_text("<img src=x>Nord complète la mitaine de 6")
    assert tab.page.locator(".mitaine img").count() == 0

    tab.reach(tab.page.get_by_text("Corriger une carte déjà inscrite")).click()
    tab.press("opening-2")
    expect(tab.page.get_by_text("Correction de la carte de départ 2")).to_be_in_viewport()
    tap(tab, "4C")
    tab.page.locator(".why").click()
    expect(tab.page.get_by_role("row", name="Total 10 0")).to_be_visible()

    with tab.page.expect_download() as saved:
        tab.press("save-record")
    tab.control("open-record").set_input_files(saved.value.path())
    expect(tab.press("next").status).to_contain_text("annonce une mitaine de 6")


def test_a_sandbox_position_is_set_up_and_shared(open_tab):
    tab = open_tab("sandbox").press("edit").press("clear")
    for place, card in (("Player 1", "Jack of clubs"), ("Pile", "9 of hearts")):
        tab.click(tab.page.get_by_role("radio", name=place))
        tab.click(tab.page.get_by_role("button", name=card))
    tab.assert_accessible()
    tab.press("done")
    expect(tab.page.get_by_text("would be “Clear for 10 +10” instead of “Sweep”")).to_be_visible()
    tab.play("JC").page.get_by_role("button", name="Copy a link").click()
    address = tab.page.locator(".shared input").input_value()
    expect(tab.go("settings").go(address.partition("#/")[2]).status).to_contain_text("Sweep")
