package journey

import "minemill/minesweeper/solver"

// plan is what a stage deals.
type plan struct {
	width, height, mines int
	pattern              solver.Pattern
}

// plans has the stages in order. Stars are kept by a stage's number, so none may move.
var plans = [Stages]plan{
	// One number.
	{6, 6, 4, solver.PatternOneNumber},
	{6, 6, 5, solver.PatternOneNumber},
	{7, 7, 6, solver.PatternOneNumber},
	{7, 7, 8, solver.PatternOneNumber},
	{8, 8, 9, solver.PatternOneNumber},
	{9, 9, 10, solver.PatternOneNumber},
	{9, 9, 12, solver.PatternOneNumber},
	{10, 10, 15, solver.PatternOneNumber},
	// 1-1 and 1-2.
	{7, 7, 7, solver.PatternOneOne},
	{8, 8, 9, solver.PatternOneOne},
	{9, 9, 11, solver.PatternOneOne},
	{10, 9, 13, solver.PatternOneOne},
	{8, 8, 10, solver.PatternOneTwo},
	{9, 9, 13, solver.PatternOneTwo},
	{10, 10, 16, solver.PatternOneTwo},
	{11, 10, 18, solver.PatternOneTwo},
	// 1-2-1 and 1-2-2-1.
	{8, 8, 10, solver.PatternOneTwoOne},
	{9, 9, 13, solver.PatternOneTwoOne},
	{10, 10, 16, solver.PatternOneTwoOne},
	{11, 10, 18, solver.PatternOneTwoOne},
	{12, 10, 19, solver.PatternOneTwoOne},
	{10, 10, 16, solver.PatternOneTwoTwoOne},
	{12, 10, 20, solver.PatternOneTwoTwoOne},
	{12, 12, 23, solver.PatternOneTwoTwoOne},
	// Subtraction.
	{9, 9, 14, solver.PatternSubtraction},
	{10, 10, 18, solver.PatternSubtraction},
	{12, 10, 21, solver.PatternSubtraction},
	{12, 12, 25, solver.PatternSubtraction},
	{14, 12, 29, solver.PatternSubtraction},
	{14, 14, 33, solver.PatternSubtraction},
	{16, 14, 37, solver.PatternSubtraction},
	{16, 16, 40, solver.PatternSubtraction},
	// The mines left.
	{8, 8, 12, solver.PatternMinesLeft},
	{9, 9, 15, solver.PatternMinesLeft},
	{10, 10, 19, solver.PatternMinesLeft},
	{12, 12, 27, solver.PatternMinesLeft},
	{14, 14, 36, solver.PatternMinesLeft},
	{16, 16, 44, solver.PatternMinesLeft},
	{18, 16, 52, solver.PatternMinesLeft},
	{20, 16, 60, solver.PatternMinesLeft},
	// Hard logic.
	{9, 9, 13, solver.PatternManyNumbers},
	{10, 10, 18, solver.PatternManyNumbers},
	{12, 12, 26, solver.PatternManyNumbers},
	{14, 14, 35, solver.PatternManyNumbers},
	{16, 16, 44, solver.PatternManyNumbers},
	{20, 16, 58, solver.PatternManyNumbers},
	{24, 16, 75, solver.PatternManyNumbers},
	{30, 16, 99, solver.PatternManyNumbers},
}
