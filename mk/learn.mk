# The puzzles' long checks. docs/lessons.md has the figures.

BENCHES += bench-puzzles
.PHONY: bench-puzzles test-puzzles

bench-puzzles: ## Time the making of 300 puzzles of each kind and grade
	$(GO) test ./game/shell/lesson -run '^$$' -bench Puzzle -benchtime 300x

test-puzzles: ## Check 1,000 puzzles of each kind by plain search
	$(GO) test ./game/shell/lesson -count 1 -timeout 30m -run PuzzleTakes -puzzles 1000
