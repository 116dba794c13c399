# The Morris computer's knowledge and its measurements. docs/morris-master.md and
# docs/morris-levels.md are the guides.

BENCHES += bench-master
.PHONY: morris-tables knowledge tune-morris bench-master measure-master measure-levels

LEARN := $(GO) run ./ai/internal/cmd/learn
# Counting positions instead of reading the clock gives the same games on any machine.
MEASURE := $(GO) run ./ai/internal/cmd/measure -speed 2e6
LEVELS := $(GO) run ./internal/cmd/levels
SUITE := ai/internal/cmd/measure/testdata/suite.tsv

morris-tables:
	$(GO) run . morris solve

knowledge: morris-tables ## Solve Morris and rebuild all that Master embeds, in 11 GB of memory
	$(LEARN) book
	$(LEARN) network

tune-morris: ## Tune the computer's rules of thumb by self-play
	$(GO) run ./ai/internal/cmd/tune standard
	$(GO) run ./ai/internal/cmd/tune -rounds 4 -games 600 twelve lasker

measure-levels: ## Play the Morris levels and ratings against each other
	$(LEVELS)
	set -e; for rules in lasker twelve; do \
		$(LEVELS) -rules $$rules -games 100 medium:easy hard:medium; \
		$(MEASURE) -rules $$rules -n 100 -time 20ms other; \
	done

bench-master:
	$(GO) test -run '^$$' -bench . ./ai/internal/network ./ai/internal/search
	$(MEASURE) suite $(SUITE)
	GOMAXPROCS=1 $(MEASURE) -n 30 latency

measure-master: morris-tables bench-master ## Solve Morris and hold Master against perfect play
	$(MEASURE) -n 300 fresh | $(MEASURE) suite -
	$(MEASURE) -n 400 -seed 4 fresh | $(MEASURE) -time 3s values -
	set -e; for trial in perfect hard; do \
		$(MEASURE) -n 90 -time 100ms $$trial; \
		$(MEASURE) -n 10 -seed 2 $$trial; \
	done
	$(MEASURE) -n 180 -time 100ms convert
	$(MEASURE) -n 20 -seed 2 convert
	$(MEASURE) -n 100 -time 100ms narrow
	$(MEASURE) -n 100 review
