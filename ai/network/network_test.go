package network

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"testing"

	"minemill/morris"
	"minemill/morris/pgn"
)

func randomWeights(rng *rand.Rand) *Weights {
	w := new(Weights)
	data := make([]byte, binary.Size(w))
	for i := range data {
		data[i] = byte(rng.IntN(255) - 127)
	}
	if err := w.UnmarshalBinary(data); err != nil {
		panic(err)
	}
	for h := range w.Heads {
		for _, biases := range [][]int32{w.Heads[h].SecondBias[:], w.Heads[h].ThirdBias[:], w.Heads[h].LastBias[:]} {
			for i := range biases {
				biases[i] >>= 18
			}
		}
	}
	return w
}

func randomPositions(rng *rand.Rand, rules morris.Rules, count int) (list []morris.Position) {
	for p := rules.Start(); len(list) < count; {
		list = append(list, p)
		moves := p.AppendMoves(nil)
		p = p.After(moves[rng.IntN(len(moves))])
		if p.Outcome().Over() || !Covers(p) {
			p = rules.Start()
		}
	}
	return list
}

func TestVectorAndPlainPathsAgree(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	w, e := randomWeights(rng), NewEncoder()
	if !hasVectors() {
		t.Skip("this processor has one path only")
	}
	packed := newPortable(w)
	for _, p := range append(randomPositions(rng, morris.Standard, 3000), randomPositions(rng, morris.Twelve, 1000)...) {
		var f Features
		var vector, portable [Outputs]int32
		e.Encode(p, &f)
		forwardVector(&w.First, f.Rows(), &w.Heads[f.Head], &vector)
		packed.forward(&f, &w.Heads[f.Head], &portable)
		if vector != portable {
			t.Fatalf("%v: vector %v, portable %v", p, vector, portable)
		}
	}
}

// The vector path checks no bounds, so this must hold for whatever can be set up.
func TestFeaturesStayInTheirRanges(t *testing.T) {
	rng, e := rand.New(rand.NewPCG(3, 4)), NewEncoder()
	starts := []uint16{0, halvesAt, halvesAt + halfStates, halvesAt + 2*halfStates, halvesAt + 3*halfStates,
		linksAt, linksAt + linkStates, handsAt, countsAt, StageRows}
	for range 20000 {
		var pieces [2]morris.Points
		for i, point := range rng.Perm(24)[:18] {
			if rng.IntN(3) > 0 {
				pieces[i%2] |= morris.Point(point).Set()
			}
		}
		whiteHand, blackHand := rng.IntN(10-pieces[0].Count()), rng.IntN(10-pieces[1].Count())
		p, err := morris.Standard.NewPosition(pieces[0], pieces[1], whiteHand, blackHand, morris.Side(rng.IntN(2)))
		if err != nil {
			continue
		}
		var f Features
		e.Encode(p, &f)
		for i, row := range f.Rows() {
			row -= f.Stage * StageRows
			if row < starts[i] || row >= starts[i+1] || f.Stage >= Stages || f.Head >= Heads {
				t.Fatalf("%v has features %v", p, f)
			}
		}
	}
}

func TestTwelveFeaturesStayInTheirRanges(t *testing.T) {
	rng, e := rand.New(rand.NewPCG(3, 4)), NewEncoder()
	starts := []uint16{0, halvesAt, halvesAt + halfStates, halvesAt + 2*halfStates, halvesAt + 3*halfStates,
		linksAt, linksAt + linkStates, diagonalsAt, diagonalsAt + linkStates, twelveHandsAt, twelveCountsAt, TwelveRows}
	for range 20000 {
		var pieces [2]morris.Points
		for i, point := range rng.Perm(24)[:rng.IntN(24)] {
			pieces[i%2] |= morris.Point(point).Set()
		}
		whiteHand, blackHand := rng.IntN(13-pieces[0].Count()), rng.IntN(13-pieces[1].Count())
		p, err := morris.Twelve.NewPosition(pieces[0], pieces[1], whiteHand, blackHand, morris.Side(rng.IntN(2)))
		if err != nil {
			continue
		}
		var f Features
		e.Encode(p, &f)
		for i, row := range f.Rows() {
			if row < starts[i] || row >= starts[i+1] || f.Head >= Heads {
				t.Fatalf("%v has features %v", p, f)
			}
		}
	}
}

func TestTheTwelveNetworkSeesADiagonalMill(t *testing.T) {
	score := func(text string) int {
		p, err := morris.Twelve.ParsePosition(text)
		if err != nil {
			t.Fatal(err)
		}
		return Twelve().Evaluate(p)
	}
	open, blocked := score("W..W.B.................B w 10 10"), score("W..W.BB................. w 10 10")
	if open < blocked+Nat/2 {
		t.Errorf("a7 and b6 score %d with c5 free, and %d with c5 blocked", open, blocked)
	}
}

func TestWeightsComeBackFromTheirFile(t *testing.T) {
	for _, file := range [][]byte{standardFile, twelveFile} {
		if data, err := load(file).weights.MarshalBinary(); err != nil || !bytes.Equal(data, file) {
			t.Errorf("%d bytes became %d, with error %v", len(file), len(data), err)
		}
	}
}

func TestTurnedBoardsLookAlike(t *testing.T) {
	var features [2]Features
	for i, moves := range []string{"d6 a7 f6 c3 b4 d1", "f4 e5 f2 a7 d6 c4"} { // a quarter turn, and inside out
		record, err := pgn.ReadRecord([]byte(moves))
		if err != nil {
			t.Fatal(err)
		}
		NewEncoder().Encode(record.Game().Position(), &features[i])
	}
	if features[0] != features[1] {
		t.Errorf("%v and %v", features[0], features[1])
	}
}

func TestWeightsOfTheWrongSizeAreRefused(t *testing.T) {
	if err := new(Weights).UnmarshalBinary(make([]byte, 100)); err == nil {
		t.Error("got no error")
	}
}

func BenchmarkEvaluate(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 2))
	n, positions := New(randomWeights(rng)), randomPositions(rng, morris.Standard, 256)
	for i := 0; b.Loop(); i++ {
		n.Evaluate(positions[i%256])
	}
}
