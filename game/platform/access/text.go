package access

import "strings"

// validText makes s fit for D-Bus and for C strings, which take neither a NUL
// nor broken UTF-8. Either can reach a label from a file or its name.
func validText(s string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(s, "\uFFFD"), "\x00", " ")
}

// plainText is validText for the ear: a raised dot between items becomes a
// comma, as a voice names it or runs on past it.
func plainText(s string) string { return strings.ReplaceAll(validText(s), " · ", ", ") }
