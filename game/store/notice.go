package store

import (
	"fmt"
	"slices"

	"minemill/game/settings"
)

// A Notice is something about the stored files that the player must be told.
type Notice struct {
	Kind NoticeKind
	Path string // the file that it concerns
	Key  string // for BadSetting, the key's name in the file
	Line int    // for BadSetting, from 1
	Err  error  // for NotSaving and Unreadable, the cause
}

// A NoticeKind says what happened. It is the id of the message that says so,
// whose arguments are path, key and line.
type NoticeKind string

// The kinds of notice.
const (
	// SetAside says that a damaged file was renamed. Path is its new name.
	SetAside NoticeKind = "store.setAside"
	// Restored says that the records were restored from the backup.
	Restored NoticeKind = "store.restored"
	// NewerVersion says that a later release wrote the file. It stays
	// untouched, so what belongs in it lasts only until the window closes.
	NewerVersion NoticeKind = "store.newerVersion"
	// NotSaving says that changes cannot be written. They are kept in memory,
	// and tried again every few seconds.
	NotSaving NoticeKind = "store.notSaving"
	// SavingAgain follows NotSaving once everything is on disk.
	SavingAgain NoticeKind = "store.savingAgain"
	// BadSetting says that a line of the settings could not be read, so that
	// its default is used.
	BadSetting NoticeKind = "store.badSetting"
	// Unreadable is NotSaving for records that cannot even be read, though they
	// are not damaged. They stay untouched.
	Unreadable NoticeKind = "store.unreadable"
)

// CommandLine gives the notice in English. It is empty for a notice about
// saving, as a command that cannot save fails with the cause.
func (n Notice) CommandLine() string {
	switch n.Kind {
	case SetAside:
		return "a damaged file was set aside as " + n.Path
	case Restored:
		return "the records were restored from " + n.Path
	case BadSetting:
		return fmt.Sprintf("%s: line %d: %q could not be read; using its default", n.Path, n.Line, n.Key)
	}
	return ""
}

// TakeNotices returns the notices that have come since it was last called.
func (s *Store) TakeNotices() []Notice {
	s.mu.Lock()
	defer s.mu.Unlock()
	notices := s.notices
	s.notices = nil
	return notices
}

func (s *Store) tell(n Notice) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if n.Kind == NewerVersion {
		if slices.Contains(s.newerFiles, n.Path) {
			return
		}
		s.newerFiles = append(s.newerFiles, n.Path)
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
