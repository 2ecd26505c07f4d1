"""Some things are not to be said in character: danger, death and a broken-into account."""

import regex

_GRAVE = regex.compile(
    r"""(?ix)\b(?:
    (?:call|dial|ring|text)[ ](?:911|999|112|988|000)
    | emergenc(?:y|ies) | ambulance | paramedics? | overdos\w+ | suicid\w+ | self-harm
    | crisis[ ](?:line|team|text|support) | poison[ ]control | evacuate
    | domestic[ ](?:abuse|violence)
    | for[ ]your[ ]loss | condolences | passed[ ]away | bereave\w+ | funeral
    | (?:been|was|were)[ ](?:hacked|compromised|breached)
    )\b"""
)


def is_grave(draft: str) -> bool:
    return bool(_GRAVE.search(draft))
