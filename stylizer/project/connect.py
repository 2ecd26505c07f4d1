"""Works out what a bot lacks to speak in a persona. It only ever adds."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from stylizer.corpus.responses import domain_files, domain_of, read_document, yaml_files
from stylizer.corpus.sources import Source, load
from stylizer.errors import StylizerError
from stylizer.paths import bundled
from stylizer.project.insert import with_items

NLG = "stylizer_nlg.StylizerNLG"
_ACTION_URL = "http://127.0.0.1:5055/webhook"
_IMPORT = "from stylizer_actions import open_chat, voice  # noqa: E402, F401"
_OPEN_CHAT = {"chitchat", "nlu_fallback", "action_open_chat", "action_open_chat_fallback"}
_OPEN_CHAT |= {"utter_chat_unavailable", "utter_default"}


@dataclass
class Plan:
    bot: Path
    files: dict[Path, bytes] = field(default_factory=dict)  # Each as it is to be.
    notes: list[str] = field(default_factory=list)

    def create(self, file: Path, data: bytes) -> None:
        if not file.exists():
            self.files[file] = data
        elif file.read_bytes().splitlines() != data.splitlines():
            name = file.relative_to(self.bot)
            self.notes.append(f"Kept your {name}. For this release's, delete it and connect again.")

    def extend(self, file: Path, additions: dict[str, Any]) -> None:
        if any(additions.values()):
            source = (
                load(file)
                if file.exists()
                else Source(str(file), b'version: "3.1"\n' * (file.parent != self.bot))
            )
            self.files[file] = with_items(source, additions)


def plan(bot: Path, *, open_chat: bool) -> Plan:
    if not (domain := domain_of(bot)):
        raise StylizerError(
            f"{bot} has no domain.yml or domain folder; `stylizer init` makes a bot."
        )
    found = Plan(bot)
    _endpoints(found)
    _code(found)
    theirs = defaultdict[str, set[str]](set)
    for file in domain_files(bot):
        for key, items in read_document(load(file)).items():
            theirs[key] |= {*map(_name, items)} if isinstance(items, list | dict) else set()
    unwanted = set() if open_chat else _OPEN_CHAT
    ours = read_document(load(bundled("bot") / "domain" / "stylizer.yml"))
    del ours["version"]
    additions = {key: _without(items, theirs[key] | unwanted) for key, items in ours.items()}
    found.extend(domain / "stylizer.yml" if domain.is_dir() else domain, additions)
    if "persona" in theirs["slots"] and "persona_strength" not in theirs["slots"]:
        found.notes.append("Your slot `persona` will now choose the voice.")
    _data(found, theirs["intents"] - {"nlu_fallback"}, theirs["actions"], unwanted)
    return found


def _endpoints(found: Plan) -> None:
    file = found.bot / "endpoints.yml"
    theirs = read_document(load(file)) if file.exists() else {}
    nlg = theirs.get("nlg")
    if nlg and (not isinstance(nlg, dict) or nlg.get("type") != NLG):
        raise StylizerError(f"{file} names another `nlg`. Rasa takes only one, so remove it first.")
    ours = {"action_endpoint": {"url": _ACTION_URL}, "nlg": {"type": NLG}}
    found.extend(file, {key: value for key, value in ours.items() if not theirs.get(key)})


def _code(found: Plan) -> None:
    bot = found.bot
    found.create(bot / "stylizer_nlg.py", (bundled("bot") / "stylizer_nlg.py").read_bytes())
    package, module = bot / "actions" / "stylizer", bot / "actions.py"
    if module.exists() and not (bot / "actions" / "__init__.py").exists():
        package = bot / "stylizer_actions"
        if b"stylizer_actions import open_chat" not in (code := module.read_bytes()):
            found.files[module] = code + f"\n\n{_IMPORT}\n".encode()
    elif not (bot / "actions").exists():
        found.files[bot / "actions" / "__init__.py"] = b""
    for file in sorted(bundled("actions").glob("*.py")):
        found.create(package / file.name, file.read_bytes())


def _data(found: Plan, intents: set[str], actions: set[str], unwanted: set[str]) -> None:
    """Examples and rules, for the intents that the bot does not have and answer already."""
    documents = [read_document(load(file)) for file in yaml_files(found.bot / "data")]
    stories = [x for d in documents for key in ("rules", "stories") for x in _entries(d, key)]
    answered = {step.get("intent") for story in stories for step in _entries(story, "steps")}
    ours = read_document(load(bundled("bot") / "data" / "stylizer_nlu.yml"))
    ours |= read_document(load(bundled("bot") / "data" / "stylizer_rules.yml"))
    taken, rules = intents | answered | unwanted, []
    for rule in ours["rules"]:
        intent, action = rule["steps"][0]["intent"], rule["steps"][1]["action"]
        if intent not in taken:
            rules.append(rule)
        elif intent not in unwanted and action not in actions:
            found.notes.append(
                f"Your bot has the intent `{intent}`, so no rule leads it to {action}."
            )
    examples = [each for each in ours["nlu"] if each.get("intent", "switch_persona") not in taken]
    file = found.bot / "config.yml"
    config = read_document(load(file)) if file.exists() else {}
    if not any(each.get("OOV_token") == "oov" for each in _entries(config, "pipeline")):
        for each in examples:  # Elsewhere `oov`, for any unknown word, would be a word itself.
            kept = (x for x in each["examples"].splitlines(True) if "oov" not in x)
            each["examples"] = type(each["examples"])("".join(kept))
    found.extend(found.bot / "data" / "stylizer.yml", {"nlu": examples, "rules": rules})

    policies = _entries(config, "policies")
    if rules and policies and not any(each.get("name") == "RulePolicy" for each in policies):
        found.notes.append("Add RulePolicy to config.yml, or users cannot ask for another voice.")


def _entries(document: Any, key: str) -> list[Any]:
    found = document.get(key)
    return [each for each in found if isinstance(each, dict)] if isinstance(found, list) else []


def _name(item: Any) -> str:
    """An intent with properties is a mapping of one key."""
    return str(next(iter(item), "") if isinstance(item, dict) else item)


def _without(items: Any, names: set[str]) -> Any:
    if isinstance(items, dict):
        return {name: value for name, value in items.items() if name not in names}
    return [name for name in items if name not in names]
