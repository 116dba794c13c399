package access

import "strings"

// plainText makes s fit for D-Bus and for C strings, which take neither a NUL
// nor broken UTF-8. Either can reach a label from a file or its name. A raised
// dot between items becomes a comma, as a voice names it or runs on past it.
func plainText(s string) string {
	s = strings.ReplaceAll(strings.ToValidUTF8(s, "\uFFFD"), "\x00", " ")
	return strings.ReplaceAll(s, " · ", ", ")
}
