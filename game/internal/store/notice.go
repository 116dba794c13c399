package store

import (
	"fmt"
	"slices"

	"minemill/game/internal/records/sqlite"
	"minemill/game/settings"
)

// A Notice is something about the stored files that the player must be told.
type Notice struct {
	Kind NoticeKind
	Path string // the file that it concerns
	Key  string // for BadSetting, the key's name in the file
	Line int    // for BadSetting, from 1
	Err  error  // for NotSaving and Unreadable, the cause, in English
}

// NoticeKind says what happened.
type NoticeKind int

// The kinds of notice.
const (
	// SetAside says that a damaged file was renamed. Path is its new name.
	SetAside NoticeKind = iota + 1
	// Restored says that the records were restored from the backup.
	Restored
	// NewerVersion says that a later release wrote the file. It stays
	// untouched, so what belongs in it lasts only until the window closes.
	NewerVersion
	// NotSaving says that changes cannot be written. They are kept in memory,
	// and tried again every few seconds.
	NotSaving
	// SavingAgain follows NotSaving once everything is on disk.
	SavingAgain
	// BadSetting says that a line of the settings could not be read, so that
	// its default is used.
	BadSetting
	// Unreadable is NotSaving for records that cannot even be read, though they
	// are not damaged. They stay untouched.
	Unreadable
)

// String gives the notice in English, for the command line.
func (n Notice) String() string {
	switch n.Kind {
	case SetAside:
		return "a damaged file was set aside as " + n.Path
	case Restored:
		return "the records were restored from " + n.Path
	case NewerVersion:
		return fmt.Sprintf("%s: %v", n.Path, sqlite.ErrNewer)
	case NotSaving, Unreadable:
		return fmt.Sprintf("not saving: %v", n.Err)
	case SavingAgain:
		return "saving again"
	case BadSetting:
		return fmt.Sprintf("%s: line %d: %q could not be read; using its default", n.Path, n.Line, n.Key)
	}
	return fmt.Sprintf("notice %d", n.Kind)
}

// MessageID names the message that gives the notice in the player's language.
// Its arguments are path, key and line.
func (n Notice) MessageID() string {
	return [...]string{
		SetAside: "store.setAside", Restored: "store.restored", NewerVersion: "store.newerVersion", NotSaving: "store.notSaving",
		SavingAgain: "store.savingAgain", BadSetting: "store.badSetting", Unreadable: "store.unreadable",
	}[n.Kind]
}

// TakeNotices returns the notices that have come since it was last called.
func (s *Store) TakeNotices() (notices []Notice) {
	defer s.lock()()
	notices, s.notices = s.notices, nil
	return notices
}

func (s *Store) tell(n Notice) {
	defer s.lock()()
	if n.Kind == NewerVersion {
		if slices.Contains(s.newer, n.Path) {
			return
		}
		s.newer = append(s.newer, n.Path)
	}
	s.notices = append(s.notices, n)
	s.revision.Add(1)
}

// mostBadSettings keeps a file full of faults from filling the window with notices.
const mostBadSettings = 3

func (s *Store) tellOfSettings(report settings.Report) {
	if report.SetAside != "" {
		s.tell(Notice{Kind: SetAside, Path: report.SetAside})
	}
	if report.Newer {
		s.tell(Notice{Kind: NewerVersion, Path: s.dirs.settings()})
	}
	for _, bad := range report.Bad[:min(len(report.Bad), mostBadSettings)] {
		s.tell(Notice{Kind: BadSetting, Path: s.dirs.settings(), Key: bad.Key, Line: bad.Line})
	}
}
