"""A MkDocs hook that gives each program in examples/ a page of the site.

The manual links to those programs by their place in the repository, which is outside docs/.
"""

import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel

EXAMPLES = Path(__file__).parents[1] / "examples"
LINK = re.compile(r"\.\./(examples/\w+)\.py\)")


def on_files(files: Files, config: MkDocsConfig) -> None:
    for program in sorted(EXAMPLES.glob("*.py")):
        page = f"# examples/{program.name}\n\n```python\n{program.read_text('utf-8')}```\n"
        path = f"examples/{program.stem}.md"
        files.append(
            File.generated(config, path, content=page, inclusion=InclusionLevel.NOT_IN_NAV)
        )


def on_page_markdown(markdown: str, **_: object) -> str:
    return LINK.sub(r"\1.md)", markdown)
