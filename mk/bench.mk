# The measurements of speed. docs/dev/figures.md has the figures.

BENCHES := bench-window bench-frames bench-reader bench-store bench-import bench-move \
	bench-mines bench-coach bench-puzzles bench-levels bench-master

.PHONY: bench $(BENCHES) bench-mines-long

# One at a time, also under -j: a measurement must have the machine to itself.
bench: ## Measure speed and strength
	set -e; for target in $(BENCHES); do $(MAKE) $$target; done

bench-window: build test-packages ## Measure the first frame, idle CPU, click to pixel, fast clicks and the wins in PACE=DIR in the real window
	$(GO) run ./tools/windowbench ./minemill $(if $(PACE),$(wildcard $(PACE)/*.rawvf))

bench-frames: test-packages ## Time Update and Draw
	$(HEADLESS) $(GO) test ./game/platform/window -run '^$$' -bench . -benchtime 200x

bench-reader: test-packages ## Measure what a screen reader adds to a key press
	$(GO) test ./game/platform/access -run '^$$' -bench .
	$(GO) test ./e2e -run '^$$' -bench . -benchtime 3x

bench-store: ## Time migrating, pages and sums with 100,000 games, and saving a move
	$(GO) test ./game/store -run '^$$' -bench 'Migration|Opening' -benchtime 1x
	$(GO) test ./game/mines/screen ./game/morris/screen -run '^$$' -bench RecordsPage -benchtime 10x
	$(GO) test ./game/shell -run '^$$' -bench OverviewOf -benchtime 20x
	$(GO) test ./game/store -run '^$$' -bench SaveAMove -benchtime 200x
	$(GO) test ./game/store -run '^$$' -bench PlayLostToAKill -benchtime 20x

bench-import: ## Import 10,000 Morris games, and twice an archive of 24,000 replays (needs GNU time and 1 GB of disk)
	$(GO) test ./game/archive -run '^$$' -bench ImportMorris -benchtime 1x
	set -e; dir=$$(mktemp -d); trap 'rm -rf "$$dir"' EXIT; \
	$(GO) build -o "$$dir/program" .; $(GO) run ./tools/mineslab archive "$$dir/archive"; \
	for run in first second; do \
		XDG_DATA_HOME="$$dir" XDG_CONFIG_HOME="$$dir/config" env time -f "$$run run: %U s user, %S s system, %M KB" "$$dir/program" import "$$dir/archive"; \
	done; du -m "$$dir"/minemill/records.db

bench-move: ## Time the saving of a Minesweeper move, early and late in a game
	$(GO) test -run '^$$' -bench Move -benchtime 500x ./game/mines/session

bench-coach: ## Time the review of an Expert game, and the reading of replays
	$(GO) test -run '^$$' -bench 'Study|Survey|Read|Figures' -cpu 1 ./game/mines/coach ./minesweeper/...

bench-puzzles: ## Time the making of 300 puzzles of each kind and grade
	$(GO) test ./game/shell/lesson -run '^$$' -bench Puzzle -benchtime 300x

bench-mines: ## Time the odds, the journey's boards, and no-guess boards beside Simon Tatham's
	@scripts/need sgt-puzzles
	set -e; for measure in odds noguess journey; do $(GO) run ./tools/mineslab $$measure; done

bench-mines-long: ## Play 30,000 games by the solver, and check that boards look random
	set -e; for measure in wins hints looks even; do $(GO) run ./tools/mineslab $$measure; done

bench-levels:
	$(GO) test -run '^$$' -bench 'Perft|Hard|KeyPress' ./morris ./ai ./game/morris/screen

bench-master:
	$(GO) test -run '^$$' -bench . ./ai/network ./ai/search
	$(COUNTED) suite tools/morrislab/testdata/suite.tsv
	GOMAXPROCS=1 $(MORRISLAB) -n 30 latency
