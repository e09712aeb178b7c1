site_name: tabletop_engines
site_description: Typed, immutable, event-sourced rules engines for four board games.

theme:
  name: material
  font: false
  palette: { primary: brown, accent: deep orange }
  features: [navigation.sections, content.code.copy, search.highlight]

nav:
  - Quick start: index.md
  - Concepts: concepts.md
  - Guides:
      - Your first UI: guides/first-ui.md
      - Building a UI: guides/frontend.md
      - A desktop UI: guides/desktop.md
      - Undo and replay: guides/history.md
      - Stories: guides/stories.md
      - The protocol: guides/protocol.md
      - Hosting matches: guides/hosting.md
      - Testing: guides/testing.md
      - Analysing matches: guides/analysis.md
      - Bots: guides/bots.md
      - Design studies: guides/studies.md
      - Reinforcement learning: guides/learning.md
      - Exact odds, and OpenSpiel: guides/research.md
      - Your own components: guides/components.md
      - Adding a language: guides/languages.md
      - Write a game: guides/write-a-game.md
      - Who knows what: guides/secrets.md
      - Turns, tasks and teams: guides/turns.md
      - More about games: guides/authoring.md
      - The terminal: guides/terminal.md
      - The web table: guides/table.md
  - Games:
      - games/edison.md
      - games/prospector.md
      - games/carburetor.md
      - games/salton-sea.md
  - Reference:
      - Logs, limits and errors: logs.md
      - Speed and memory: speed.md
      - reference/core.md
      - reference/authoring.md
      - reference/edison.md
      - reference/prospector.md
      - reference/carburetor.md
      - reference/salton-sea.md
  - Contributing: contributing.md

exclude_docs: |
  examples/
  *.py

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - pymdownx.snippets: { base_path: [docs], check_paths: true, dedent_subsections: true }
  - toc: { permalink: true, toc_depth: 3 }

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            heading_level: 2
            show_root_heading: true
            show_source: false
            show_bases: false
            separate_signature: true
            show_signature_annotations: true
            signature_crossrefs: true
            members_order: source
            show_if_no_docstring: true
            filters: ["!^_"]
            show_labels: false
            extensions: [docs/reference/plain_fields.py]
