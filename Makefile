PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

# Tests run on every core already, and NumPy's helper threads would only compete with them.
test slow: export OPENBLAS_NUM_THREADS = 1

.PHONY: run setup demo test slow lint catalogue screenshots

run: $(VENV)/.bot  ## Start the bot, or the demo if no token is set
	@$(BIN)/python -m bot.cli.has_token || $(MAKE) --silent --no-print-directory $(VENV)/.demo
	@$(BIN)/stammtisch run --or-demo

setup: $(VENV)/.bot  ## Create the bot's Discord account, step by step
	@$(BIN)/stammtisch setup

demo: $(VENV)/.demo  ## Play in the browser, without Discord
	@$(BIN)/stammtisch demo

test: $(VENV)/.test
	$(BIN)/pytest -q -n auto --maxprocesses 8 --dist worksteal

slow: $(VENV)/.test  ## The tests that take long. The wire tests mostly wait, so more run at once than there are cores
	$(BIN)/pytest -q -m slow -n auto --maxprocesses 8 --dist worksteal --ignore tests/wire
	$(BIN)/pytest -q -m slow -n 6 --dist worksteal tests/wire

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

catalogue: $(VENV)/.dev  ## Collect the texts to translate
	$(BIN)/python -m bot.locales
	$(BIN)/stammtisch texts examples/matches/stammtisch_matches

screenshots: $(VENV)/.dev  ## Remake the pictures in docs/ by playing the demo in Chromium
	$(BIN)/python -m tests.screenshots

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Stammtisch needs Python 3.11 or newer: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

# One stamp for the bot alone and one for each extra of pyproject.toml, so that only what is needed gets installed.
$(VENV)/.bot: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/.%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[$*]"
	@touch $@
