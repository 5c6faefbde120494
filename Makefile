PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: run test quick messages pictures lint-js bench

run: $(VENV)/run.done
	$(BIN)/atout serve $(ARGS)

test: $(VENV)/test.done
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m compileall -q activities atout coach engine lessons progress puzzles ui words
	$(BIN)/python -c "from coach.solver.warmup import load; load()"
	$(BIN)/pytest -n 2 --dist worksteal $(ARGS)

# For everyday work: all of the above but the browser tests, and those marked slow.
quick:
	$(MAKE) test ARGS='--ignore tests/browser -m "not slow" $(ARGS)'

# Brings each translation up to date with the source, compiles it, and lists what is left to translate.
messages: $(VENV)/test.done
	$(BIN)/python -m atout.languages update
	$(BIN)/python -m atout.languages check

# Prints the home-screen icons and the link preview from their drawings. It needs Chromium.
pictures: $(VENV)/test.done
	$(BIN)/python -m ui.art.emblems

# Lints the scripts, and checks them and the styles against Safari 16. It needs Node.js, so `make test` leaves it to CI.
lint-js:
	cd .ci/lint && npm install --silent --no-package-lock
	.ci/lint/node_modules/.bin/oxlint ui
	node .ci/lint/safari.js ui

# Installs what the benchmarks need. docs/performance.md lists their commands.
bench: $(VENV)/bench.done

$(BIN)/python:
	@$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'Atout needs Python 3.11 or newer: make PYTHON=python3.11')"
	$(PYTHON) -m venv $(VENV)

EXTRAS_test := [test,postgres]
EXTRAS_bench := [bench]

$(VENV)/%.done: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".$(EXTRAS_$*)"
	@touch $@
