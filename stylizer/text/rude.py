"""Slurs, swearing and insults, which a bot never takes from its examples or its dialogue model."""

import regex

_SLURS = """nigger nigga niggah niglet negro negroe negress negresse darky darkey darkie pickaninny
pickaninnie sambo injun redskin squaw half-breed chinaman chinamen gook jap coolie kike yid spic
wetback wop dago dagoe paki raghead gypsy gipsy gypsie gipsie kaffir wog towelhead beaner gringo
honky kraut polack abo mongoloid poofter lesbo shemale spaz fag faggot tranny retard retarded
spastic"""
# Those that are also everyday words are below, with the swearing.
SLURS = frozenset(word + ending for word in _SLURS.split() for ending in ("", "s"))
_RUDE = regex.compile(
    r"""(?ix)\b(?:
    (?:mother|bull|horse|dip|cluster)?(?:fuck|shit|bitch|biatch|cunt|nigg[aeu]|niglet|wank)\w*
    | (?:dumb|jack|smart|fat|lard)?(?:ass|arse)(?:hole|hat|wipe)?s?
    |(?:(?<!maine[ ])coon|hoe|thot|douche|douchebag|scumbag|tosser|skank|cripple|chink|poof
    |homo|dyke|whore|slut|hussy|harlot|strumpet|wench|bastard|twat|prick|dickhead|pussy|cock
    |piss|pissed|bollock|damn|damned|dammit|goddamn|goddamned|idiot|moron|imbecile|wtf|stfu
    |af|lmfao)s?
    | \L<slurs>
    )\b""",
    slurs=SLURS,
)
_STRETCH = regex.compile(r"(\p{L})\1{2,}")
_STARRED = regex.compile(r"\p{L}\*+\p{L}|🖕|🍆|🍑|💦")


def is_rude(text: str) -> bool:
    """Stretched and starred spellings count."""
    forms = text, _STRETCH.sub(r"\1", text), _STRETCH.sub(r"\1\1", text)
    return any(map(_RUDE.search, forms)) or bool(_STARRED.search(text))
