package train

import (
	"math"
	"math/rand/v2"

	"minemill/ai/network"
)

// groupSize is the number of samples, all for one head, that go through the model together.
const groupSize = 64

// outputs pads the two that matter to a width that the kernels take.
const outputs = 16

// tensor is weights with what the optimiser keeps for each.
type tensor struct{ weights, gradients, means, squares []float32 }

func newTensor(size int, spread float64, rng *rand.Rand) tensor {
	t := tensor{make([]float32, size), make([]float32, size), make([]float32, size), make([]float32, size)}
	for i := range t.weights {
		t.weights[i] = float32(spread * rng.NormFloat64())
	}
	return t
}

func (t tensor) part(from, to int) tensor {
	return tensor{t.weights[from:to], t.gradients[from:to], t.means[from:to], t.squares[from:to]}
}

func (t tensor) step(s adamStep) { adam(t.weights, t.gradients, t.means, t.squares, &s) }

// layer connects every input to every output.
type layer struct {
	in, out    int
	links      tensor // a row for each input
	bias       tensor
	transposed []float32
}

func newLayer(in, out int, rng *rand.Rand) *layer {
	l := &layer{in, out, newTensor(in*out, math.Sqrt(1/float64(in)), rng), newTensor(out, 0, rng), make([]float32, in*out)}
	for o := range l.bias.weights {
		l.bias.weights[o] = 0.1 // so that every unit starts alive
	}
	l.transpose()
	return l
}

func (l *layer) transpose() {
	for o := range l.out {
		for i := range l.in {
			l.transposed[o*l.in+i] = l.links.weights[i*l.out+o]
		}
	}
}

func (l *layer) forward(out, in []float32) {
	for n := range groupSize {
		copy(out[n*l.out:], l.bias.weights)
	}
	multiply(out, matrix{in, l.in, 1}, l.links.weights, l.in)
}

// backward adds to the layer's gradients, and finds those of its inputs.
func (l *layer) backward(inSlopes, in, outSlopes []float32) {
	for n := range groupSize {
		add(l.bias.gradients, outSlopes[n*l.out:][:l.out])
	}
	multiply(l.links.gradients, matrix{in, 1, l.in}, outSlopes, groupSize)
	clear(inSlopes)
	multiply(inSlopes, matrix{outSlopes, l.out, 1}, l.transposed, l.out)
	gate(inSlopes, in)
}

// model is the network in floating point.
type model struct {
	*network.Encoder
	first             tensor
	stageSize         int                 // the weights of one first layer
	waiting           [network.Stages]int // groups since each stage's last step
	heads             [network.Heads][3]*layer
	values, gradients [4][]float32 // of one group, after each layer
	features          [groupSize]network.Features
}

// newModel returns an untaught model, with so many first layers of so many rows.
func newModel(stages, rows int, rng *rand.Rand) *model {
	m := &model{Encoder: network.NewEncoder(), stageSize: rows * network.Wide}
	m.first = newTensor(stages*m.stageSize, 0.03, rng)
	widths := [4]int{network.Wide, network.Narrow, network.Narrow, outputs}
	for i, width := range widths {
		m.values[i], m.gradients[i] = make([]float32, groupSize*width), make([]float32, groupSize*width)
	}
	// The heads start alike, so that they ask the first layer for the same things.
	seed := rng.Uint64()
	for h := range m.heads {
		same := rand.New(rand.NewPCG(seed, 0))
		for i := range m.heads[h] {
			m.heads[h][i] = newLayer(widths[i], widths[i+1], same)
		}
	}
	return m
}

// learn adds a group's gradients to the model's, and returns its summed loss.
func (m *model) learn(group []sample) (loss float64) {
	for n, s := range group {
		m.Encode(s.position, &m.features[n])
	}
	for n := range group {
		rows := m.features[n].Rows()
		sumRows(row(m.values[0], n), m.first.weights, (*picks)(rows))
		for _, extra := range rows[network.Active:] {
			add(row(m.values[0], n), row(m.first.weights, int(extra)))
		}
	}
	m.waiting[m.features[0].Stage]++
	head := m.heads[m.features[0].Head]
	for i, l := range head {
		clip(m.values[i])
		l.forward(m.values[i+1], m.values[i])
	}
	for n, s := range group {
		loss += crossEntropy(m.gradients[3][n*outputs:], m.values[3][n*outputs:], s.value)
	}
	for i := len(head) - 1; i >= 0; i-- {
		head[i].backward(m.gradients[i], m.values[i], m.gradients[i+1])
	}
	for n := range group {
		rows := m.features[n].Rows()
		addToRows(row(m.gradients[0], n), m.first.gradients, (*picks)(rows))
		for _, extra := range rows[network.Active:] {
			add(row(m.first.gradients, int(extra)), row(m.gradients[0], n))
		}
	}
	return loss
}

// crossEntropy returns the loss for a value, and sets the gradients of the log odds.
// A value short of a win or a loss stands for that chance of one, and else a draw.
func crossEntropy(gradients, odds []float32, value float32) float64 {
	// The floor keeps sure answers from making slow subnormal gradients.
	win, loss := math.Exp(float64(max(odds[0], -20))), math.Exp(float64(max(odds[1], -20)))
	all, right := win+loss+1, win
	gradients[0], gradients[1] = float32(win/all), float32(loss/all)
	if value >= 0 {
		gradients[0] -= value
	} else {
		gradients[1] += value
		right = loss
	}
	return math.Log(all) - math.Abs(float64(value))*math.Log(right)
}

// step moves the weights by their gradients. The first layers are large, so each
// waits until it has about a step's worth of its own.
func (m *model) step(rate float64) {
	s := adamStep{
		keepMean: 0.9, takeMean: 0.1, keepSquare: 0.995, takeSquare: 0.005,
		rate: float32(rate), floor: 1e-4, shrink: float32(1 - rate*decay), limit: top,
	}
	for stage, groups := range m.waiting {
		if groups >= groupsPerStep*3/4 {
			m.first.part(stage*m.stageSize, (stage+1)*m.stageSize).step(s)
			m.waiting[stage] = 0
		}
	}
	s.rate *= headRate
	for _, head := range m.heads {
		for _, l := range head {
			l.links.step(s)
			l.bias.step(s)
			l.transpose()
		}
	}
}

// rounded returns the model in integers.
func (m *model) rounded() *network.Weights {
	w := new(network.Weights)
	for i, x := range m.first.weights {
		w.First[i/network.Wide][i%network.Wide] = roundWeight(x)
	}
	for h, head := range m.heads {
		to := &w.Heads[h]
		head[0].round(to.SecondBias[:], func(quad, out int) *network.Quad { return &to.Second[quad][out] })
		head[1].round(to.ThirdBias[:], func(quad, out int) *network.Quad { return &to.Third[quad][out] })
		head[2].round(to.LastBias[:2], func(quad, out int) *network.Quad { return &to.Last[quad][out] })
	}
	return w
}

func (l *layer) round(bias []int32, at func(quad, out int) *network.Quad) {
	for o := range bias {
		// The added half makes the network's shift round to the nearest.
		bias[o] = int32(math.Round(float64(l.bias.weights[o])*network.One*network.One)) + network.One/2
		for i := range l.in {
			at(i/4, o)[i%4] = roundWeight(l.links.weights[i*l.out+o])
		}
	}
}

func roundWeight(x float32) int8 { return int8(math.Round(float64(x) * network.One)) }
