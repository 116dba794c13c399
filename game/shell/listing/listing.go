// Package listing is what the games' Records pages are made of: long lists that
// are read a page at a time, their tables and filters, and plots.
package listing

import (
	"context"

	"minemill/game/internal/records"
	"minemill/game/internal/records/sqlite"
	"minemill/game/internal/store"
	"minemill/game/play/job"
)

// PageLen is how many games are read at a time.
const PageLen = 60

// A Listing is a list of games of any length, of which only the pages that are
// looked at are read.
type Listing[T any] struct {
	count   int
	fetch   Fetch[T]
	pages   map[int][]T
	earlier map[int][]T // of the same list before the records changed, to show meanwhile
	wanted  map[int]bool
	reading job.Job[listPage[T]]
}

// Fetch reads the page of games that starts at from.
type Fetch[T any] func(ctx context.Context, r sqlite.Reader, from int) ([]T, error)

type listPage[T any] struct {
	number int
	games  []T
}

// New returns a listing with its first page read.
func New[T any](ctx context.Context, r sqlite.Reader, count int, fetch Fetch[T]) (*Listing[T], error) {
	first, err := fetch(ctx, r, 0)
	return &Listing[T]{count: count, fetch: fetch, pages: map[int][]T{0: first}, wanted: map[int]bool{}}, err
}

// at returns a game if it has been read, and else asks for its page.
func (l *Listing[T]) at(i int) (game T, ok bool) {
	games, read := l.pages[i/PageLen]
	if !read {
		l.wanted[i/PageLen], games = true, l.earlier[i/PageLen]
	}
	// The next page is asked for before it is reached.
	if ahead := min(i+PageLen/3, l.count-1) / PageLen; l.pages[ahead] == nil {
		l.wanted[ahead] = true
	}
	if i%PageLen >= len(games) {
		return game, false
	}
	return games[i%PageLen], true
}

// update takes in a page that has been read, and starts on one that is wanted.
// Whatever is still in view then asks again.
func (l *Listing[T]) update(from *store.Store) (changed bool) {
	// A page that cannot be read stays blank, and the store tells why.
	if l.reading.Poll(func(p listPage[T], _ error) { l.pages[p.number] = append([]T{}, p.games...) }) {
		clear(l.wanted)
		return true
	}
	for number := range l.wanted {
		if _, read := l.pages[number]; !read && !l.reading.Running() {
			l.reading.Start(Query(from, func(ctx context.Context, r sqlite.Reader) (listPage[T], error) {
				games, err := l.fetch(ctx, r, number*PageLen)
				return listPage[T]{number, games}, err
			}))
		}
	}
	return false
}

// Shown is a Listing, with the question that it answers.
type Shown[Q comparable, T any] struct {
	Query   Q
	Shelves records.Shelves
	Games   *Listing[T] // nil if nothing is stored
	serial  int         // counts the questions, so that a new one starts at the top
	Known   bool        // an answer has come
	failed  bool
}

// Replace takes in a new answer.
func (s *Shown[Q, T]) Replace(next Shown[Q, T], err error) {
	s.Close()
	next.Known, next.failed, next.serial = true, err != nil, s.serial
	if err != nil {
		next.Games = nil
	}
	if next.Query != s.Query {
		next.serial++
	} else if s.Games != nil && next.Games != nil {
		next.Games.earlier = s.Games.pages
	}
	*s = next
}

// Count returns the length of the list.
func (s *Shown[Q, T]) Count() int {
	if s.Games == nil {
		return 0
	}
	return s.Games.count
}

// Update reads the pages that are looked at, and reports whether one has come.
func (s *Shown[Q, T]) Update(from *store.Store) bool { return s.Games != nil && s.Games.update(from) }

// Close stops the reading.
func (s *Shown[Q, T]) Close() {
	if s.Games != nil {
		s.Games.reading.Cancel()
	}
}

// Query makes a job's work of a question to the records. With nothing stored, the
// answer is the zero value.
func Query[T any](from *store.Store, ask func(context.Context, sqlite.Reader) (T, error)) func(context.Context) (T, error) {
	return func(ctx context.Context) (answer T, err error) {
		err = from.Read(ctx, func(r sqlite.Reader) (err error) {
			answer, err = ask(ctx, r)
			return err
		})
		return answer, err
	}
}
