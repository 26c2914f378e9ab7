"""Experiences as questions and answers."""

from collections.abc import Callable, Iterator
from functools import partial

from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES, REDACTED, ExperienceRow, to_experience
from hivemem.kernel.filters import NOT_ARCHIVED, compile_filter
from hivemem.kernel.store import Actor
from hivemem.kernel.view import View
from hivemem.model import kinds
from hivemem.model.experience import Experience
from hivemem.model.filter import Filter
from hivemem.model.session import TURN_SOURCE
from hivemem.model.training import ExampleSource, TrainingExample
from hivemem.records.graph.corrections import Corrections
from hivemem.records.graph.relations import RELATIONS
from hivemem.sql.clause import Clause

BATCH = 200  # Rows per read: more would save transactions, but hold a snapshot open for longer.
_HAS_TEXT = Clause("e.content <> ?", REDACTED)
Maker = Callable[[View, Filter, list[ExperienceRow]], Iterator[TrainingExample]]


def _batches(kind: Clause, make: Maker, actor: Actor, where: Filter) -> Iterator[TrainingExample]:
    after = b""
    while True:
        with actor.read() as view:
            wanted = Clause("e.id > ?", after) & compile_filter(view, where).test & kind & _HAS_TEXT
            rows = view.stored(EXPERIENCES, wanted, order="e.id", limit=BATCH)
            found = list(make(view, where, rows)) if rows else []
        yield from found
        if len(rows) < BATCH:
            return
        after = rows[-1].id


def _lessons(view: View, where: Filter, rows: list[ExperienceRow]) -> Iterator[TrainingExample]:
    for lesson in _not_refuted(view, where, rows):
        yield _example("experiences", _question(lesson), lesson)


def _solved(view: View, where: Filter, rows: list[ExperienceRow]) -> Iterator[TrainingExample]:
    problems = {row.id: row for row in rows}
    pairs = {
        (getattr(link, end), getattr(link, other))
        for end, other in (("source", "target"), ("target", "source"))
        for link in view.stored(
            RELATIONS, Clause(f"r.{end} = ANY(?) AND r.type <> 'contradicts'", list(problems))
        )
    }
    if not pairs:
        return
    linked = Clause("e.id = ANY(?) AND e.kind = 'solution'", [id for _, id in pairs])
    if where.scope:
        linked &= Clause("e.scope = ?", where.scope)
    answers = view.select(EXPERIENCES, linked & NOT_ARCHIVED & _HAS_TEXT)
    solutions = {one.id.bytes: one for one in _not_refuted(view, where, answers)}
    for problem_id, solution_id in sorted(pairs):
        if solution := solutions.get(solution_id):
            problem = to_experience(problems[problem_id])
            question = _with_details(problem.content, getattr(problem.details, "description", ""))
            yield _example("difficulties", question, solution, problem)


def _not_refuted(view: View, where: Filter, rows: list[ExperienceRow]) -> list[Experience]:
    """Leave out answers that were superseded, and solutions that did not work."""
    corrections = Corrections(view, visibility.readable(view))
    wrong = {} if where.include_superseded else corrections.of(rows)
    current = (to_experience(row) for row in rows if row.num not in wrong)
    return [one for one in current if getattr(one.details, "worked", True)]


def _example(
    source: ExampleSource, question: str, lesson: Experience, *context: Experience
) -> TrainingExample:
    more = ("approach", "fix", "prevention", "preference", "decision", "rationale", "insight")
    answer = _with_details(lesson.content, *(getattr(lesson.details, field, "") for field in more))
    return TrainingExample(
        [{"role": "user", "content": question}, {"role": "assistant", "content": answer}],
        source,
        tuple(str(one.id) for one in (*context, lesson)),
        getattr(lesson.details, "quality", lesson.confidence),
    )


def _question(lesson: Experience) -> str:
    match lesson.details:
        case kinds.Solution(problem=problem) if problem.strip():
            return problem
        case kinds.ErrorPattern(signature=signature):
            return f"How do I deal with this error?\n{signature}"
        case kinds.SuccessPattern(task_type=task):
            return f"What is a good approach to {task}?"
        case kinds.UserPreference(category=category):
            return f"What does {lesson.user or 'the user'} prefer for {category}?"
        case kinds.TechInsight(technology=technology):
            return f"What should I know about {technology}?"
    topic = lesson.task or ", ".join(lesson.tags or lesson.files) or "this project"
    decided = lesson.kind == "architectural_decision"
    return f"What was decided about {topic}?" if decided else f"What should I know about {topic}?"


def _with_details(content: str, *details: str) -> str:
    """The content, and the details that it does not already spell out."""
    return "\n".join([content, *(one for one in details if one.strip() and one not in content)])


from_experiences = partial(
    _batches,
    Clause("e.kind <> 'difficulty' AND coalesce(e.source, '') <> ?", TURN_SOURCE),
    _lessons,
)
from_difficulties = partial(_batches, Clause("e.kind = 'difficulty'"), _solved)
