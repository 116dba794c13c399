// Package wide counts layouts. A board of 100 × 100 has up to 2^10000 of them,
// far past a float64, so a [Number] carries an exponent of its own. It never
// overflows and never rounds to zero: a count of zero is a proof.
package wide

import "math"

const (
	stepBits = 480 // two mantissas multiply to well inside a float64
	step     = 0x1p480
)

// Number is zero or a positive number with the precision of a float64.
type Number struct {
	mantissa float64 // 0, or from 1 up to step
	steps    int
}

// Of returns n as a Number.
func Of(n int) Number { return Number{mantissa: float64(n)} }

// IsZero reports whether a is exactly zero.
func (a Number) IsZero() bool { return a.mantissa == 0 }

// Times returns a × b.
func (a Number) Times(b Number) Number {
	return Number{a.mantissa * b.mantissa, a.steps + b.steps}.normalised()
}

// Over returns a ÷ b.
func (a Number) Over(b Number) Number {
	q := Number{a.mantissa / b.mantissa, a.steps - b.steps}
	if q.mantissa < 1 {
		return Number{q.mantissa * step, q.steps - 1}.normalised()
	}
	return q
}

// Plus returns a + b.
func (a Number) Plus(b Number) Number {
	if a.steps != b.steps {
		if a.IsZero() || !b.IsZero() && b.steps > a.steps {
			a, b = b, a
		}
		b.mantissa = math.Ldexp(b.mantissa, (b.steps-a.steps)*stepBits)
	}
	return Number{a.mantissa + b.mantissa, a.steps}.normalised()
}

func (a Number) normalised() Number {
	if a.mantissa >= step {
		return Number{a.mantissa / step, a.steps + 1}
	}
	return a
}

// Float returns a as a float64, which may be 0 or infinite.
func (a Number) Float() float64 {
	if a.steps == 0 {
		return a.mantissa
	}
	return math.Ldexp(a.mantissa, a.steps*stepBits)
}

// Share returns a ÷ (a + b). It is 0 only if a is zero, and 1 only if b is.
func Share(a, b Number) float64 {
	switch {
	case a.IsZero():
		return 0
	case b.IsZero():
		return 1
	}
	const justUnderOne = 1 - 0x1p-53
	return min(max(a.Over(a.Plus(b)).Float(), math.SmallestNonzeroFloat64), justUnderOne)
}

// AddScaled adds factor × from[i] to each to[i].
func AddScaled(to, from []Number, factor Number) {
	to = to[:len(from)]
	for i, f := range from {
		sum := to[i].mantissa + f.mantissa*factor.mantissa
		if sum < step && to[i].steps == f.steps+factor.steps {
			to[i].mantissa = sum
		} else {
			to[i] = to[i].Plus(f.Times(factor))
		}
	}
}

// Dot returns the sum of a[i] × b[i] over a.
func Dot(a, b []Number) Number {
	var total Number
	b = b[:len(a)]
	for i, f := range a {
		sum := total.mantissa + f.mantissa*b[i].mantissa
		if sum < step && total.steps == f.steps+b[i].steps {
			total.mantissa = sum
		} else {
			total = total.Plus(f.Times(b[i]))
		}
	}
	return total
}
