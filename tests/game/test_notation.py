import pytest
from hypothesis import given
from hypothesis import strategies as st

from mitaine_tutor import Position, explain
from mitaine_tutor.explanation import Words
from mitaine_tutor.game import DECK, Group, Move, Problem, read_card, read_cards, read_move, spell

SPELLINGS = {
    "10D": [
        "10d", "TD", "td", "10♦", "10♦\ufe0f", "10♢", "♦10", "10 ♦", "10\u00a0♦", " 10D\r\n",
        "ten of diamonds", "The Ten of Diamonds", "10 of diamonds", "dix de carreau", "10 carreau",
        "DIX DE CARREAU", "10ca", "10K", "１０Ｄ", "10-D", "10D.", "“10D”", "10\u200bD",
    ],
    "JS": ["V♠", "vp", "valet de pique", "jack of spades", "j♠"],
    "QH": ["D♥", "D❤\ufe0f", "dame de cœur", "Dame de coeur", "reine de cœur", "DH", "Dco"],
    "KC": ["R♣", "roi de trèfle", "roi de tre\u0300fle", "roi de trefle", "RT", "kc", "K clubs"],
    "AS": ["as", "A♠", "as de pique", "l’as de pique", "ace of spades", "AP"],
    "AD": ["as de carreau", "as ♦"],
    "QD": ["DD", "D♦", "dame de carreau"],
    "6C": ["six of clubs", "six de trèfle", "6T", "6c"],
}  # fmt: skip


def refusal(read, *args):
    with pytest.raises(Problem) as caught:
        read(*args)
    assert Words("fr").problem(caught.value) != str(caught.value)
    return caught.value.code


@pytest.mark.parametrize("clean", SPELLINGS)
def test_a_card_reads_however_it_is_typed(clean):
    assert {text: str(read_card(text)) for text in SPELLINGS[clean]} == dict.fromkeys(
        SPELLINGS[clean], clean
    )


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_what_the_tutor_writes_reads_back(lang):
    words = Words(lang)
    for card in DECK:
        assert read_card(words.card(card), lang) == read_card(words.spoken(card), lang) == card
        assert read_move(words.move(Move(card, Group.SOCK)), lang) == (card, Group.SOCK)
    assert read_cards(words.cards(DECK), lang) == DECK
    assert read_cards(" ".join(map(words.spoken, DECK)), lang) == DECK


@pytest.mark.parametrize(
    "text", ["KC AS 10D", "kc,as;td", "K♣A♠10♦", "♣K ♠A ♦10", "king of clubs, AS and 10♦"]
)
def test_lists(text):
    assert spell(read_cards(text)) == "KC AS 10D"


@pytest.mark.parametrize(
    "text", ["mitten 6H", "6h MITTEN!", "6♥ (mitaine)", "Mitaine, six de cœur", "6♥mitten"]
)
def test_the_call_goes_before_or_after(text):
    assert str(read_move(text)) == "6H mitten"


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("DC", "en"), ("vc", "en"), ("RC", "en"), ("dix C", "en"), ("as C", "en"), ("10C", "fr"),
        ("AC", "fr"), ("KC", "fr"), ("10C 5H", "fr"), ("10C V♠", "en"), ("KC 5H 9P", "en"),
        ("2c, trois de pique", "en"), ("10C", "fr-CA"),
    ],
)  # fmt: skip
def test_c_is_never_silently_clubs_in_french(text, lang):
    assert refusal(read_cards, text, lang) == "ambiguous-c"


def test_the_ambiguous_c_shows_how_to_write_it():
    with pytest.raises(Problem, match=r"10C.* ambiguous.*10♣, 10♥ or 10♦"):
        read_move("10C mitaine")


def test_an_english_rank_among_english_letters_keeps_its_clubs():
    assert spell(read_cards("KC 10D", "fr")) == "KC 10D"
    assert str(read_move("KC mitaine")) == "KC mitten"


@pytest.mark.parametrize("text", ["", "1H", "11D", "K", "♦", "KX", "KC KH", "de", 7, None, b"KC"])
def test_not_a_card(text):
    assert refusal(read_card, text) == "unreadable-card"


def test_not_a_move():
    assert refusal(read_move, "6H hat") == refusal(read_move, None) == "unreadable-move"
    assert refusal(read_move, "6H 6S") == "unreadable-move"
    assert refusal(read_move, "mitten") == refusal(read_move, "6H mitten glove") == "call-alone"
    assert refusal(read_cards, "6H mitten") == "call-among-cards"


def test_a_list_names_the_word_at_fault():
    with pytest.raises(Problem, match="“1Z” is not a card"):
        read_cards("KC, 1Z, 5H")


def test_positions_take_typed_input():
    position = Position.setup(["R♣ roi de cœur", "k♠, two of clubs"], pile="dix de carreau")
    assert position == Position.setup(["KC KH", "KS 2C"], pile="10D")
    assert explain(position, "mitaine R♥").kind == "call"
    assert refusal(Position.setup, ["V♠", "10C"]) == "ambiguous-c"


@given(st.text("0123456789TJQKAVDRCHSP♣♦ ,mitendcas\ufe0f") | st.text())
def test_any_text_is_read_or_clearly_refused(text):
    try:
        move = read_move(text)
    except Problem as problem:
        assert str(problem).isprintable()
    else:
        assert read_move(str(move)) == move
