package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/testenv"
)

const module = "github.com/parlor/parlor/"

// Imports point one way, and the lower layers neither draw, read a clock nor
// touch a file.
func TestImportsPointOneWay(t *testing.T) {
	outside := []string{"github.com/hajimehoshi/", "github.com/ebitengine/", "os", "io/fs", "io/ioutil", "net", "syscall", "time"}
	helpers := []string{"internal/options", "internal/textfile"}
	for folder, allowed := range map[string][]string{
		"internal/options":  helpers,
		"internal/textfile": nil,
		"rules":             append([]string{"rules", "internal/lexicon", "internal/languages"}, helpers...),
		"ai":                append([]string{"rules", "ai", "internal/bgnet", "internal/lexicon", "internal/languages"}, helpers...),
		"internal/lexicon":  append([]string{"internal/lexicon"}, helpers...),
		"internal/bgnet":    {"rules"},
		"internal/coach":    {"rules", "ai"},
		"internal/lesson":   {"rules"},
		"internal/match":    append([]string{"rules", "ai", "internal/coach"}, helpers...),
	} {
		files := 0
		testenv.OK(t, filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			files++
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly)
			if err != nil {
				return err
			}
			for _, spec := range file.Imports {
				name, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), module)
				within := func(prefix string) bool { return strings.HasPrefix(name+"/", strings.TrimSuffix(prefix, "/")+"/") }
				if ours && !slices.ContainsFunc(allowed, within) || !ours && slices.ContainsFunc(outside, within) {
					t.Errorf("%s imports %s", path, name)
				}
			}
			return nil
		}))
		testenv.Equal(t, folder+" has source", files > 0, true)
	}
}
