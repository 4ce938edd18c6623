package main

import (
	"cmp"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	definitionsFolder = "internal/games/tilez/definitions/data"
	// mostSenses of each part of speech are kept. WordNet has the commonest first.
	mostSenses = 2
)

var wordNet = source{
	name: "wordnet-base", version: "1:3.0-37", debian: true, notices: []string{"usr/share/doc/wordnet-base/copyright"},
	credit: "Parlor has some of its definitions, without their examples. It has none of Debian's packaging files.",
}

// WordNet marks few of the senses that do not suit a family's table, so they are found by their wording.
var (
	slur   = regexp.MustCompile(`(?i)\bslur\)|(offensive|derogatory|disparaging|insulting)( slang)? (term|name|word)s?\b|\((sometimes )?(offensive|derogatory)`)
	coarse = regexp.MustCompile(`^(obscene (term|word)s? for|vulgar slang|slang (term )?for (sex|a woman)|have sexual intercourse with$)`)
	seamy  = regexp.MustCompile(`(attractive|ugly|unpleasant|immoral|dirty|tempered|malicious|spiteful|seductive|domineering|\(young\)).* (woman|women|girl)\b|` +
		`woman who (engages in sex|is considered)|\ba prostitute|effeminate (man|in)|subnormal intelligence|^street names? for`)
)

// suits reports whether a sense is kept. An insult or a drug's street name is kept where it is what
// the word chiefly means, as for FRUMP, and not where it borrows an everyday word, such as DOG.
func suits(meaning string, chief bool) bool {
	return !slur.MatchString(meaning) && !coarse.MatchString(meaning) && (chief || !seamy.MatchString(meaning))
}

// saveDefinitions writes the file that internal/games/tilez/definitions reads.
func saveDefinitions(s *shelf) error {
	english, err := saved("english")
	if err != nil {
		return err
	}
	playable := func(word string) bool {
		letters, spelt := english.Alphabet().Spell(nil, word)
		_, known := english.Level(letters)
		return spelt && known
	}
	type entry struct{ word, part, meaning string }
	var entries []entry
	for _, p := range []struct{ file, letter string }{{"noun", "n"}, {"verb", "v"}, {"adj", "a"}, {"adv", "r"}} {
		read := func(name string) string { return s.read(wordNet, "usr/share/wordnet/"+name) }
		synsets := readSynsets(read("data." + p.file))
		for line := range strings.Lines(read("index." + p.file)) {
			fields := strings.Fields(line)
			if strings.HasPrefix(line, " ") || !playable(fields[0]) {
				continue
			}
			count, _ := strconv.Atoi(fields[2])
			kept := 0
			for _, offset := range fields[len(fields)-count:] {
				// The index has names and abbreviations in small letters too, but a synset does not.
				if set := synsets[offset]; kept < mostSenses && slices.Contains(set.words, fields[0]) && suits(set.meaning, kept == 0) {
					entries, kept = append(entries, entry{strings.ToUpper(fields[0]), p.letter, set.meaning}), kept+1
				}
			}
		}
		for line := range strings.Lines(read(p.file + ".exc")) {
			fields := strings.Fields(line)
			for _, headword := range fields[1:] {
				if playable(fields[0]) && playable(headword) {
					entries = append(entries, entry{strings.ToUpper(fields[0]), p.letter, "=" + strings.ToUpper(headword)})
				}
			}
		}
	}
	notice := s.notice(wordNet)
	if s.err != nil {
		return s.err
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return strings.Compare(a.word, b.word) })
	var text []byte
	for _, e := range entries {
		text = fmt.Appendf(text, "%s\t%s\t%s\n", e.word, e.part, e.meaning)
	}
	packed, err := pack(text)
	log.Printf("definitions: %d lines in %d bytes", len(entries), len(packed))
	return cmp.Or(err,
		os.WriteFile(filepath.Join(definitionsFolder, "english.definitions"), packed, 0o644),
		os.WriteFile(filepath.Join(definitionsFolder, "wordnet.LICENSE"), []byte(notice), 0o644))
}

// A synset is some words that share a meaning.
type synset struct {
	words   []string
	meaning string
}

// readSynsets reads a data file, as wndb(5WN) describes it, by the synsets' offsets.
func readSynsets(data string) map[string]synset {
	all := map[string]synset{}
	for line := range strings.Lines(data) {
		head, gloss, ok := strings.Cut(line, " | ")
		if !ok {
			continue // the licence
		}
		fields := strings.Fields(head)
		meaning, _, _ := strings.Cut(gloss, `"`) // examples follow in quotes
		set := synset{meaning: strings.TrimRight(strings.TrimSuffix(strings.TrimRight(meaning, " ;:,(\n"), "e.g."), " ;:,(")}
		count, _ := strconv.ParseInt(fields[3], 16, 0)
		for i := range int(count) {
			word, _, _ := strings.Cut(fields[4+2*i], "(") // an adjective may say where it stands
			set.words = append(set.words, word)
		}
		if set.meaning != "" {
			all[fields[0]] = set
		}
	}
	return all
}
