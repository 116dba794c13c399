// Package train teaches the network from exact values.
//
// It works in rounds. Each learns from new positions and from those of earlier
// rounds, while a second core finds the next round's with the network as it
// stands. All randomness comes from fixed seeds, so processors with AVX2 and FMA
// always give the same weights.
package train

import (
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

// Train returns weights learned by a plan.
func Train(values Values, plan Plan, report func(Round)) *network.Weights {
	t := trainer{plan: plan, rng: rand.New(rand.NewPCG(9, 24))}
	t.model = newModel(t.rng)
	weights := t.rounded()
	next := gather(values, weights, plan.Fresh, 0)
	for round := range plan.Rounds {
		fresh := next
		var gathering sync.WaitGroup
		if round+1 < plan.Rounds {
			gathering.Go(func() { next = gather(values, weights, plan.Fresh, uint64(round+1)) })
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
	plan  Plan
	rng   *rand.Rand
	known [][]sample
}

// learnRound learns from each fresh group once, and from earlier ones in between. It
// returns the mean loss on the fresh ones.
func (t *trainer) learnRound(fresh [][]sample, round int) (loss float64) {
	t.known = append(t.known, fresh...)
	// The first rounds' positions come from poor play, and are let go.
	recent := t.known[len(t.known)/4:]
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
func gather(values Values, weights *network.Weights, count int, seed uint64) (set sampleSet) {
	s := &sampler{net: network.New(weights), rng: rand.New(rand.NewPCG(seed, 0)), value: values}
	var byHead [network.Heads][]sample
	found := 0
	s.keep = func(p morris.Position, odds network.Odds) {
		var f network.Features
		s.net.Encode(p, &f)
		value := values(p)
		byHead[f.Head] = append(byHead[f.Head], sample{p, int8(value)})
		found++
		if odds.Likeliest() == value {
			set.right++
		}
	}
	for found < count {
		s.play()
	}
	for _, samples := range byHead {
		s.rng.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		set.groups = slices.AppendSeq(set.groups, slices.Chunk(samples[:len(samples)-len(samples)%groupSize], groupSize))
	}
	s.rng.Shuffle(len(set.groups), func(i, j int) { set.groups[i], set.groups[j] = set.groups[j], set.groups[i] })
	set.right /= float64(found)
	return set
}
