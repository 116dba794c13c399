//go:build !purego

package train

import "golang.org/x/sys/cpu"

func hasVectors() bool { return cpu.X86.HasAVX2 && cpu.X86.HasFMA }

func multiply(c []float32, a matrix, b []float32, depth int) {
	if !hasVectors() {
		multiplyPortable(c, a, b, depth)
		return
	}
	columns := len(b) / depth
	for j := 0; j < columns; j += 16 {
		for i := 0; i < len(c)/columns; i += 4 {
			multiplyVector(&c[i*columns+j], &a.data[i*a.down], &b[j], a.down, a.across, columns, depth)
		}
	}
}

func add(dst, src []float32) {
	if hasVectors() {
		addVector(dst[:len(src)], src)
	} else {
		addPortable(dst, src)
	}
}

func sumRows(sum, table []float32, rows *picks) {
	if hasVectors() {
		sumRowsVector(&sum[0], &table[0], rows, len(sum))
	} else {
		sumRowsPortable(sum, table, rows)
	}
}

func addToRows(x, table []float32, rows *picks) {
	if hasVectors() {
		addToRowsVector(&x[0], &table[0], rows, len(x))
	} else {
		addToRowsPortable(x, table, rows)
	}
}

func clip(x []float32) {
	if hasVectors() {
		clipVector(x, top)
	} else {
		clipPortable(x)
	}
}

func gate(gradients, x []float32) {
	if hasVectors() {
		gateVector(gradients[:len(x)], x, top)
	} else {
		gatePortable(gradients, x)
	}
}

func adam(weights, gradients, means, squares []float32, s *adamStep) {
	if hasVectors() {
		adamVector(&weights[0], &gradients[0], &means[0], &squares[0], len(weights), s)
	} else {
		adamPortable(weights, gradients, means, squares, s)
	}
}

// multiplyVector works out 4 rows by 16 columns of a product.
//
//go:noescape
func multiplyVector(c, a, b *float32, down, across, columns, depth int)

//go:noescape
func addVector(dst, src []float32)

//go:noescape
func clipVector(x []float32, limit float32)

//go:noescape
func gateVector(gradients, x []float32, limit float32)

//go:noescape
func adamVector(weights, gradients, means, squares *float32, n int, s *adamStep)

//go:noescape
func sumRowsVector(sum, table *float32, rows *picks, width int)

//go:noescape
func addToRowsVector(x, table *float32, rows *picks, width int)
