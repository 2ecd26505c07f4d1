"""A model that chats can do nothing, so it must not say that it will, or has."""

import regex

from stylizer.text.words import straighten

_PROMISE = regex.compile(
    r"""(?ix)\b(?:(?:I|we)(?:'ll|'ve|'m|[ ]will|[ ]shall|[ ]have|[ ]am|[ ]can)?|let[ ]me)
    (?:[ ](?:just|now|already|going[ ]to|go[ ]ahead[ ]and))*[ ]
    (?:(?:call|phon|ring|send|sent|e?mail|book|reserv|cancell?|refund|transferr?|order|check|schedul
        |process|updat|chang|reset|delet|block|report|contact|forward|shipp?|deliver|replac|fix
        |arrang|issu|charg|connect|pass)(?:e|ed|ing)?
    | look(?:ed)?[ ](?:up|into) | ask[ ](?:the|my|them))\b"""
)


def promises_action(text: str) -> bool:
    return bool(_PROMISE.search(straighten(text)))
