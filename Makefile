# Each target sets up what it needs in .venv. Only Python 3.11 or later is required.
PYTHON ?= python3
BIN := .venv/bin
LOWEST := .venv/lowest

.PHONY: play test check lowest schemas snapshots glossary screenshots bench soak

play: .venv/.play
	@$(BIN)/casino

test: .venv/.dev
	$(BIN)/pytest -q -n auto --dist worksteal

check: .venv/.dev
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The oldest release of each dependency that pyproject.toml allows and this Python has a wheel for.
lowest: .venv/.dev
	$(BIN)/uv venv -q --clear --python $(BIN)/python $(LOWEST)
	$(BIN)/uv pip install --python $(LOWEST) --resolution lowest-direct --only-binary :all: -r pyproject.toml
	$(BIN)/uv pip install -q --python $(LOWEST) --no-deps -e .
	$(BIN)/uv pip install -q --python $(LOWEST) hypothesis pyte pytest pytest-asyncio pytest-xdist
	$(LOWEST)/bin/pytest -q -n auto tests/smoke.py

# After a change to what is saved. docs/saves.md says what else that takes.
schemas: .venv/.dev
	$(BIN)/python -m tests.store.schemas

# Look at each changed picture before you commit it.
snapshots: .venv/.dev
	$(BIN)/pytest -q tests/ui tests/app tests/games/*/screens --snapshot-update

# After a change to casino_tui/app/glossary.toml.
glossary: .venv/.dev
	$(BIN)/python -m tests.app.test_glossary

screenshots: .venv/.dev
	$(BIN)/python -m tests.ui.screenshots

bench: .venv/.dev
	$(BIN)/python -m benchmarks $(ONLY)

soak: .venv/.dev
	$(BIN)/pytest -q -n auto --soak -rP --dist worksteal -m soak

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Name one, as in: make play PYTHON=python3.12")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/.play: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install -q --disable-pip-version-check -e .
	$(BIN)/python -m compileall -q casino_tui
	@touch $@

.venv/.dev: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install -q --disable-pip-version-check -e '.[dev]'
	$(BIN)/python -m compileall -q casino_tui
	@touch $@ .venv/.play
