PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install -q -c constraints.txt
PYTEST := $(BIN)/pytest -q -n 3 --dist worksteal
TELEGRAM := tests/bot/webapp/page/telegram

.PHONY: run test test-slow webkit lint install constraints

run: .venv/installed
	@if $(BIN)/python -c 'from bot.settings import has_token; raise SystemExit(not has_token())'; \
	then exec $(BIN)/nardy run; else exec $(BIN)/nardy sandbox; fi

test: .venv/installed-test $(TELEGRAM)/node_modules
	$(BIN)/python -m bot.warmup
	$(PYTEST) -m 'not slow' $(ARGS)

# Games in Chromium, processes that are killed, and long random runs.
test-slow: .venv/installed-test
	$(BIN)/python -m bot.warmup
	$(PYTEST) -m slow $(ARGS)

# Needs Debian's webkit2gtk-driver, xvfb and xauth.
webkit: .venv/installed-test
	xvfb-run --auto-servernum $(BIN)/pytest -q --no-skips tests/bot/webapp/test_webkit.py

lint: .venv/installed-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx --yes @biomejs/biome@2.6.11 ci --error-on-warnings
	$(BIN)/python tools/frame_schema.py | npx --yes json-schema-to-typescript@15.0.4 --no-additionalProperties \
		--no-unknownAny > bot/webapp/page/frames.d.ts
	npx --yes --package typescript@5.9.3 tsc --checkJs --project jsconfig.json
	npm ls >/dev/null 2>&1 || npm ci --no-audit --no-fund
	npx eslint --config tools/browsers/eslint.config.js bot/webapp/page tools/browsers/offenders.js
	npx stylelint --config tools/browsers/stylelint.config.js 'bot/webapp/page/**/*.css' tools/browsers/offenders.css

install: .venv/installed

# Needs uv. It keeps the versions that are pinned, unless ARGS is --upgrade or --upgrade-package=NAME.
constraints:
	uv pip compile -q pyproject.toml --universal --python-version 3.11 --extra test --extra lint \
		--no-annotate --custom-compile-command 'make constraints [ARGS=--upgrade]' -o constraints.txt $(ARGS)

# Without npm, the one test that needs it skips.
$(TELEGRAM)/node_modules: $(TELEGRAM)/package-lock.json
	-cd $(TELEGRAM) && npm ci --silent

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing into .venv, which takes a minute."
	$(INSTALL) -e .
	@touch $@

# With one of the extras of pyproject.toml.
.venv/installed-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e '.[$*]'
	@touch $@ .venv/installed
