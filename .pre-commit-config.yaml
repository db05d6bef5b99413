# The project's own linters, from the environment that CONTRIBUTING.md sets up.
repos:
  - repo: local
    hooks:
      - id: ruff
        name: ruff check
        entry: .venv/bin/ruff check
        language: system
        types: [python]
      - id: format
        name: ruff format --check
        entry: .venv/bin/ruff format --check
        language: system
        types: [python]
      - id: mypy
        name: mypy
        entry: .venv/bin/mypy
        language: system
        files: ^jotto_p2p/.*\.py$
        pass_filenames: false
      - id: imports
        name: lint-imports
        entry: .venv/bin/lint-imports
        language: system
        files: ^jotto_p2p/.*\.py$
        pass_filenames: false
      - id: page
        name: npm run check
        entry: npm run check
        language: system
        files: ^jotto_p2p/web/page/
        pass_filenames: false
