# The Morris rules and the levels up to Hard. docs/morris.md has the figures.

BENCHES += bench-levels

.PHONY: bench-levels

bench-levels:
	$(GO) run ./internal/cmd/levels
	$(GO) test -run '^$$' -bench 'Perft|Hard|KeyPress' ./morris ./ai ./game/morris/screen
