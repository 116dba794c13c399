// Package train teaches a network, from exact values or by self-play.
//
// It works in rounds. Each learns from new positions and from those of earlier
// rounds, while a second core finds the next round's with the network as it
// stands. All randomness comes from fixed seeds, so processors with AVX2 and FMA
// always give the same weights.
package train

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"minemill/ai/network"
	"minemill/morris"
)

// Values returns the exact value for the side to move: 1, 0 or -1.
type Values func(morris.Position) int

// Plan is how much to learn.
type Plan struct {
	Rounds int
	Fresh  int // new positions in each round
	Passes int // positions learned from in each round, for each new one
}

// Round is how a round went.
type Round struct {
	Number int
	// Loss is the mean cross entropy, in nats, and Right the share of values that
	// the integer network names, on the new positions before learning from them.
	Loss, Right float64
}

const (
	// groupsPerStep makes a step of 4096 samples.
	groupsPerStep = 64
	topRate       = 0.004
	// headRate slows the later layers, which every sample of theirs moves.
	headRate = 0.5
	// decay draws every weight towards zero, as a share of the rate.
	decay = 0.01
	// warmUp is the share of the steps over which the rate rises.
	warmUp = 0.01
)

// course is what a network is to learn.
type course struct {
	stages, rows int // of the first layer
	// stale is the share of the samples, the oldest, that come from poor play and are let go.
	stale float64
	// play returns a function that plays a game and keeps samples from it.
	play func(net *network.Network, round int, rng *rand.Rand, keep func(sample)) func()
}

// Train returns weights for the standard game, learned from exact values.
func Train(values Values, plan Plan, report func(Round)) *network.Weights {
	play := func(net *network.Network, _ int, rng *rand.Rand, keep func(sample)) func() {
		s := &sampler{net: net, rng: rng, value: values}
		s.keep = func(p morris.Position) { keep(sample{p, float32(values(p))}) }
		return s.play
	}
	return course{network.Stages, network.StageRows, 0.25, play}.teach(plan, report)
}

func (c course) teach(plan Plan, report func(Round)) *network.Weights {
	t := trainer{course: c, plan: plan, rng: rand.New(rand.NewPCG(9, 24))}
	t.model = newModel(c.stages, c.rows, t.rng)
	weights := t.rounded()
	next := c.gather(weights, plan.Fresh, 0)
	for round := range plan.Rounds {
		fresh := next
		var gathering sync.WaitGroup
		if round+1 < plan.Rounds {
			gathering.Go(func() { next = c.gather(weights, plan.Fresh, round+1) })
		}
		loss := t.learnRound(fresh.groups, round)
		gathering.Wait()
		weights = t.rounded()
		report(Round{round + 1, loss, fresh.right})
	}
	return weights
}

type trainer struct {
	*model
	course
	plan  Plan
	rng   *rand.Rand
	known [][]sample
}

// learnRound learns from each fresh group once, and from earlier ones in between. It
// returns the mean loss on the fresh ones.
func (t *trainer) learnRound(fresh [][]sample, round int) (loss float64) {
	t.known = append(t.known, fresh...)
	recent := t.known[int(t.stale*float64(len(t.known))):]
	groups := len(fresh) * t.plan.Passes
	for n := range groups {
		if n%t.plan.Passes == 0 {
			loss += t.learn(fresh[n/t.plan.Passes])
		} else {
			t.learn(recent[t.rng.IntN(len(recent))])
		}
		if (n+1)%groupsPerStep == 0 {
			done := (float64(round) + float64(n)/float64(groups)) / float64(t.plan.Rounds)
			t.step(topRate * min(done/warmUp, 1-done))
		}
	}
	return loss / float64(len(fresh)*groupSize)
}

// sampleSet is new samples, shuffled into groups for one head each.
type sampleSet struct {
	groups [][]sample
	right  float64 // the share whose value the network named
}

// gather finds about count samples.
func (c course) gather(weights *network.Weights, count, round int) (set sampleSet) {
	net, rng := network.New(weights), rand.New(rand.NewPCG(uint64(round), 0))
	var byHead [network.Heads][]sample
	found := 0
	play := c.play(net, round, rng, func(s sample) {
		var f network.Features
		net.Encode(s.position, &f)
		byHead[f.Head] = append(byHead[f.Head], s)
		found++
		if net.Odds(s.position).Likeliest() == int(math.Round(float64(s.value))) {
			set.right++
		}
	})
	for found < count {
		play()
	}
	for _, samples := range byHead {
		rng.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		set.groups = slices.AppendSeq(set.groups, slices.Chunk(samples[:len(samples)-len(samples)%groupSize], groupSize))
	}
	rng.Shuffle(len(set.groups), func(i, j int) { set.groups[i], set.groups[j] = set.groups[j], set.groups[i] })
	set.right /= float64(found)
	return set
}
