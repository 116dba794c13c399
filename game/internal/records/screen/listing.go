package screen

import (
	"context"

	"minemill/game/internal/records"
	"minemill/game/internal/records/sqlite"
	"minemill/game/internal/store"
	"minemill/game/job"
)

// pageLen is how many games are read at a time.
const pageLen = 60

// A listing is a list of games of any length, of which only the pages that are
// looked at are read.
type listing[T any] struct {
	count   int
	fetch   func(ctx context.Context, r sqlite.Reader, from int) ([]T, error)
	pages   map[int][]T
	earlier map[int][]T // of the same list before the records changed, to show meanwhile
	wanted  map[int]bool
	reading job.Job[listPage[T]]
}

type listPage[T any] struct {
	number int
	games  []T
}

// newListing returns a listing with its first page read.
func newListing[T any](ctx context.Context, r sqlite.Reader, count int, fetch func(context.Context, sqlite.Reader, int) ([]T, error)) (*listing[T], error) {
	first, err := fetch(ctx, r, 0)
	return &listing[T]{count: count, fetch: fetch, pages: map[int][]T{0: first}, wanted: map[int]bool{}}, err
}

// at returns a game if it has been read, and else asks for its page.
func (l *listing[T]) at(i int) (game T, ok bool) {
	games, read := l.pages[i/pageLen]
	if !read {
		l.wanted[i/pageLen], games = true, l.earlier[i/pageLen]
	}
	// The next page is asked for before it is reached.
	if ahead := min(i+pageLen/3, l.count-1) / pageLen; l.pages[ahead] == nil {
		l.wanted[ahead] = true
	}
	if i%pageLen >= len(games) {
		return game, false
	}
	return games[i%pageLen], true
}

// update takes in a page that has been read, and starts on one that is wanted.
// Whatever is still in view then asks again.
func (l *listing[T]) update(from *store.Store) (changed bool) {
	// A page that cannot be read stays blank, and the store tells why.
	if l.reading.Poll(func(p listPage[T], _ error) { l.pages[p.number] = append([]T{}, p.games...) }) {
		clear(l.wanted)
		return true
	}
	for number := range l.wanted {
		if _, read := l.pages[number]; !read && !l.reading.Running() {
			l.reading.Start(query(from, func(ctx context.Context, r sqlite.Reader) (listPage[T], error) {
				games, err := l.fetch(ctx, r, number*pageLen)
				return listPage[T]{number, games}, err
			}))
		}
	}
	return false
}

// A shown list is a listing, with the question that it answers.
type shown[Q comparable, T any] struct {
	query   Q
	shelves records.Shelves
	games   *listing[T] // nil if nothing is stored
	serial  int         // counts the questions, so that a new one starts at the top
	known   bool        // an answer has come
	failed  bool
}

// replace takes in a new answer.
func (s *shown[Q, T]) replace(next shown[Q, T], err error) {
	s.close()
	next.known, next.failed, next.serial = true, err != nil, s.serial
	if err != nil {
		next.games = nil
	}
	if next.query != s.query {
		next.serial++
	} else if s.games != nil && next.games != nil {
		next.games.earlier = s.games.pages
	}
	*s = next
}

func (s *shown[Q, T]) count() int {
	if s.games == nil {
		return 0
	}
	return s.games.count
}

func (s *shown[Q, T]) update(from *store.Store) bool { return s.games != nil && s.games.update(from) }

func (s *shown[Q, T]) close() {
	if s.games != nil {
		s.games.reading.Cancel()
	}
}

// query makes a job's work of a question to the records. With nothing stored, the
// answer is the zero value.
func query[T any](from *store.Store, ask func(context.Context, sqlite.Reader) (T, error)) func(context.Context) (T, error) {
	return func(ctx context.Context) (answer T, err error) {
		err = from.Read(ctx, func(r sqlite.Reader) (err error) {
			answer, err = ask(ctx, r)
			return err
		})
		return answer, err
	}
}
