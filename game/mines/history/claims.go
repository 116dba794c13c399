package history

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"minemill/game/store"
)

const claimKind store.Kind = "name"

// A Claim is what the player has said of a name in imported replays.
type Claim struct {
	Name      string    `json:"name"`  // as the files have it; empty for those with none
	Ended     time.Time `json:"ended"` // when the player said so
	Mine      bool      `json:"mine,omitempty"`
	Corrected string    `json:"corrected,omitempty"`
}

// Identity is part of store.Brief.
func (c *Claim) Identity() (store.ID, time.Time) {
	return "name:" + store.ContentID([]byte(c.Name)), c.Ended
}

// Shown returns the name as it is to be shown.
func (c Claim) Shown() string { return cmp.Or(c.Corrected, c.Name) }

func claimsTable() store.Table {
	return store.Table{Kind: claimKind, NewBrief: func() store.Brief { return new(Claim) }, Erasable: true, Merge: laterClaim}
}

func laterClaim(kept, met store.Entry) store.Entry {
	var a, b Claim
	if json.Unmarshal(kept.Brief, &a) != nil || json.Unmarshal(met.Brief, &b) != nil {
		return kept
	}
	if cmp.Or(a.Ended.Compare(b.Ended), bytes.Compare(kept.Brief, met.Brief)) < 0 {
		return met
	}
	return kept
}

// Claims is all that the player has said of names, by name.
type Claims map[string]Claim

func claimsIn(s *store.Store) Claims {
	claims := Claims{}
	for _, c := range store.Briefs[*Claim](s, claimKind) {
		claims[c.Name] = *c
	}
	return claims
}

// IsMine reports whether a game was played here, or under a name that is the player's.
func (c Claims) IsMine(r *Record) bool { return !r.Imported || c[r.Player].Mine }

// NameOf returns the name that a game goes by.
func (c Claims) NameOf(r *Record) string { return cmp.Or(c[r.Player].Corrected, r.Player) }

// A Player is a name in the imported games.
type Player struct {
	Claim
	Games int
}

// Asked reports whether the player has said whose the name is.
func (p Player) Asked() bool { return !p.Ended.IsZero() }

func playersOf(records []*Record, claims Claims) []Player {
	games := map[string]int{}
	for _, r := range records {
		if r.Imported {
			games[r.Player]++
		}
	}
	var players []Player
	for _, name := range slices.Sorted(maps.Keys(games)) {
		claim := claims[name]
		claim.Name = name
		players = append(players, Player{claim, games[name]})
	}
	slices.SortStableFunc(players, func(a, b Player) int { return b.Games - a.Games })
	return players
}

// Claims returns what the player has said of names. The caller must not change it.
func (h *History) Claims() Claims { return h.sums.Get().claims }

// Players returns the names in the imported games, the most frequent first. The caller
// must not change them.
func (h *History) Players() []Player { return h.sums.Get().players }

// Claim keeps what the player says of a name, in the place of what was said before.
func (h *History) Claim(c Claim) {
	// The later word wins, also within a millisecond, or after the clock was set back.
	c.Ended = slices.MaxFunc([]time.Time{store.Now(), c.Ended.Add(time.Millisecond)}, time.Time.Compare)
	h.store.Add(store.NewEntry(claimKind, &c))
}
