package screen

import (
	"slices"
	"strconv"
	"strings"

	"minemill/game/mines/history"
	"minemill/game/shell"
	"minemill/game/shell/listing"
	"minemill/game/ui"
	"minemill/i18n"
	"minemill/minesweeper"
)

// filters returns the controls that pick the games of both the sums and the list.
func (p *recordsPage) filters(wide bool) *ui.Widget {
	e, q := p.env, &p.query
	kind := listing.Picker(e.Env, "kind", e.T("mines.boardKind"), q.Board.Kind, listing.Setting(p.Load, &q.Board.Kind), p.kinds()...)
	more := listing.FilterButton(e.Env, p.filterControls)
	chosen := p.chosenFilters()
	said := ui.If(chosen != "", ui.Note(chosen).Readable("active"))
	if wide {
		return ui.Flow(ui.Gap, p.sizeChoice().MinWidth(380), kind, more, ui.Column(0, ui.Spacer(), said, ui.Spacer()))
	}
	size := listing.Picker(e.Env, "size", e.T("records.size"), q.Board.Size, p.chooseSize, p.sizes()...)
	return ui.Column(4, ui.Flow(ui.Gap, size, kind, more), said)
}

func (p *recordsPage) kinds() (options []ui.Option[minesweeper.BoardKind]) {
	for _, kind := range minesweeper.BoardKinds() {
		options = append(options, shell.Option(kind, kindName(p.env, kind)))
	}
	return options
}

func (p *recordsPage) owners() []ui.Option[history.Whose] {
	return []ui.Option[history.Whose]{
		shell.Option(history.Mine, p.env.T("records.mine")),
		shell.Option(history.Here, p.env.T("records.here")),
		shell.Option(history.Others, p.env.T("records.others")),
	}
}

func (p *recordsPage) filterControls() []*ui.Widget {
	const longestName = 40
	e, q := p.env, &p.query
	anyImported := len(e.History.Players()) > 0
	return []*ui.Widget{
		ui.If(anyImported, listing.Picker(e.Env, "whose", e.T("records.whose"), q.Whose, listing.Setting(p.Load, &q.Whose), p.owners()...)),
		ui.If(q.Whose == history.Others, e.Field("player", e.T("records.findName"), q.Name, longestName, listing.Setting(p.Load, &q.Name))),
		listing.Picker(e.Env, "period", e.T("records.date"), q.period, listing.Setting(p.Load, &q.period), listing.Periods(e.Env)...),
		ui.Tiles(ui.Gap, p.threeBVField("leastBV", "records.leastBV", &q.LeastBV), p.threeBVField("mostBV", "records.mostBV", &q.MostBV)),
		ui.Switch("noFlags", e.T("records.noFlags"), q.NoFlags, listing.Setting(p.Load, &q.NoFlags)),
		ui.Switch("byDate", e.T("records.plotByDate"), q.byDate, listing.Setting(p.Load, &q.byDate)),
	}
}

// threeBVField takes digits alone, and is empty for no limit.
func (p *recordsPage) threeBVField(id, label string, limit *int) *ui.Widget {
	const digits = 4
	return p.env.Field(id, p.env.T(label), listing.When(*limit > 0, strconv.Itoa(*limit)), digits, func(text string) {
		n, err := strconv.Atoi("0" + strings.TrimSpace(text))
		if err == nil {
			listing.Setting(p.Load, limit)(n)
		}
	})
}

// chosenFilters words the choices that only the dialog shows.
func (p *recordsPage) chosenFilters() string {
	e, q := p.env, p.query
	return listing.Dotted(
		listing.When(q.Whose != history.Mine, listing.LabelOf(q.Whose, p.owners())),
		listing.When(q.Whose == history.Others, q.Name),
		listing.When(q.period > 0, listing.LabelOf(q.period, listing.Periods(e.Env))),
		listing.When(q.LeastBV > 0, e.T("records.fromBV", i18n.Args{"n": q.LeastBV})),
		listing.When(q.MostBV > 0, e.T("records.toBV", i18n.Args{"n": q.MostBV})),
		listing.When(q.NoFlags, e.T("records.noFlags")))
}

// sizes returns the three usual sizes, and then every other that has been played.
func (p *recordsPage) sizes() (options []ui.Option[minesweeper.Size]) {
	sizes := []minesweeper.Size{minesweeper.Beginner(), minesweeper.Intermediate(), minesweeper.Expert()}
	for _, board := range append(p.env.History.BoardsWithGames(), p.query.Board) {
		if !slices.Contains(sizes, board.Size) {
			sizes = append(sizes, board.Size)
		}
	}
	for _, size := range sizes {
		options = append(options, shell.Option(size, sizeName(p.env, size)))
	}
	return options
}

// sizeChoice has room for one more size than the usual three. Several are behind a menu.
func (p *recordsPage) sizeChoice() *ui.Widget {
	const usual = 3
	e, chosen, all := p.env, p.query.Board.Size, p.sizes()
	if len(all) <= usual+1 {
		return ui.Choice("size", e.T("records.size"), chosen, p.chooseSize, all...)
	}
	other := shell.Option(minesweeper.Size{}, e.T("records.otherSize"))
	if i := slices.IndexFunc(all, func(o ui.Option[minesweeper.Size]) bool { return o.Value == chosen }); i >= usual {
		other = all[i]
	}
	return ui.Choice("size", e.T("records.size"), chosen, func(size minesweeper.Size) {
		if size == other.Value {
			listing.OpenOptions(e.Env, "size/"+strconv.Itoa(usual), e.T("records.size"), p.chooseSize, all[usual:])
		} else {
			p.chooseSize(size)
		}
	}, append(all[:usual:usual], other)...)
}

// chooseSize also changes the kind of board, if the size has been played only with another.
func (p *recordsPage) chooseSize(size minesweeper.Size) {
	board, played := history.Board{Size: size, Kind: p.query.Board.Kind}, p.env.History.BoardsWithGames()
	ofSize := slices.IndexFunc(played, func(b history.Board) bool { return b.Size == size })
	if ofSize >= 0 && !slices.Contains(played, board) {
		board = played[ofSize]
	}
	listing.Setting(p.Load, &p.query.Board)(board)
}
