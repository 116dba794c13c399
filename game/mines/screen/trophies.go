package screen

// IsSober is part of shell.Sober: the classic skin has no confetti.
func (s *Scene) IsSober() bool { return s.classic() }
