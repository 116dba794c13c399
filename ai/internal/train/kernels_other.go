//go:build !amd64 || purego

package train

func multiply(c []float32, a matrix, b []float32, depth int) { multiplyPortable(c, a, b, depth) }
func add(dst, src []float32)                                 { addPortable(dst, src) }
func sumRows(sum, table []float32, rows *picks)              { sumRowsPortable(sum, table, rows) }
func addToRows(x, table []float32, rows *picks)              { addToRowsPortable(x, table, rows) }
func clip(x []float32)                                       { clipPortable(x) }
func gate(gradients, x []float32)                            { gatePortable(gradients, x) }

func adam(weights, gradients, means, squares []float32, s *adamStep) {
	adamPortable(weights, gradients, means, squares, s)
}
