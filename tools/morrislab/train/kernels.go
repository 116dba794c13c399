package train

import (
	"math"

	"minemill/ai/network"
)

// top is where activations and weights are clipped: the most that a byte holds.
const top = float32(127.0 / 64)

// matrix is a view of floats, so that a transpose needs no copy.
type matrix struct {
	data         []float32
	down, across int // the steps to the next row and column
}

// adamStep is the constants of one step of the Adam optimiser.
type adamStep struct {
	keepMean, takeMean, keepSquare, takeSquare float32
	rate, floor, shrink, limit                 float32
}

// The kernels, in whose place a processor with vector instructions puts its own.
// Lengths are multiples of 16, and numbers of rows multiples of 4.
var (
	multiply  = multiplyPortable
	add       = addPortable
	sumRows   = sumRowsPortable
	addToRows = addToRowsPortable
	clip      = clipPortable
	gate      = gatePortable
	adam      = adamPortable
)

// multiplyPortable adds a times b to c. b has depth rows, and c as many columns as b.
func multiplyPortable(c []float32, a matrix, b []float32, depth int) {
	columns := len(b) / depth
	for i := range len(c) / columns {
		row := c[i*columns:][:columns]
		for k := range depth {
			if x := a.data[i*a.down+k*a.across]; x != 0 {
				for j, y := range b[k*columns:][:columns] {
					row[j] += x * y
				}
			}
		}
	}
}

func addPortable(dst, src []float32) {
	for i, x := range src {
		dst[i] += x
	}
}

// picks is as many rows of the first layer as every position uses.
type picks = [network.Active]uint16

func row(of []float32, n int) []float32 { return of[n*network.Wide:][:network.Wide] }

func sumRowsPortable(sum, table []float32, rows *picks) {
	clear(sum)
	for _, r := range rows {
		addPortable(sum, row(table, int(r)))
	}
}

func addToRowsPortable(x, table []float32, rows *picks) {
	for _, r := range rows {
		addPortable(row(table, int(r)), x)
	}
}

func clipPortable(x []float32) {
	for i := range x {
		x[i] = min(max(x[i], 0), top)
	}
}

// gatePortable clears the gradients of the activations that were clipped.
func gatePortable(gradients, x []float32) {
	for i := range x {
		if x[i] <= 0 || x[i] >= top {
			gradients[i] = 0
		}
	}
}

// adamPortable moves the weights against their gradients, and clears the gradients.
func adamPortable(weights, gradients, means, squares []float32, s *adamStep) {
	for i, gradient := range gradients {
		// Keeps an idle weight's averages from sinking to slow subnormal numbers.
		gradient += s.floor * s.floor
		means[i] = s.keepMean*means[i] + s.takeMean*gradient
		squares[i] = s.keepSquare*squares[i] + s.takeSquare*gradient*gradient
		moved := s.shrink*weights[i] - s.rate*means[i]/(float32(math.Sqrt(float64(squares[i])))+s.floor)
		weights[i] = min(max(moved, -s.limit), s.limit)
		gradients[i] = 0
	}
}
