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
  - Embed:
      - Your first UI: guides/first-ui.md
      - Building a UI: guides/frontend.md
      - The protocol: guides/protocol.md
      - A desktop UI: guides/desktop.md
      - Hosting matches: guides/hosting.md
      - Undo and replay: guides/history.md
      - Stories: guides/stories.md
      - Testing: guides/testing.md
      - Adding a language: guides/languages.md
  - Play:
      - The web table: guides/table.md
      - The terminal: guides/terminal.md
      - Your own components: guides/components.md
      - games/edison.md
      - games/prospector.md
      - games/carburetor.md
      - games/salton-sea.md
  - Study:
      - Analysing matches: guides/analysis.md
      - Bots: guides/bots.md
      - Design studies: guides/studies.md
      - Reinforcement learning: guides/learning.md
      - Exact odds, and OpenSpiel: guides/research.md
  - Write a game:
      - The tutorial: guides/write-a-game.md
      - Who knows what: guides/secrets.md
      - Turns, tasks and teams: guides/turns.md
      - More about games: guides/authoring.md
  - Reference:
      - reference/index.md
      - reference/game.md
      - reference/match.md
      - reference/screens.md
      - reference/host.md
      - reference/story.md
      - reference/testing.md
      - reference/bots.md
      - reference/errors.md
      - reference/edison.md
      - reference/prospector.md
      - reference/carburetor.md
      - reference/salton-sea.md
      - reference/authoring.md
      - reference/drawing.md
      - reference/lower-layer.md
      - Logs, limits and errors: logs.md
      - Speed and memory: speed.md
  - Contributing: contributing.md

exclude_docs: |
  examples/
  *.py
  *.toml

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - pymdownx.snippets: { base_path: [docs], check_paths: true, dedent_subsections: true }
  - toc: { permalink: true, toc_depth: 4 }

plugins:
  - search: { separator: '[\s\-]+|tabletop_engines\.' }  # So that `Match.frame` is one word.
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            heading_level: 2
            show_root_heading: true
            show_root_full_path: false
            show_root_members_full_path: true
            docstring_section_style: list
            show_source: false
            show_bases: false
            separate_signature: true
            show_signature_annotations: true
            signature_crossrefs: true
            members_order: source
            show_if_no_docstring: true
            filters: ["!^_"]
            show_labels: false
            extensions: [docs/reference/plain_fields.py, docs/reference/added.py]
