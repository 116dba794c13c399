package screen

import (
	"slices"

	"minemill/ai"
	"minemill/game/internal/geom"
	"minemill/game/internal/input"
	"minemill/game/internal/morris/board"
	"minemill/game/internal/morris/exercise"
	"minemill/game/internal/morris/session"
	"minemill/game/internal/route"
	"minemill/game/internal/scene"
	"minemill/game/internal/ui"
	"minemill/i18n"
	"minemill/morris"
)

// Review is the screen on which a game is stepped through and judged, or a
// single position analysed.
type Review struct {
	base
	review *session.Review
	board  *board.Controller
	// userMoved is whether the player has chosen a position. Until then the
	// review is free to show the move that lost the game.
	userMoved bool
}

// NewReview returns the screen, and starts to judge the record.
func NewReview(env *scene.Env, record morris.Record) *Review {
	r := &Review{base: base{env}}
	r.review = session.NewReview(record, r.Tables)
	r.board = board.NewController(env, r.review, board.Screen{Status: func() string { return ui.Join(r.status().spoken(), r.standing()) }})
	if len(record.Moves) > 0 {
		env.Focus(graphID)
	}
	return r
}

// Title names the screen.
func (r *Review) Title() string {
	if r.review.Len() == 0 {
		return r.T("morris.review.analysis")
	}
	return r.T("morris.review.title")
}

// Close stops the judging.
func (r *Review) Close() {
	r.review.Close()
}

// Update takes in verdicts as they come.
func (r *Review) Update() bool {
	verdicts, hint := r.review.Update()
	if hint {
		r.Announce(r.status().spoken())
	}
	if verdicts && r.review.Judged() == r.review.Len() {
		r.Announce(r.summary())
		if n, ok := r.review.Decisive(); ok && !r.userMoved {
			r.goTo(n)
		}
	}
	return r.board.Update() || verdicts || hint
}

// View builds the widgets.
func (r *Review) View(room geom.Size) *ui.Widget {
	l := layoutFor(room)
	header, more := r.header(l, r.Title(), r.menu)
	table := r.board.Widget()
	status, playOn := r.status().widget(l), r.playOnCommand().Button("playOn").Primary()
	var page *ui.Widget
	if r.review.Len() == 0 {
		page = l.page(header, nil, table, status, r.standingCard(), ui.Tiles(ui.Gap, r.editCommand().Button("setUp"), playOn), more)
	} else {
		list := moveList{record: r.review.Record(), current: r.review.At(), remark: r.remark, choose: r.goTo}
		tools := ui.Tiles(ui.Gap, r.mistakeCommand().Button("slip"), r.bestCommand().Button("hint"), r.board.DemoCommand(r.review.Line()).Button("why"))
		// In a narrow window the graph stands by the board, so that both are in view.
		graph, teach := r.graph(l), r.teachCommand()
		page = l.page(header, ui.If(!l.wide, graph), table, status, r.stepper(), r.findings(ui.If(l.wide, graph)),
			r.moveCard(l, r.players(), list), ui.Column(ui.Gap, tools, ui.If(!teach.Disabled, teach.Button("lesson")), playOn), more)
	}
	return withKeysOf(r.board, page)
}

// players returns who played, if the record says.
func (r *Review) players() string {
	name := func(tag string) string {
		const longest = 20
		letters := []rune(r.review.Record().Tag(tag))
		if len(letters) > longest {
			return string(letters[:longest]) + "…"
		}
		return string(letters)
	}
	names := []string{name("White"), name("Black")}
	if slices.Contains(names, "") || slices.Contains(names, "?") {
		return ""
	}
	return names[0] + " – " + names[1]
}

// goTo shows position n. The graph tells a screen reader of that itself while it
// has the focus, so only other ways there announce it.
func (r *Review) goTo(n int) {
	r.show(n)
	r.Announce(r.status().spoken())
}

func (r *Review) show(n int) {
	before := r.review.At()
	r.review.GoTo(n)
	if r.userMoved = true; r.review.At() == before+1 {
		r.Play(board.SoundOf(r.review.Record().Moves[before]))
	}
}

func (r *Review) steps() []ui.Command {
	at, last := r.review.At(), r.review.Len()
	step := func(name string, to int, keys ...input.Key) ui.Command {
		return ui.Command{Name: name, Keys: keys, Repeats: true, Disabled: to == at || to < 0 || to > last, Do: func() { r.goTo(to) }}
	}
	return []ui.Command{
		step(r.T("morris.review.first"), 0, input.Home, input.RT(input.PadLeft)),
		step(r.T("morris.review.previous"), at-1, ",", input.PadX),
		step(r.T("morris.review.next"), at+1, ".", input.PadY),
		step(r.T("morris.review.last"), last, input.End, input.RT(input.PadRight)),
	}
}

func (r *Review) stepper() *ui.Widget {
	var row []*ui.Widget
	icons := []ui.Icon{ui.IconFirst, ui.IconBack, ui.IconForward, ui.IconLast}
	for i, step := range r.steps() {
		row = append(row, step.Button([]string{"first", "previous", "next", "last"}[i]).Icon(icons[i]))
	}
	return ui.Tiles(ui.Gap, row...)
}

// Commands returns the screen's keys.
func (r *Review) Commands() []ui.Command {
	own := []ui.Command{r.mistakeCommand(), r.bestCommand(), r.board.DemoCommand(r.review.Line()), r.teachCommand(), r.MoreMenu(r.menu)}
	return r.board.Commands(slices.Concat(r.steps(), own, scene.CommandsOf(r.menu()...))...)
}

func (r *Review) menu() []scene.Group {
	position := func() morris.Position { return r.review.Position(r.review.At()) }
	return []scene.Group{{Items: []ui.Command{r.playOnCommand(), r.editCommand()}}, r.fileGroup(r.review.Record, position), r.generalGroup()}
}

func (r *Review) mistakeCommand() ui.Command {
	n, ok := r.review.NextMistake()
	return ui.Command{Name: r.T("morris.review.nextMistake"), Keys: ui.Keys("n", input.RT(input.PadY)), Disabled: !ok, Do: func() { r.goTo(n) }}
}

// teachCommand leads to the lesson on the mistake that is shown, or else on the
// move that lost the game.
func (r *Review) teachCommand() ui.Command {
	verdict, _ := r.review.Verdict(r.review.At())
	if n, ok := r.review.Decisive(); ok && verdict.Grade == ai.OK {
		verdict, _ = r.review.Verdict(n)
	}
	c := ui.Command{Name: r.T("learn.toLesson"), Disabled: true}
	if mistake, ok := exercise.MistakeOf(verdict.Why, verdict.Better); ok {
		c = r.Teach(mistake)
	}
	c.Keys = ui.Keys("i", input.RT(input.PadSelect))
	return c
}

func (r *Review) bestCommand() ui.Command {
	return ui.Command{Name: r.T("morris.review.best"), Keys: ui.Keys("h", input.RT(input.PadA)), Disabled: !r.review.CanPlayOn(), Do: func() {
		r.userMoved = true
		r.review.AskHint()
	}}
}

func (r *Review) playOnCommand() ui.Command {
	return ui.Command{Name: r.T("morris.do.playOn"), Keys: ui.Keys("o", input.RT(input.PadX)), Disabled: !r.review.CanPlayOn(), Do: func() {
		r.playOn(r.review.SoFar())
	}}
}

func (r *Review) editCommand() ui.Command {
	return r.setUpCommand(func() {
		position := r.review.Position(r.review.At())
		if r.review.Len() == 0 {
			r.Back()
		}
		r.Go(route.MorrisSetUp{Position: position})
	})
}

// standingCard is for a position with no game: who stands better, and the hands.
func (r *Review) standingCard() *ui.Widget {
	p := r.review.Position(0)
	hands := r.T("morris.review.hands", i18n.Args{"white": p.Hand(morris.White), "black": p.Hand(morris.Black)})
	return ui.Column(2, ui.Body(r.standing()), ui.Note(hands)).Card().Readable("standing")
}
