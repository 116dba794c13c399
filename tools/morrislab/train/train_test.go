package train

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"minemill/ai/network"
	"minemill/morris"
)

func TestKernelsMatchTheirPlainTwins(t *testing.T) {
	const n = 16 * network.Wide
	rows := &picks{0, 2, 3, 5, 7, 8, 11, 12, 15}
	step := &adamStep{0.9, 0.1, 0.99, 0.01, 0.1, 1e-4, 0.99, top}
	type kernel func(a, b, c []float32)
	for name, twins := range map[string][2]kernel{
		"multiply": {
			func(a, b, c []float32) { multiply(a[:8*32], matrix{b, 1, 8}, c[:5*32], 5) },
			func(a, b, c []float32) { multiplyPortable(a[:8*32], matrix{b, 1, 8}, c[:5*32], 5) },
		},
		"add":  {func(a, b, _ []float32) { add(a, b) }, func(a, b, _ []float32) { addPortable(a, b) }},
		"clip": {func(a, _, _ []float32) { clip(a) }, func(a, _, _ []float32) { clipPortable(a) }},
		"gate": {func(a, b, _ []float32) { gate(a, b) }, func(a, b, _ []float32) { gatePortable(a, b) }},
		"sumRows": {
			func(a, b, _ []float32) { sumRows(row(a, 0), b, rows) },
			func(a, b, _ []float32) { sumRowsPortable(row(a, 0), b, rows) },
		},
		"addToRows": {
			func(a, b, _ []float32) { addToRows(row(b, 0), a, rows) },
			func(a, b, _ []float32) { addToRowsPortable(row(b, 0), a, rows) },
		},
		"adam": {
			func(a, b, c []float32) { adam(a, b, c, slices.Repeat([]float32{1}, n), step) },
			func(a, b, c []float32) { adamPortable(a, b, c, slices.Repeat([]float32{1}, n), step) },
		},
	} {
		var results [2][]float32
		for i, run := range twins {
			all := newTensor(3*n, 1.5, rand.New(rand.NewPCG(1, 2))).weights
			run(all[:n], all[n:2*n], all[2*n:])
			results[i] = all
		}
		if !slices.EqualFunc(results[0], results[1], func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-4 }) {
			t.Errorf("%s differs", name)
		}
	}
}

// crossings is a made-up game: it is won by holding more of the four crossings.
func crossings(p morris.Position) int {
	const points morris.Points = 0x5500
	return min(max((p.Pieces(p.Turn())&points).Count()-(p.Pieces(p.Turn().Other())&points).Count(), -1), 1)
}

func TestTrainingLearnsAndRepeats(t *testing.T) {
	if testing.Short() {
		t.Skip("training takes seconds")
	}
	var last Round
	weights := Train(crossings, Plan{Rounds: 6, Fresh: 16000, Passes: 7}, func(r Round) { last = r })
	if last.Right < 0.9 {
		t.Fatalf("got %.2f right", last.Right)
	}
	small := Plan{Rounds: 2, Fresh: 5000, Passes: 2}
	first := Train(crossings, small, func(Round) {})
	second := Train(crossings, small, func(Round) {})
	if *first != *second || *first == *weights {
		t.Error("the weights should follow from the plan alone")
	}
}

func TestSoundPlayKeepsTheValue(t *testing.T) {
	// A made-up game: it is drawn for as long as the middle ring is empty.
	const middle morris.Points = 0xff00
	inMiddle := func(p morris.Position) int { return (middle &^ p.Free()).Count() }
	rng, kept := rand.New(rand.NewPCG(1, 2)), 0
	e := sampler{net: network.New(newModel(network.Stages, network.StageRows, rng).rounded()), rng: rng}
	e.value = func(p morris.Position) int { return min(inMiddle(p), 1) }
	e.keep = func(p morris.Position) {
		kept++
		if inMiddle(p) > 1 {
			t.Fatalf("%v follows a move that gave up the draw", p)
		}
	}
	for range 100 {
		e.playSoundly(morris.Standard.Start())
	}
	if kept == 0 {
		t.Error("nothing was kept")
	}
}

func TestAValueIsCarriedBackButNotPastARandomMove(t *testing.T) {
	var got []float32
	s := selfPlayer{keep: func(s sample) { got = append(got, s.value) }}
	s.keepBackwards([]turn{{careless: true}, {}, {sample: sample{value: -1}}})
	if len(got) != 3 || got[0] > -0.99 || math.Abs(float64(got[1])-hindsight) > 0.01 || got[2] != 0 {
		t.Errorf("the values, last first, are %v", got)
	}
}
