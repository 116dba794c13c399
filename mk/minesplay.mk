# A game of Minesweeper in play.

BENCHES += bench-move
.PHONY: bench-move

bench-move: ## Time the saving of a Minesweeper move, early and late in a game
	$(GO) test -run '^$$' -bench Move -benchtime 500x ./game/mines/session
