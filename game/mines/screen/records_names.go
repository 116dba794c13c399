package screen

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"minemill/game/mines/history"
	"minemill/game/play"
	"minemill/game/shell"
	"minemill/game/ui"
)

// longestPlayerName is the most letters that can be typed for a name.
const longestPlayerName = 60

// Ask asks once which of the names that have been imported are the player's.
func (p *recordsPage) Ask() bool {
	players := p.env.History.Players()
	if !slices.ContainsFunc(players, func(player history.Player) bool { return !player.Asked() }) {
		return false
	}
	p.showNames(slices.DeleteFunc(slices.Clone(players), history.Player.Asked))
	return true
}

// namesDialog is where the player claims names, and corrects them.
type namesDialog struct {
	page    *recordsPage
	players []history.Player // as they are being edited
	search  string
}

func (p *recordsPage) showNames(players []history.Player) {
	e, d := p.env, &namesDialog{page: p, players: slices.Clone(players)}
	e.OpenDialog(
		shell.Dialog{Title: e.T("records.namesTitle"), Text: e.T("records.namesText"), Width: 560, View: d.view, Dismissed: d.keep},
	)
}

// keep saves the answers, however the dialog was closed, so that it never asks again.
func (d *namesDialog) keep() {
	p := d.page
	before := p.env.History.Claims()
	for _, player := range d.players {
		if before[player.Name] == player.Claim && player.Asked() {
			continue
		}
		p.env.History.Claim(player.Claim)
		if player.Mine && !before[player.Name].Mine {
			p.query.Whose = history.Mine
		}
	}
}

// listed returns the players whose names fit the search.
func (d *namesDialog) listed() (players []*history.Player) {
	fits := play.Containing(strings.TrimSpace(d.search))
	for i := range d.players {
		if fits(d.players[i].Shown()) {
			players = append(players, &d.players[i])
		}
	}
	return players
}

func (d *namesDialog) view() *ui.Widget {
	const rowHeight, rowsShown = 48, 4
	e, listed := d.page.env, d.listed()
	many := len(d.players) > rowsShown
	list := ui.List("names", e.T("records.namesTitle"), len(listed), rowHeight, func(i int) *ui.Widget { return d.row(i, listed[i]) })
	claimAll := ui.Button("all", e.T("records.claimListed"), func() {
		for _, player := range listed {
			player.Mine = true
		}
		e.Announce(e.N("records.claimed", len(listed)))
	})
	return ui.Column(ui.Gap,
		ui.If(many, e.Field("find", e.T("records.findName"), d.search, longestPlayerName, func(text string) { d.search = text })),
		list.MinHeight(rowHeight*float64(min(len(d.players), rowsShown))),
		ui.Tiles(ui.Gap, ui.If(len(d.players) > 1, claimAll), ui.Button("done", e.T("records.namesDone"), e.Closing(d.keep)).Primary()))
}

func (d *namesDialog) row(i int, player *history.Player) *ui.Widget {
	e := d.page.env
	name := cmp.Or(player.Shown(), e.T("records.noName"))
	mine := ui.Switch("mine/"+strconv.Itoa(i), name+" ("+e.Whole(player.Games)+")", player.Mine, func(on bool) { player.Mine = on })
	correct := ui.Button("correct/"+strconv.Itoa(i), e.T("records.correct"), func() { d.correct(player) }).Describe(name)
	return ui.Fit(ui.Row(ui.Gap, mine.Rest(), correct), ui.Column(0, mine, correct)).Pad(2, 2)
}

func (d *namesDialog) correct(player *history.Player) {
	e, name := d.page.env, player.Shown()
	e.OpenDialog(shell.Dialog{Title: e.T("records.correctTitle"), Focus: "name", View: func() *ui.Widget {
		use := e.Closing(func() { player.Corrected = strings.TrimSpace(name) })
		return ui.Column(
			ui.Gap,
			e.Field("name", e.T("records.name"), name, longestPlayerName, func(text string) { name = text }),
			ui.Tiles(
				ui.Gap,
				e.CancelButton(),
				ui.Button("use", e.T("records.namesDone"), use).Primary(),
			),
		)
	}})
}
