//go:build !purego

package train

import "golang.org/x/sys/cpu"

func init() {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasFMA {
		return
	}
	multiply = multiplyInTiles
	add = addVector
	sumRows = func(sum, table []float32, rows *picks) { sumRowsVector(&sum[0], &table[0], rows, len(sum)) }
	addToRows = func(x, table []float32, rows *picks) { addToRowsVector(&x[0], &table[0], rows, len(x)) }
	clip = func(x []float32) { clipVector(x, top) }
	gate = func(gradients, x []float32) { gateVector(gradients[:len(x)], x, top) }
	adam = func(weights, gradients, means, squares []float32, s *adamStep) {
		adamVector(&weights[0], &gradients[0], &means[0], &squares[0], len(weights), s)
	}
}

func multiplyInTiles(c []float32, a matrix, b []float32, depth int) {
	columns := len(b) / depth
	for j := 0; j < columns; j += 16 {
		for i := 0; i < len(c)/columns; i += 4 {
			multiplyVector(&c[i*columns+j], &a.data[i*a.down], &b[j], a.down, a.across, columns, depth)
		}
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
