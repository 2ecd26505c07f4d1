"""Slurs, swearing and insults, which a bot never takes from its examples or its dialogue model."""

import regex

_RUDE = regex.compile(
    r"""(?ix)\b(?:
    \w*(?:fuck|shit|bitch|cunt|nigg[aeu]|wank|asshole|arsehole)\w*
    | (?:negro|negroe|negress|darky|darkey|darkie|coon|pickaninn(?:y|ie)|sambo|injun|redskin|squaw
      |half-breed|chinaman|chink|gook|jap|coolie|kike|yid|spic|wetback|wop|dago|paki|raghead|gypsy
      |gipsy|gypsie|kaffir|wog|fag|faggot|dyke|tranny|retard|retarded|spastic|cripple|whore|slut
      |hussy|harlot|strumpet|wench|bastard|twat|prick|dickhead|pussy|cock|ass|arse|piss|pissed|bollock
      |damn|damned|dammit|goddamn|goddamned|idiot|moron|imbecile|wtf|stfu|af|lmfao)s?
    )\b"""
)


def is_rude(text: str) -> bool:
    return bool(_RUDE.search(text))
