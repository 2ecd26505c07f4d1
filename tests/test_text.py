import pytest
from hypothesis import given
from hypothesis import strategies as st

from stylizer.text.layout import passages
from stylizer.text.lexicon import is_english
from stylizer.text.protect import protect

FRAGMENTS = [*"{}[]()<>`*\"'.,!?:\n ", " ", "<b>", "</b>", "Dr. ", "Ann", "type ", "go", "4", "🎉"]
messy = st.one_of(st.text(), st.lists(st.sampled_from([*FRAGMENTS, "\U000f0000"])).map("".join))


def prose(text):
    draft = protect(text)
    return [[draft.restore(s.body + s.ending) for s in p.sentences] for p in passages(draft)]


@given(messy)
def test_restoring_undoes_protecting(text):
    draft = protect(text, ["go", "an"])
    assert draft.restore(draft.text) == text


@given(messy)
def test_passages_are_ordered_and_made_of_their_sentences(text):
    draft, end = protect(text), 0
    for passage in passages(draft):
        assert passage.start >= end
        whole = " ".join(each.body + each.ending for each in passage.sentences)
        assert draft.text[passage.start : passage.end] == whole
        end = passage.end


@pytest.mark.parametrize(
    ("text", "span"),
    [
        ("It is {currency}{amount-of-money}.", "{currency}{amount-of-money}"),
        ("It takes 5-7 business days.", "5-7 business days"),
        ("Come at 5 p.m. or later.", "5 p.m."),
        ("Go to example.com/a?b=1, please.", "example.com/a?b=1"),
        ("Type help or quit to go on.", "help or quit"),
        ("Sarah will call you.", "Sarah"),
        ("Hi Sarah, welcome.", "Sarah"),
        ("Your iPhone is here.", "iPhone"),
        ("It is at the Bank of America.", "Bank of America"),
        ("This is **very good** news.", "**very good**"),
        ("Say 'I need help' to me.", "'I need help'"),
        ("Use the --force flag.", "--force"),
        ("Your password is sunshine.", "sunshine"),
        ("Reply with yes please or no thanks.", "yes please or no thanks"),
        ("Will is your driver.", "Will"),
        ("It is :shipping: now.", ":shipping:"),
        ('A 12" pie needs "where is my order" said.', '"where is my order"'),
        ('Send {"a": {"b": [true]}} now.', '{"a": {"b": [true]}}'),
        ("Here:\n```\nif you can:\n  go\n```", "```\nif you can:\n  go\n```"),
    ],
)
def test_facts_are_hidden_whole(text, span):
    draft = protect(text)
    assert span in [draft.restore(character) for character in draft.text]


def test_ordinary_words_stay_open():
    text = "Sorry, I can't find your order. Would you like some help?"
    assert protect(text).text == text


def test_glossary_terms_are_hidden_in_any_case():
    assert "help" not in protect("Ask the Help desk or the help desk.", ["help desk"]).text.lower()


def test_lists_headings_and_tables_are_not_prose():
    text = "# Help\nYou can do this:\n- pay a bill\n1. call us\n| a | b |\n\nIs that all?"
    assert prose(text) == [["You can do this:"], ["Is that all?"]]


@pytest.mark.parametrize(
    "line", ["git push", "sunshine", "Status: pending", "(a) Cancel my order", "Item | Price"]
)
def test_values_and_choices_on_their_own_lines_are_not_prose(line):
    assert prose(f"Here it is:\n{line}") == [["Here it is:"]]


def test_addresses_and_signatures_are_not_prose():
    text = "Send it here:\n12 High Street\nReading RG1 2AB\n\nKind regards,\r\nThe support team"
    assert prose(text) == [["Send it here:"]]


@pytest.mark.parametrize(
    ("text", "is_request"),
    [
        ("Order 12 has shipped.", False),
        ("Order 12 pies for me.", True),
        ("Sorry, please try again.", True),
        ("Label every box.", True),
        ("Work is slow today.", False),
    ],
)
def test_requests_are_told_from_claims(text, is_request):
    [sentence] = passages(protect(text))[0].sentences
    assert (sentence.is_request, sentence.is_claim) == (is_request, not is_request)


def test_abbreviations_end_no_sentence():
    assert prose("Dr. Lee has pens, paper, etc. for you. Come in.") == [
        ["Dr. Lee has pens, paper, etc. for you.", "Come in."]
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Su pedido llega el martes.",
        "Votre commande arrive mardi.",
        "Die Rechnung ist in Ordnung.",
        "Il tuo ordine è in arrivo.",
        "Ваш заказ готов.",
        "您的订单已发货。",
    ],
)
def test_other_languages_are_noticed(text):
    assert not is_english(protect(text).text)
