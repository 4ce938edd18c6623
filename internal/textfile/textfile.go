// Package textfile reads text as people and their editors save it, and shows
// other people's text without letting it act on a terminal.
package textfile

import (
	"bytes"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
)

var lineEndings = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Decode returns a file's text with \n line endings and no byte order mark. It
// knows UTF-8 and UTF-16, and takes anything else for Windows-1252.
func Decode(data []byte) string {
	if enc := sniff(data); enc != nil {
		// These decoders replace what they cannot read, and never fail.
		data, _ = enc.NewDecoder().Bytes(data)
	}
	text := strings.TrimLeft(string(data), "\ufeff")
	text = strings.TrimRight(text, "\x1a") // DOS marks the end of a file so
	return lineEndings.Replace(text)
}

// sniff returns nil for UTF-8. UTF-16 with no mark is known by the zero half of
// its first character, as every format that we read starts in ASCII.
func sniff(data []byte) encoding.Encoding {
	long := len(data) >= 2
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), long && data[0] != 0 && data[1] == 0:
		return utf.UTF16(utf.LittleEndian, utf.IgnoreBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), long && data[0] == 0 && data[1] != 0:
		return utf.UTF16(utf.BigEndian, utf.IgnoreBOM)
	case utf8.Valid(data), bytes.HasPrefix(data, []byte("\ufeff")):
		return nil
	}
	return charmap.Windows1252
}

// Quote puts someone's text in a message: quoted, escaped, and cut if long.
func Quote(s string) string {
	const most = 48
	if utf8.RuneCountInString(s) > most {
		s = Cut(s, most) + "…"
	}
	return strconv.Quote(s)
}

// Cut returns the first n characters of s.
func Cut(s string, n int) string {
	for i := range s {
		if n--; n < 0 {
			return s[:i]
		}
	}
	return s
}

// OneLine turns line breaks, escapes and direction overrides into spaces, so
// that a name cannot disturb what is printed around it.
func OneLine(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return ' '
		}
		return r
	}, s)
}
