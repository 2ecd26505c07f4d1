"""What stands between a candidate and the user."""

import pytest

from stylizer.guards.faithful import objection
from stylizer.guards.free import free_objection
from stylizer.text.protect import protect
from stylizer.voice.offers import Edit


@pytest.mark.parametrize(
    ("text", "edit", "why"),
    [
        ("Can't you pay?", None, "a protected span changed"),
        ("Can't you pay \U000f0000.", None, "a question was lost"),
        ("Can you pay \U000f0000?", Edit("wording", "can't", "can", 1), "a negation changed"),
        ("Can't you you pay \U000f0000?", None, "words repeat"),
        ("Can't you pay \U000f0000, idiot?", Edit("mark", "", "idiot", 1), "a rude word came in"),
        ("Can't you pay \U000f0000, pal?", Edit("address", "", "pal", 1), None),
    ],
)
def test_guard_names_the_harm(text, edit, why):
    assert objection("Can't you pay \U000f0000?", text, [edit] if edit else []) == why


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Yer 2 pies be ready at Luna, matey.", None),
        ("Yer 3 pies be ready at Luna.", "a name or a number came in"),
        ("Yer pies be ready at Luna.", "a protected span changed"),
        ("Yer 2 pies be ready at Luna, in London.", "a name or a number came in"),
        ("Yer 2 pies be not ready at Luna.", "a negation changed"),
        ("Be yer 2 pies ready at Luna?", "a question came in"),
        ("Yer 2 pies be ready at Luna, by the parrot.", "the examples' subject matter came in"),
    ],
)
def test_free_text_is_held_to_the_draft(stylizer, text, why):
    draft = protect("Your 2 pies are ready at Luna.")
    masked, profile = draft.mask(text, draft.text), stylizer.profile("pirate")
    assert draft.restore(masked) == text
    assert (free_objection(draft.text, masked, profile) or objection(draft.text, masked, ())) == why
