package main

import (
	"math"

	"minemill/ai/heuristic"
	"minemill/ai/network"
)

// unknowns is the number of weights of a stage.
const unknowns = 2 * heuristic.Features

type vector [unknowns]float64

const (
	newtonSteps, sweeps = 4, 2000
	// stiffness holds a weight near its old value where the games say little of it.
	stiffness = 5
)

// fit returns the weights that best foretell the samples' worth: a logistic
// regression for each stage, by Newton's method.
func fit(old *heuristic.Weights, all []sample) *heuristic.Weights {
	var byStage [heuristic.Stages][]sample
	for _, s := range all {
		stage := heuristic.StageOf(s.position)
		byStage[stage] = append(byStage[stage], s)
	}
	fitted := new(heuristic.Weights)
	for stage, samples := range byStage {
		start := flatten(&old[stage], network.Nat)
		weights := start
		for range newtonSteps {
			weights = newtonStep(weights, start, samples)
		}
		for i, weight := range weights {
			fitted[stage][i/heuristic.Features][i%heuristic.Features] = int16(math.Round(weight * network.Nat))
		}
	}
	return fitted
}

func flatten(v *heuristic.Vector, unit float64) (flat vector) {
	for i := range flat {
		flat[i] = float64(v[i/heuristic.Features][i%heuristic.Features]) / unit
	}
	return flat
}

func newtonStep(weights, start vector, samples []sample) vector {
	var slope vector
	var curvature [unknowns]vector
	for i := range slope {
		slope[i] = stiffness * (start[i] - weights[i])
		curvature[i][i] = stiffness
	}
	for _, s := range samples {
		var counts heuristic.Vector
		heuristic.Count(s.position, &counts)
		x := flatten(&counts, 1)
		foretold := share(dot(&weights, &x))
		// The floor keeps a step from overshooting where the weights are sure and wrong.
		spread := max(foretold*(1-foretold), 0.02)
		for i, xi := range x {
			if xi == 0 {
				continue
			}
			slope[i] += (s.worth - foretold) * xi
			for j := range x {
				curvature[i][j] += spread * xi * x[j]
			}
		}
	}
	// Gauss–Seidel solves curvature × step = slope.
	var step vector
	for range sweeps {
		for i := range step {
			step[i] += (slope[i] - dot(&curvature[i], &step)) / curvature[i][i]
		}
	}
	for i := range weights {
		weights[i] += step[i]
	}
	return weights
}

func dot(a, b *vector) (sum float64) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}
