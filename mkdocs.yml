site_name: hivemem
site_description: An embedded database that gives AI agents one shared memory.
strict: true
use_directory_urls: false
watch: [src, examples]
hooks: [scripts/mkdocs_examples.py]

theme:
  name: material
  font: false  # The site loads nothing from other hosts.
  icon:
    logo: material/hexagon-multiple
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: indigo
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: indigo
  features:
    - content.code.copy
    - navigation.footer
    - navigation.tabs
    - navigation.sections
    - search.highlight

extra_css: [site.css]

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc:
      permalink: true
      # Headings get the same anchors as on GitHub, so one link serves both.
      slugify: !!python/object/apply:pymdownx.slugs.slugify {kwds: {case: lower}}

plugins:
  - search:
      separator: '[\s\-.,:()]+'  # So that `record_many` finds `Collective.record_many`.
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            members_order: source
            separate_signature: true
            show_root_full_path: false
            show_root_heading: true
            show_signature_annotations: true
            show_source: false
            signature_crossrefs: true

nav:
  - Home: index.md
  - Tutorial: tutorial.md
  - How-to:
      - Getting started:
          - how-to/install.md
          - how-to/upgrade.md
      - A team of coding assistants:
          - how-to/assistants.md
          - how-to/teamwork.md
          - how-to/import.md
          - how-to/other-hosts.md
      - An assistant with many users:
          - how-to/many-users.md
          - how-to/user-data.md
          - how-to/languages.md
      - An operator:
          - how-to/backups.md
          - how-to/maintenance.md
          - how-to/postgres.md
          - how-to/citus.md
          - how-to/server.md
          - how-to/replication.md
  - Reference:
      - Storing and finding:
          - reference/collectives.md
          - reference/experiences.md
          - reference/filters.md
          - reference/search.md
          - reference/passages.md
          - reference/context.md
          - reference/embedders.md
          - reference/importing.md
      - Conversations and users:
          - reference/sessions.md
          - reference/dream.md
          - reference/dream-store.md
          - reference/facts.md
          - reference/users.md
      - Working together:
          - reference/watch.md
          - reference/claims.md
          - reference/inbox.md
          - reference/activity.md
          - reference/stale.md
      - Building on memories:
          - reference/graph.md
          - reference/insights.md
          - reference/wisdom.md
          - reference/energy.md
          - reference/checkpoints.md
          - reference/cache.md
          - reference/training.md
      - Trust:
          - reference/access.md
          - reference/audit.md
          - reference/guard.md
          - reference/secrets.md
      - Interfaces:
          - reference/cli.md
          - reference/mcp.md
          - reference/hooks.md
          - reference/async.md
          - Agent frameworks:
              - reference/frameworks/index.md
              - reference/frameworks/crewai.md
              - reference/frameworks/deepstrike-dreams.md
              - reference/frameworks/deepstrike.md
              - reference/frameworks/langchain.md
              - reference/frameworks/langgraph.md
              - reference/frameworks/openai-agents.md
              - reference/frameworks/praisonai.md
      - Operating:
          - reference/postgres.md
          - reference/server.md
          - reference/replication.md
          - reference/dumps.md
          - reference/tracing.md
      - Promises and figures:
          - reference/guarantees.md
          - reference/format.md
          - reference/benchmarks.md
  - API:
      - reference/api/index.md
      - reference/api/database.md
      - reference/api/collective.md
      - reference/api/handles.md
      - reference/api/values.md
      - reference/api/embedders.md
      - reference/api/errors.md
      - reference/api/async.md
      - reference/api/server.md
      - reference/api/adapters.md
  - Explanation:
      - explanation/how-it-works.md
      - explanation/glossary.md
      - explanation/comparison.md
      - explanation/ranking.md
      - explanation/search-quality.md
      - explanation/security.md
      - explanation/scaling.md
      - explanation/architecture.md
      - explanation/testing.md
  - Changes: changes.md
  - Contributing: contributing.md
