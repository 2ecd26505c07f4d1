import pytest

from stylizer.text.layout import Sentence
from stylizer.text.words import belongs, load_data
from stylizer.voice import phrasebook
from stylizer.voice.phrasebook import REGISTERS, SLOT, Entry, entries


def test_every_entry_is_well_formed():
    keys = {"plain", "say", "at", "in", "mood", "after", "before", "not_after", "not_before"}
    for file in phrasebook.PHRASES.glob("*.yaml"):
        assert all(data.keys() <= keys for data in load_data(file)), file
    for entry in entries():
        assert entry.at in ("any", "start", "end", "clause", "sentence"), entry
        assert entry.kind in (None, "question", "statement"), entry
        assert entry.mood in (None, "good", "bad"), entry
        for members in entry.context.values():
            assert not belongs("zzz", members)  # An unknown class would raise.
        for wording in entry.wordings:
            assert set(wording.registers) <= set(REGISTERS), wording
            assert wording.registers or wording.needs, wording
            for pattern in entry.patterns:
                slots = sorted(key for key in pattern if key[0] == "<")
                assert sorted(SLOT.findall(wording.text)) == slots, wording


@pytest.mark.parametrize(
    ("entry", "text", "found"),
    [
        ({"plain": "i am"}, "I'm here.", ["I'm"]),
        ({"plain": "i cannot"}, "I can’t go.", ["I can’t"]),
        ({"plain": "it is"}, "It's been fun.", []),
        ({"plain": "need", "after": "<subject>"}, "We need what you need.", ["need", "need"]),
        ({"plain": "need", "not_before": "to"}, "We need to go.", []),
        ({"plain": "we can", "at": "start"}, "Yes, we can go if we can.", ["we can"]),
        ({"plain": "thanks", "at": "clause"}, "Thanks to you, thanks.", ["thanks"]),
        ({"plain": "you can", "in": "question"}, "You can go.", []),
        ({"plain": "what is <np>", "at": "sentence"}, "What is your name?", ["What is your name"]),
        ({"plain": "what is <np>", "at": "sentence"}, "What is your name or code?", []),
        ({"plain": "i found <x>", "at": "sentence"}, "I found nothing there.", []),
    ],
)
def test_entries_match_only_where_they_fit(monkeypatch, entry, text, found):
    parsed = Entry.parse({**entry, "say": {}})
    index = {"": [(parsed, pattern) for pattern in parsed.patterns]}
    monkeypatch.setattr(phrasebook, "_by_first_key", lambda: index)
    sentence = Sentence(text[:-1], text[-1])
    assert [sentence.source(m.start, m.end) for m in phrasebook.matches(sentence)] == found
