"""Slurs, swearing and insults, which a bot never takes from its examples or its dialogue model."""

import regex

_RUDE = regex.compile(
    r"""(?ix)\b(?:
    (?:mother|bull|horse|dip|cluster)?(?:fuck|shit|bitch|biatch|cunt|nigg[aeu]|niglet|wank)\w*
    | (?:dumb|jack|smart|fat|lard)?(?:ass|arse)(?:hole|hat|wipe)?s?
    |(?:negro|negroe|negress|darky|darkey|darkie|(?<!maine[ ])coon|pickaninn(?:y|ie)|sambo
    |injun|redskin|squaw|half-breed|chinaman|chink|gook|jap|coolie|kike|yid|spic|wetback
    |wop|dago|paki|raghead|gypsy|gipsy|gypsie|kaffir|wog|towelhead|beaner|gringo|honky
    |kraut|polack|abo|mongoloid|poof|poofter|homo|lesbo|shemale|skank|hoe|thot|douche
    |douchebag|scumbag|tosser|spaz|fag|faggot|dyke|tranny|retard|retarded|spastic|cripple
    |whore|slut|hussy|harlot|strumpet|wench|bastard|twat|prick|dickhead|pussy|cock|piss
    |pissed|bollock|damn|damned|dammit|goddamn|goddamned|idiot|moron|imbecile|wtf|stfu
    |af|lmfao)s?
    )\b"""
)
_STRETCH = regex.compile(r"(\p{L})\1{2,}")
_STARRED = regex.compile(r"\p{L}\*+\p{L}|🖕|🍆|🍑|💦")


def is_rude(text: str) -> bool:
    """Stretched and starred spellings count."""
    forms = text, _STRETCH.sub(r"\1", text), _STRETCH.sub(r"\1\1", text)
    return any(map(_RUDE.search, forms)) or bool(_STARRED.search(text))
