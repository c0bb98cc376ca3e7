# Each target sets up what it needs in .venv. Only Python 3.11 or later is required.
PYTHON ?= python3
BIN := .venv/bin
LOWEST := .venv/lowest
WINDOWS ?= $(CURDIR)/.venv/windows
WINE := WINEPREFIX=$(WINDOWS)/prefix WINEDEBUG=-all wine
# NumPy needs Microsoft's own C runtime, which comes with that Python.
WINDOWS_PYTHON := WINEDLLOVERRIDES='ucrtbase=n;winedbg.exe=d' WINEPATH=Z:$(WINDOWS)/python/Library/bin \
	PYTHONPATH=Z:$(CURDIR) $(WINE) $(WINDOWS)/python/python.exe

.PHONY: play test test-windows check lowest schemas snapshots glossary screenshots bench soak

play: .venv/.play
	@$(BIN)/casino

# The README's command.
test: .venv/.dev
	$(BIN)/uv run --extra dev pytest -n auto

# It needs wine and micromamba. Under Wine, that runtime takes pipes for its streams, not a terminal.
test-windows: $(WINDOWS)/ready
	bash -o pipefail -c "$(WINDOWS_PYTHON) -m pytest -q -rs -n auto $(ONLY) </dev/null 2>&1 | cat"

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
	$(BIN)/uv pip install -q --python $(LOWEST) hypothesis pyte pytest pytest-asyncio pytest-xdist syrupy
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

bench: .venv/.bench
	$(BIN)/python -m benchmarks $(ONLY)

soak: .venv/.dev
	$(BIN)/pytest -q -n auto --soak -rP -m soak

# Python 3.11, because later ones make a call that Wine 8 lacks.
$(WINDOWS)/ready: pyproject.toml | .venv/.dev
	rm -rf $(WINDOWS) && mkdir -p $(WINDOWS)
	micromamba create -q -y -p $(WINDOWS)/python --platform win-64 -c conda-forge python=3.11
	$(BIN)/uv pip install -q --target $(WINDOWS)/python/Lib/site-packages \
		--python-platform windows --python-version 3.11 '.[dev]'
	rm -r $(WINDOWS)/python/Lib/site-packages/casino_tui  # the checkout's is the one to test
	$(WINE) winecfg -v win10
	@touch $@

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Name one, as in: make play PYTHON=python3.12")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

# A .venv that `uv run` made has no pip.
$(BIN)/pip3: | .venv/pyvenv.cfg
	$(BIN)/python -m ensurepip

.venv/.play: pyproject.toml | $(BIN)/pip3
	$(BIN)/python -m pip install -q --disable-pip-version-check -e .
	$(BIN)/python -m compileall -q casino_tui
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip3
	$(BIN)/python -m pip install -q --disable-pip-version-check -e '.[dev]'
	$(BIN)/python -m compileall -q casino_tui
	@touch $@ .venv/.play

.venv/.bench: .venv/.dev
	$(BIN)/python -m pip install -q --disable-pip-version-check -e '.[bench]'
	@touch $@
