import random
import time
from datetime import timedelta
from itertools import product
from pathlib import Path

import pytest

import hivemem
from hivemem import ConflictError, NotFoundError, PermissionDeniedError, ValidationError
from hivemem.model.globs import Glob
from tests.support.processes import Peer, together


def held(project, *overlapping):
    return [(claim.name, claim.agent) for claim in project.claims.list(*overlapping)]


def test_a_claim_holds_until_it_expires_or_is_released(project, ada, bob, clock):
    first, _ = ada.claims.acquire([Path("src/upload.py"), "Mend the uploader"])
    assert first.expires_at - first.acquired_at == timedelta(minutes=30)
    until = first.expires_at.strftime("%Y-%m-%dT%H:%M:%S")
    with pytest.raises(ConflictError, match=f"'src/upload.py' is claimed by 'ada' until {until}"):
        bob.claims.acquire(["README.md", "src/"])
    assert held(bob) == [("Mend the uploader", "ada"), ("src/upload.py", "ada")]
    assert held(bob, "*.py") == [("src/upload.py", "ada")]

    clock.advance(minutes=20)
    [renewed] = ada.claims.renew("./src/upload.py")
    assert renewed.acquired_at == first.acquired_at
    clock.advance(minutes=20)
    bob.claims.acquire("mend the  uploader", ttl=60)
    with pytest.raises(NotFoundError, match="acquire it again"):
        ada.claims.renew("Mend the uploader")
    with pytest.raises(PermissionDeniedError, match="'ada'"):
        bob.claims.release(["mend the uploader", "src/upload.py"])
    assert (project.claims.release(), project.claims.release("src/upload.py")) == (0, 1)
    clock.advance(seconds=50)
    assert len(bob.claims.renew()) == 1  # By the 60 seconds that it was given.
    clock.advance(seconds=61)
    assert (held(project), bob.claims.renew(), bob.claims.release()) == ([], [], 0)


def test_windows_of_one_agent_keep_their_own_claims_and_tasks(ada):
    ada.claims.acquire("src/", window="left")
    ada.claims.acquire(["src/a.py", "src/"], window="left")
    ada.claims.acquire("docs/", window="right")
    with pytest.raises(ConflictError, match="'ada' in another window"):
        ada.claims.acquire("src/b.py", window="right")
    with pytest.raises(PermissionDeniedError):
        ada.claims.release("src/", window="right")
    assert ada.claims.release(window="left") == 2
    assert [(one.name, one.window) for one in ada.claims.list()] == [("docs/", "right")]
    assert ada.claims.release("docs/") == 1

    for window in ("left", "middle", "right"):
        ada.activity.register(f"task {window}", window=window)
    ada.activity.end(window="middle")
    assert [one.task for one in ada.activity.list()] == ["task left", "task right"]
    ada.activity.end()
    assert ada.activity.list() == []


OVERLAPPING = [
    ("src/a.py", ".\\src//lib/../a.py"),
    ("src", "src/deep/a.py"),
    ("src/", "*.py"),
    ("src/", "src"),
    ("/", "/etc/hosts"),
    (".", "a.py"),
    ("src/**/test_*.py", "*/unit/*_io.py"),
    ("*.{js,ts}", "web/app.ts"),
    ("log[0-5].txt", "log[!0-4].txt"),
    ("app/[id]/page.tsx", "app/*/page.tsx"),
    ("My Documents/", "My Documents/a b.md"),
    ("caf\u00e9.py", "cafe\u0301.py"),
    ("Why is CI red?", " why is  CI red? "),
    ("src/api", "src/**/*.py"),
    ("src/api", "src/*/views.py"),
    ("my docs", "my docs/a.md"),
    ("./my docs", "my docs/"),
    ("TASK-12", "task-12"),
    ("task:42", "Task: 42"),
    ("Upgrade to v2.0", "upgrade to  v2.0"),
    ("Fix CI/CD", "fix ci/cd"),
]
APART = [
    ("src/*.py", "src/deep/a.py"),
    ("src/*.py", "src/**/*.md"),
    ("src/a.py", "*.md"),
    ("src", "src2/a.py"),
    ("./*.py", "src/a.py"),
    ("log[0-4].txt", "log[!0-4].txt"),
    ("Why is CI red?", "**"),
    ("task:42", "*"),
    ("task:4", "task:42"),
    ("Makefile", "*.py"),
    ("Makefile", "**/*.py"),
    ("src/api", "src/*.py"),
    ("src/a.py", "src/A.py"),
]


@pytest.mark.parametrize("backend", ["sqlite"])
def test_which_names_overlap(ada, bob):
    for pair in OVERLAPPING + APART:
        for one, other in (pair, pair[::-1]):
            claims = ada.claims.acquire(one)
            assert bool(bob.claims.list(other)) == (pair in OVERLAPPING), pair
            assert ada.claims.release(claims) == len(claims)


def test_globs_overlap_exactly_when_some_path_matches_both():
    rng = random.Random(0)
    names = ["".join(signs) for size in (1, 2, 3, 4) for signs in product("ab", repeat=size)]
    kinds = [
        (["a", "b", "*", "?", "[ab]", "[!a]"], "", names),
        (["a", "b", "*", "**"], "/", ["/".join(name) for name in names]),
    ]
    for pieces, joint, paths in kinds:
        patterns = {joint.join(rng.choices(pieces, k=rng.randint(1, 3))) for _ in range(150)}
        globs = {Glob(f"./{pattern}"): pattern for pattern in patterns}
        matched = {glob: set(filter(glob.matches, paths)) for glob in globs}
        for one, other in product(globs, repeat=2):
            expected = bool(matched[one] & matched[other])
            assert one.overlaps(other) == expected, (globs[one], globs[other])


@pytest.mark.parametrize(
    "names", ["", [], " ", 7, "a\0", "x" * 2000, "?" * 300, "{a,b}" * 30 + "/"]
)
@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_bad_name_is_refused(ada, names):
    with pytest.raises(ValidationError, match="names"):
        ada.claims.acquire(names)


RIVALS = ["src/", "src/**/*.py", "*.py", "src/app/main.py", "./src/app/m*", "src/*/main.??"]


def race(number, target):
    with hivemem.open(target) as db:
        claims = db.collectives.get("project").as_agent(f"agent{number % 8}").claims
        try:
            return claims.acquire([f"task:{number}", RIVALS[number % 6]], window=str(number))
        except ConflictError:
            return None


def test_of_32_racing_processes_exactly_one_wins(project, target):
    [won] = filter(None, together(32, race, target))
    assert set(project.claims.list()) == set(won)


def hold(db):
    return db.collectives.get("project").as_agent("ada").claims.acquire("src/", ttl=0.3)


def test_a_killed_holders_claim_expires(bob, target):
    with Peer(target) as holder:
        [claim] = holder(hold)
    time.sleep(max(0, claim.expires_at.timestamp() - time.time()))
    assert [one.agent for one in bob.claims.acquire("src/a.py")] == ["bob"]
