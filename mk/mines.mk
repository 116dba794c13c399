# The Minesweeper solver and coach. Their pages in docs/ have the figures.

BENCHES += bench-mines bench-coach
.PHONY: bench-mines bench-coach bench-mines-long

bench-mines: ## Time the odds, and no-guess boards beside Simon Tatham's
	@scripts/need sgt-puzzles
	$(GO) run ./internal/cmd/minesbench odds noguess

bench-coach: ## Time the review of an Expert game, and the reading of replays
	$(GO) test -run '^$$' -bench 'Study|Survey|Read|Figures' -cpu 1 ./game/mines/coach ./minesweeper

bench-mines-long: ## Play 30,000 games by the solver, and check that boards look random
	$(GO) run ./internal/cmd/minesbench -games 20000 wins
	$(GO) run ./internal/cmd/minesbench -games 10000 hints
	$(GO) run ./internal/cmd/minesbench looks even
