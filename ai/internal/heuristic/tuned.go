package heuristic

var tuned = [3]Weights{}
