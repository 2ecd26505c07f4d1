"""Some things are not to be said in character: danger, death, grave illness and break-ins."""

import regex

_GRAVE = regex.compile(
    r"""(?ix)\b(?:
    (?:call|dial|ring|text)[ ](?:911|999|112|988|000)
    | emergenc(?:y|ies) | ambulance | paramedics? | overdos\w+ | suicid\w+ | self-harm
    | crisis[ ](?:line|team|text|support) | poison[ ]control | evacuat\w+
    | (?:is|been)[ ]a[ ]fire | on[ ]fire | gas[ ]leak | smell[ ]gas | carbon[ ]monoxide
    | domestic[ ](?:abuse|violence) | (?:been|was|were)[ ](?:abused|assaulted|killed|murdered|raped)
    | (?:kill|hurt|harm)[ ](?:my|your)self
    | heart[ ]attack | chest[ ]pains? | (?:had|having)[ ]a[ ](?:stroke|seizure) | unconscious
    | intensive[ ]care | terminal(?:ly)?[ ]ill\w* | cancer | hospice | miscarriage | stillb\w+
    | (?<!(?:battery|phone|laptop|car)[ ](?:has[ ]|just[ ])?)(?:died(?![ ]out)|(?:is|was)[ ](?:dead|dying))
    | deaths? | deceased
    | for[ ]your[ ]loss | condolences | passed[ ]away | bereave\w+ | funeral
    | (?:been|was|were)[ ](?:hacked|compromised|breached|robbed|broken[ ]into)
    | break-in | burgl\w+ | intruder | identity[ ]theft
    )\b"""
)


def is_grave(draft: str) -> bool:
    return bool(_GRAVE.search(draft))
