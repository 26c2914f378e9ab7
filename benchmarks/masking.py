"""How many made-up secrets the guard masks, and how many ordinary texts it changes.

    python -m benchmarks.masking [--code FOLDER] [--locomo FILE] [--realtalk FILE] [--xquad FILE]

`--peers` adds a column for each of three scanners, with their default rules and no check of a
secret with its issuer, and rows for secrets that are made from Kingfisher's patterns. It needs
`uv pip install betterleaks-py detect-secrets kingfisher-secret-scanner rstr`.
"""

import argparse
import json
import random
import re
import sysconfig
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import reduce
from pathlib import Path

from benchmarks import judged
from benchmarks.secret_examples import Examples
from hivemem.ranking.secrets import masked

ROUNDS = 20
LEFT = 8
"""A secret counts as missed if this many of its characters in a row are left."""
CHUNK_LINES = 40

ANYWHERE = ("{}", "Try {} and tell me.", 'client = Client("{}")', "KEY1={}\nKEY2=")
KEY_NAMES = (
    "export SERVICE_API_KEY={}",
    '{{"client_secret": "{}"}}',
    "access_token: {}",
    'curl -H "Authorization: Bearer {}"',
    "The API key for staging is {}.",
)
PASSWORD_NAMES = ("DB_PASSWORD={}", 'password = "{}"', "My password is {}", "mysql://app:{}@db/x")
IN_PYTHON = {"(?i)": "", r"\z": "$", "(?<": "(?P<", "[[:alnum:]]": "[a-zA-Z0-9]"}

Mask = Callable[[str], str]


def secrets_in_texts() -> dict[str, list[tuple[str, str]]]:
    """For each group, pairs of a secret and a text that holds it."""
    groups: dict[str, list[tuple[str, str]]] = {}

    def add(group: str, secrets: object, frames: tuple[str, ...]) -> None:
        pairs = [(one, frame.format(one)) for one in secrets for frame in frames]
        groups.setdefault(group, []).extend(pairs)

    for seed in range(ROUNDS):
        made = Examples(seed)
        issued, plain = made.issued(), made.plain()
        add(f"Keys and tokens with a prefix, {len(issued)} formats", issued.values(), ANYWHERE)
        keys = [made.private_key(kind) for kind in ("", "RSA ", "EC ", "OPENSSH ", "PGP ")]
        keys += [json.dumps(keys[0]), keys[1][:400]]
        add("Private keys: whole, in JSON or cut short", keys, ANYWHERE)
        add("Card numbers", made.cards(), ANYWHERE)
        add(f"Keys with no prefix, {len(plain)} formats, after a name", plain.values(), KEY_NAMES)
        add("The same, with no name", plain.values(), ANYWHERE[:3])
        for kind, password in made.passwords().items():
            add(f"Passwords after a name: {kind}", [password], PASSWORD_NAMES)
    return groups


def is_missed(secret: str, left: str) -> bool:
    core = re.sub("-----[A-Z ]+-----|hooks.slack.com/services", "", secret)
    return any(core[at : at + LEFT] in left for at in range(len(core) - LEFT + 1))


def chunks(folder: Path, skipped: str = "") -> Iterator[str]:
    """Python files, in pieces of about the size that people paste."""
    for file in sorted(folder.rglob("*.py")):
        if not (skipped and re.search(skipped, file.relative_to(folder).as_posix())):
            lines = file.read_text(errors="replace").splitlines()
            for at in range(0, len(lines), CHUNK_LINES):
                yield "\n".join(lines[at : at + CHUNK_LINES])


def ordinary_texts(arguments: argparse.Namespace) -> dict[str, list[str]]:
    library = Path(sysconfig.get_path("stdlib"))
    groups = {"Python's standard library": list(chunks(library, "site-packages|(^|/)tests?/"))}
    for folder in arguments.code:
        groups[f"Code in {folder.name}"] = list(chunks(folder))
    for name in ("locomo", "realtalk", "xquad"):
        if path := getattr(arguments, name):
            sets = getattr(judged, name)(path)
            sets = sets.values() if isinstance(sets, dict) else sets
            groups[name] = [one.content for found in sets for one in found.experiences]
    made = Examples()
    groups["Random numbers of 16 digits"] = [f"Order {made.digits(16)}" for _ in range(10_000)]
    return groups


def catalogued() -> dict[str, list[tuple[str, str]]]:
    """One random match of each of Kingfisher's patterns, where Kingfisher itself accepts one."""
    from kingfisher_sdk import Rules, Scanner
    from rstr.xeger import Xeger

    rules = Rules()
    scanner, maker = Scanner(rules), Xeger(random.Random(1))
    alone, named = [], []
    for rule in (one["id"] for one in rules.metadata() if one["visible"]):
        pattern = rules.detail(rule)["pattern"]
        for rust, python in IN_PYTHON.items():
            pattern = pattern.replace(rust, python)
        with suppress(ValueError, StopIteration):  # It could make no match that is accepted.
            findings = (one for _ in range(10) for one in scanner.scan(maker.xeger(pattern)))
            secret = next(one.secret for one in findings if one.rule_id == rule)
            named.append((secret, KEY_NAMES[0].format(secret)))
            text = ANYWHERE[1].format(secret)
            if any(one.visible for one in scanner.scan(text)):
                alone.append((secret, text))
    return {"Kingfisher's formats, after a name": named, "Those that it knows with no name": alone}


def peers(scratch: Path) -> dict[str, Mask]:
    import betterleaks
    from detect_secrets.core.scan import scan_file
    from detect_secrets.settings import default_settings
    from kingfisher_sdk import Scanner

    def detect_secrets(text: str) -> list[str]:
        scratch.write_text(text)  # Only its scan of a file applies all of its filters.
        with default_settings():
            return [one.secret_value for one in scan_file(str(scratch))]

    def masking(find: Callable[[str], list[str]]) -> Mask:
        return lambda text: reduce(lambda left, one: left.replace(one, "[]"), find(text), text)

    kingfisher = Scanner()
    return {
        "detect-secrets": masking(detect_secrets),
        "Betterleaks": masking(lambda text: [one.secret for one in betterleaks.scan_string(text)]),
        "Kingfisher": masking(
            lambda text: [one.secret for one in kingfisher.scan(text) if one.visible]
        ),
    }


def report(arguments: argparse.Namespace, masks: dict[str, Mask]) -> None:
    print("| Secrets missed | Texts |", *(f"{name} |" for name in masks))
    for group, pairs in (secrets_in_texts() | (catalogued() if arguments.peers else {})).items():
        missed = (sum(is_missed(one, mask(text)) for one, text in pairs) for mask in masks.values())
        print(f"| {group} | {len(pairs):,} |", *(f"{n / len(pairs):.1%} |" for n in missed))

    print("\n| Ordinary texts changed | Texts |", *(f"{name} |" for name in masks))
    for group, texts in ordinary_texts(arguments).items():
        changed = (sum(mask(text) != text for text in texts) for mask in masks.values())
        print(f"| {group} | {len(texts):,} |", *(f"{n:,} |" for n in changed))
        if arguments.show:
            print(*re.findall(r".{0,70}\[masked .{0,50}", "\n".join(map(masked, texts))), sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--code", type=Path, action="append", default=[], metavar="FOLDER")
    for name in ("locomo", "realtalk", "xquad"):
        parser.add_argument(f"--{name}", type=Path, metavar="FILE")
    parser.add_argument("--peers", action="store_true")
    parser.add_argument("--show", action="store_true", help="print each line that was changed")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        others = peers(Path(folder, "text.txt")) if arguments.peers else {}
        report(arguments, {"hivemem": masked} | others)


if __name__ == "__main__":
    main()
