# The store's long checks. docs/storage.md has the figures.

BENCHES += bench-store bench-import
.PHONY: bench-store bench-import test-store

bench-store: ## Time migrating, pages and sums with 100,000 games, and saving a move
	$(GO) test ./game/internal/store -run '^$$' -bench Migration -benchtime 1x
	$(GO) test ./game/internal/records/sqlite -run '^$$' -bench 'WorstPage|Sums' -benchtime 5x
	$(GO) test ./game/internal/store -run '^$$' -bench SaveAMove -benchtime 200x
	$(GO) test ./game/internal/store -run '^$$' -bench PlayLostToAKill -benchtime 20x

bench-import: ## Import 10,000 Morris games, and twice an archive of 24,000 replays (needs GNU time and 1 GB of disk)
	$(GO) test ./game/internal/records/archive -run '^$$' -bench ImportMorris -benchtime 1x
	set -e; dir=$$(mktemp -d); trap 'rm -rf "$$dir"' EXIT; \
	$(GO) build -o "$$dir/program" .; $(GO) run ./internal/cmd/archive "$$dir/archive"; \
	for run in first second; do \
		XDG_DATA_HOME="$$dir" XDG_CONFIG_HOME="$$dir/config" env time -f "$$run run: %U s user, %S s system, %M KB" "$$dir/program" import "$$dir/archive"; \
	done; du -m "$$dir"/minemill/records.db

test-store: ## Kill the store 700 times, and corrupt its files 1,000 times
	$(GO) test ./game/internal/store -count 1 -timeout 1h -v -run 'Kill|RandomDamage' -full
