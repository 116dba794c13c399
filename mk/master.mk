# Master's embedded knowledge and its measurements. docs/morris-master.md is the guide.

BENCHES += bench-master
.PHONY: morris-tables knowledge bench-master measure-master

LEARN := $(GO) run ./ai/internal/cmd/learn
# Counting positions instead of reading the clock gives the same games on any machine.
MEASURE := $(GO) run ./ai/internal/cmd/measure -speed 2e6
SUITE := ai/internal/cmd/measure/testdata/suite.tsv

morris-tables:
	$(GO) run . morris solve

knowledge: morris-tables ## Solve Morris (12 GB in the cache directory) and rebuild all that Master embeds
	$(LEARN) book
	$(LEARN) network

bench-master:
	$(GO) test -run '^$$' -bench . ./ai/internal/network ./ai/internal/search
	$(MEASURE) suite $(SUITE)
	GOMAXPROCS=1 $(MEASURE) -n 30 latency

measure-master: morris-tables bench-master ## Solve Morris and hold Master against perfect play
	$(MEASURE) -n 300 fresh | $(MEASURE) suite -
	set -e; for trial in perfect hard; do \
		$(MEASURE) -n 90 -time 100ms $$trial; \
		$(MEASURE) -n 10 -seed 2 $$trial; \
	done
	$(MEASURE) -n 180 -time 100ms convert
	$(MEASURE) -n 20 -seed 2 convert
	$(MEASURE) -n 100 -time 100ms narrow
	$(MEASURE) -n 100 review
