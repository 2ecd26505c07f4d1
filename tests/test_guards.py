"""What stands between a candidate and the user."""

import pytest

from stylizer.guards.faithful import objection
from stylizer.guards.free import free_objection
from stylizer.guards.promise import promises_action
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


def test_free_text_may_not_swap_facts_or_lose_one_negation_of_two(stylizer):
    draft, profile = protect("I can't go from Leeds to York, and I won't."), stylizer.profile()

    def why(text):
        return free_objection(draft.text, draft.mask(text, draft.text), profile)

    assert why("I can't go from York to Leeds, and I won't.") == "facts changed places"
    assert why("I can go from Leeds to York, and I won't.") == "a negation changed"
    assert why("I can't go from Leeds to York tomorrow, and I won't.").endswith("number came in")


@pytest.mark.parametrize(
    ("text", "promised"),
    [
        ("I’ll go ahead and book it.", True),
        ("We have cancelled your order.", True),
        ("I can't cancel orders.", False),
        ("I am passionate about music.", False),
    ],
)
def test_promises(text, promised):
    assert promises_action(text) == promised
