package store

import "minemill/game/internal/settings"

// Settings returns the settings.
func (s *Store) Settings() settings.Settings {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.settings
}

// SetSettings replaces the settings, with each number held to its range.
func (s *Store) SetSettings(settings settings.Settings) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if settings = settings.Clamped(); settings != s.settings {
		s.settings = settings
		s.changed()
	}
}
