package wide

import (
	"math"
	"testing"
)

func power(base, exponent int) Number {
	n := Of(1)
	for range exponent {
		n = n.Times(Of(base))
	}
	return n
}

func TestNumbersKeepTheirPrecisionFarPastAFloat(t *testing.T) {
	for exponent := 0; exponent < 3000; exponent += 101 {
		small, large := power(3, exponent), power(3, exponent+1)
		sum := []Number{small}
		AddScaled(sum, []Number{small}, Of(3))
		for name, got := range map[string]Number{
			"Plus": small.Plus(large), "AddScaled": sum[0], "Dot": Dot([]Number{small, {}, large}, []Number{Of(1), large, Of(1)}),
		} {
			if ratio := got.Over(small).Float(); math.Abs(ratio-4) > 1e-14 {
				t.Errorf("%s at 3^%d: got %v times, want 4", name, exponent, ratio)
			}
		}
	}
}

func TestOnlyZeroGivesACertainShare(t *testing.T) {
	huge := power(2, 5000)
	zero := huge.Times(Of(0))
	if rare, usual := Share(Of(1), huge), Share(huge, Of(1)); rare == 0 || usual == 1 {
		t.Errorf("got %v and %v", rare, usual)
	}
	if Share(zero, Of(1)) != 0 || Share(Of(1), zero) != 1 || zero.Plus(Of(2)).Float() != 2 {
		t.Error("a zero with an exponent is not taken as zero")
	}
}
