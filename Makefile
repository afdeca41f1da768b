PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
# Without bytecode, each server that a test starts would compile the game again.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest --numprocesses 4 --dist worksteal

.PHONY: run test test-slow test-windows lint compat bench bench-pages texts pictures vendor

run: .venv/has-game
	@exec $(BIN)/impostor $(ARGS)

test: .venv/has-tools
	$(PYTEST) -m "not slow" $(ARGS)

test-slow: .venv/has-tools
	$(PYTEST) -m slow $(ARGS)

test-windows: .venv/has-tools
	$(BIN)/python -m pytest tests/windows/under_wine.py $(ARGS)

lint: .venv/has-tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

compat: .venv/has-game
	bash scripts/compat.sh

bench: .venv/has-tools
	$(BIN)/python -m bench.load $(ARGS)

bench-pages: .venv/has-tools
	$(BIN)/python -m bench.slow_phone $(ARGS)

texts: .venv/has-tools
	$(BIN)/python -m scripts.texts

pictures: .venv/has-tools
	$(BIN)/python -m scripts.pictures

vendor:
	bash scripts/vendor.sh

.venv/has-game: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; (3, 11 + (sys.platform == "darwin")) <= sys.version_info[:2] <= (3, 14) or sys.exit("El Impostor needs Python 3.11 to 3.14 (on macOS, from 3.12): try make PYTHON=python3.13")'
	$(PYTHON) -m venv .venv
	$(INSTALL) -e .
	@touch $@

.venv/has-tools: .venv/has-game
	$(INSTALL) -e '.[dev]'
	@touch $@
