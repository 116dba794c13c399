package play

import (
	"encoding/json"
	"errors"
	"maps"
	"time"

	"minemill/game/store"
)

const dailyKind store.Kind = "daily"

func dailyTable() store.Table {
	return store.Table{Kind: dailyKind, NewBrief: func() store.Brief { return new(dailyEvent) }, Erasable: true, Check: checkDaily}
}

// A dailyEvent is the solving of a daily puzzle, or a hint at it. Each has its own
// id, so that those of two computers are merged by being put together.
type dailyEvent struct {
	ID     store.ID  `json:"id"`
	Ended  time.Time `json:"ended"`
	Game   string    `json:"game"`
	Date   Date      `json:"date"`
	Solved bool      `json:"solved,omitempty"`
	Late   bool      `json:"late,omitempty"` // the puzzle was opened after its day
	Helped bool      `json:"helped,omitempty"`
}

func (e *dailyEvent) Identity() (store.ID, time.Time) { return e.ID, e.Ended }

func checkDaily(entry store.Entry) (store.Entry, error) {
	var event dailyEvent
	if err := json.Unmarshal(entry.Brief, &event); err != nil {
		return entry, err
	}
	if event.Game == "" || event.Date == "" {
		return entry, errors.New("it does not say which daily puzzle it is")
	}
	return store.NewEntry(dailyKind, &event), nil
}

// with returns the day after an event. The first solving stands, unless it was late
// and another computer, or the same one further west, has one on the day.
func (d Day) with(e *dailyEvent) Day {
	switch {
	case d.OnTheDay:
		return d
	case d.Solved && (e.Late || !e.Solved):
		return d
	}
	return Day{Solved: e.Solved, OnTheDay: e.Solved && !e.Late, Helped: d.Helped || e.Helped}
}

// dailyDays is how the daily puzzles have gone: by game, and then by date.
type dailyDays map[string]map[Date]Day

func sumUpDailies(events []*dailyEvent) dailyDays {
	days := dailyDays{}
	for _, e := range events {
		if days[e.Game] == nil {
			days[e.Game] = map[Date]Day{}
		}
		days[e.Game][e.Date] = days[e.Game][e.Date].with(e)
	}
	return days
}

// DailyPuzzles is the progress in one game's daily puzzles.
type DailyPuzzles struct {
	progress *Progress
	game     string
}

// DailyPuzzles returns those of the game with an id.
func (p *Progress) DailyPuzzles(game string) DailyPuzzles { return DailyPuzzles{p, game} }

// On returns how the puzzle of a date has gone.
func (p DailyPuzzles) On(date Date) Day { return p.Diary().On(date) }

// Diary returns the days as they stand.
func (p DailyPuzzles) Diary() Diary {
	days := p.progress.dailies.Get()[p.game]
	return Diary{On: func(date Date) Day { return days[date] }, Dates: maps.Keys(days)}
}

// NoteHint marks a puzzle as helped, also if it is left now and solved later.
func (p DailyPuzzles) NoteHint(date Date, now time.Time) {
	p.add(dailyEvent{Date: date, Helped: true}, now)
}

// Solve notes that a puzzle is solved, and reports whether that is news and not
// practice. One that was opened on its day counts for it, even if one midnight has passed.
func (p DailyPuzzles) Solve(date, opened Date, now time.Time) (counted bool) {
	late := date < opened || date.Lapsed(now)
	return p.add(dailyEvent{Date: date, Solved: true, Late: late, Helped: p.On(date).Helped}, now)
}

// add stores an event, unless it changes nothing.
func (p DailyPuzzles) add(e dailyEvent, now time.Time) (added bool) {
	before := p.On(e.Date)
	if before.with(&e) == before {
		return false
	}
	e.ID = store.NewID()
	e.Ended = store.Time(now)
	e.Game = p.game
	p.progress.store.Add(store.NewEntry(dailyKind, &e))
	return true
}
