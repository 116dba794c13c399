# The Morris computer's knowledge and its strength. docs/dev/morris-engine.md is the guide.

MORRISLAB := $(GO) run ./tools/morrislab
# Counting positions instead of reading the clock gives the same games on any machine.
COUNTED := $(MORRISLAB) -speed 2e6
WHOLE_GAMES := $(COUNTED) -opening 0 -longest 200

.PHONY: morris-tables knowledge twelve-network tune-morris measure-levels measure-master

morris-tables:
	$(GO) run . morris solve

knowledge: morris-tables ## Solve Morris and rebuild all that Master embeds, in 11 GB of memory
	$(MORRISLAB) book
	$(MORRISLAB) -cache 12 network

twelve-network: ## Train Master's network for Twelve Men's Morris by self-play
	$(MORRISLAB) -rounds 170 twelve

tune-morris: ## Tune the computer's rules of thumb by self-play
	$(MORRISLAB) -n 900 tune standard
	$(MORRISLAB) -n 600 -rounds 4 tune twelve lasker

measure-levels: ## Play the Morris levels and ratings against each other
	$(MORRISLAB) ladder
	$(MORRISLAB) match easy:random easy:greedy medium:easy \
		600:400 800:600 1000:800 1200:1000 1400:1200 1600:1400 1800:1600 2000:1800 \
		easy:550 medium:1700 easy:mylevel medium:mylevel hard:mylevel
	set -e; for rules in lasker twelve; do \
		$(COUNTED) -rules $$rules -n 100 -time 20ms match medium:easy hard:medium master:hard; \
	done

measure-master: morris-tables bench-master ## Solve Morris and hold Master against perfect play
	$(COUNTED) -n 300 suite
	$(COUNTED) -n 400 -seed 4 values
	$(WHOLE_GAMES) -n 90 -time 100ms match master:perfect master:hard
	$(WHOLE_GAMES) -n 10 -seed 2 match master:perfect master:hard
	$(WHOLE_GAMES) -n 180 -time 100ms convert
	$(WHOLE_GAMES) -n 20 -seed 2 convert
	$(WHOLE_GAMES) -n 100 -time 100ms narrow
	$(WHOLE_GAMES) -n 100 review
	$(WHOLE_GAMES) -n 200 -time 10ms slips
