package wordlist

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// bare returns a letter without its accents.
func bare(r rune) rune {
	if r >= utf8.RuneSelf {
		r, _ = utf8.DecodeRuneInString(norm.NFD.String(string(r)))
	}
	return r
}

// isFirst reports whether the letter at an index is the first of its kind in a word.
func isFirst(word string, i int, r rune) bool { return !strings.ContainsRune(word[:i], r) }
