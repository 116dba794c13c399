// Package network judges Morris positions with a small integer network. That of
// the standard game has learned from exact values, and that of Twelve Men's Morris
// from playing itself.
//
// A position picks nine or eleven rows of weights. Their sum passes through two narrow
// layers to two numbers: the log odds of a win and of a loss, each against a
// draw. Adding the rows afresh costs no more than mending a sum move by move
// would, and lets the board be turned to a standard way first.
package network

import (
	"bytes"
	_ "embed" // for the weights
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"sync"

	"minemill/morris"
)

// The sizes of the layers.
const (
	Wide    = 256
	Narrow  = 32
	Outputs = 8 // one vector; only the first two mean anything
)

// One is the integer that stands for 1 in weights and between layers.
const One = 1 << oneBits

const oneBits = 6

// Quad is the weights from four neighbouring inputs to one output.
type Quad = [4]int8

// Head is the layers after the first. Biases are in units of 1/One².
type Head struct {
	Second     [Wide / 4][Narrow]Quad
	Third      [Narrow / 4][Narrow]Quad
	Last       [Narrow / 4][Outputs]Quad
	SecondBias [Narrow]int32
	ThirdBias  [Narrow]int32
	LastBias   [Outputs]int32
}

// Weights is all that the network has learned.
type Weights struct {
	First [Rows][Wide]int8
	Heads [Heads]Head
}

// MarshalBinary returns the weights in order, least byte first. Where the first
// layer is empty past [TwelveRows], those rows are left out.
func (w *Weights) MarshalBinary() ([]byte, error) {
	rows := w.First[:TwelveRows]
	if slices.ContainsFunc(w.First[TwelveRows:], func(row [Wide]int8) bool { return row != [Wide]int8{} }) {
		rows = w.First[:]
	}
	data, err := binary.Append(nil, binary.LittleEndian, rows)
	if err != nil {
		return nil, err
	}
	return binary.Append(data, binary.LittleEndian, &w.Heads)
}

// UnmarshalBinary reads what [Weights.MarshalBinary] wrote.
func (w *Weights) UnmarshalBinary(data []byte) error {
	first := len(data) - Heads*binary.Size(&w.Heads[0])
	if first != Rows*Wide && first != TwelveRows*Wide {
		return fmt.Errorf("no network takes %d bytes", len(data))
	}
	clear(w.First[first/Wide:])
	for row := range first / Wide {
		for i, b := range data[row*Wide:][:Wide] {
			w.First[row][i] = int8(b)
		}
	}
	return binary.Read(bytes.NewReader(data[first:]), binary.LittleEndian, &w.Heads)
}

// "morrislab network" writes this file.
//
//go:embed network.bin
var standardFile []byte

// "morrislab twelve" writes this file.
//
//go:embed twelve.bin
var twelveFile []byte

// Standard and Twelve return the networks in the program, which they load on first use.
var (
	Standard = sync.OnceValue(func() *Network { return load(standardFile) })
	Twelve   = sync.OnceValue(func() *Network { return load(twelveFile) })
)

func load(file []byte) *Network {
	weights := new(Weights)
	if err := weights.UnmarshalBinary(file); err != nil {
		panic(err)
	}
	return New(weights)
}

// Network is weights ready for use. It is safe for several goroutines.
type Network struct {
	*Encoder
	weights  *Weights
	portable *portable // only where there is no vector path
	softplus [2 * oddsLimit]int16
}

// Nat is the score for odds of e to 1.
const Nat = 256

// Log odds are looked up in steps of 1/One, up to this many either way.
const oddsLimit = 32 * One

// New returns a network that uses w, which must not change meanwhile.
func New(w *Weights) *Network {
	n := &Network{Encoder: NewEncoder(), weights: w}
	if !hasVectors() {
		n.portable = newPortable(w)
	}
	for i := range n.softplus {
		n.softplus[i] = int16(math.Round(Nat * math.Log1p(2*math.Exp(float64(i-oddsLimit)/One))))
	}
	return n
}

// Odds are the log odds of a win and of a loss for the side to move, each
// against a draw, in units of 1/One.
type Odds struct{ Win, Loss int }

// Likeliest returns 1 for a win, 0 for a draw or -1 for a loss.
func (o Odds) Likeliest() int {
	switch {
	case o.Win > max(o.Loss, 0):
		return 1
	case o.Loss > 0:
		return -1
	}
	return 0
}

// Odds judges an unfinished position of the network's own game.
func (n *Network) Odds(p morris.Position) Odds {
	var f Features
	var out [Outputs]int32
	n.Encode(p, &f)
	if n.portable == nil {
		forwardVector(&n.weights.First, f.Rows(), &n.weights.Heads[f.Head], &out)
	} else {
		n.portable.forward(&f, &n.weights.Heads[f.Head], &out)
	}
	limit := func(sum int32) int { return min(max(int(sum>>oneBits), -oddsLimit), oddsLimit-1) }
	return Odds{limit(out[0]), limit(out[1])}
}

// Score returns the log odds of the point that a game is worth, a draw being
// half of it, in units of 1/Nat. Unlike a chance, it still tells good from
// better when the win is all but sure.
func (n *Network) Score(o Odds) int {
	return int(n.softplus[o.Win+oddsLimit] - n.softplus[o.Loss+oddsLimit])
}

// Evaluate returns the score of an unfinished position.
func (n *Network) Evaluate(p morris.Position) int { return n.Score(n.Odds(p)) }
