// Package site builds the web version: static files that any host can serve.
package site

import (
	"bytes"
	"fmt"
	"image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/parlor/parlor/sprites"
)

// Build writes the site into a folder. It needs the go command, and must run
// somewhere within the repository.
func Build(out string) error {
	out, err := filepath.Abs(out)
	if err != nil {
		return err
	}
	paths, err := goCommand("", "env", "GOMOD", "GOROOT")
	if err != nil {
		return err
	}
	goMod, goRoot, _ := strings.Cut(strings.TrimSpace(paths), "\n")
	root := filepath.Dir(strings.TrimSpace(goMod))
	if err := build(root, filepath.Join(out, "parlor.wasm"), "."); err != nil {
		return err
	}
	if err := buildWorker(root, filepath.Join(out, "worker.wasm")); err != nil {
		return err
	}

	// The program downloads a language, a font or a voice when it first needs it.
	for _, set := range []struct{ from, pattern, to string }{
		{root, "web/*", "."},
		{goRoot, "lib/wasm/wasm_exec.js", "."},
		{root, "internal/languages/data/*.words", "languages"},
		{root, "internal/languages/data/*.LICENSE", "languages"},
		{root, "internal/fonts/data/scripts/*", "fonts"},
		{root, "internal/fonts/data/*.LICENSE", "fonts"},
		{root, "internal/voices/data/*.ogg", "voices"},
		{root, "internal/voices/data/*.LICENSE", "voices"},
	} {
		if err := copyFiles(os.DirFS(set.from), set.pattern, filepath.Join(out, set.to)); err != nil {
			return err
		}
	}
	var icon bytes.Buffer
	if err := png.Encode(&icon, sprites.Icon(128)); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(out, "icon.png"), icon.Bytes(), 0o644)
}

func copyFiles(from fs.FS, pattern, folder string) error {
	names, _ := fs.Glob(from, pattern) // the patterns are sound
	if len(names) == 0 {
		return fmt.Errorf("there is no %s", pattern)
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for _, name := range names {
		data, err := fs.ReadFile(from, name)
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, filepath.Base(name)), data, 0o644)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func build(root, out string, what ...string) error {
	_, err := goCommand(root, append([]string{"build", "-trimpath", "-ldflags=-s -w", "-o", out}, what...)...)
	return err
}

func goCommand(dir string, args ...string) (string, error) {
	var stderr strings.Builder
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr, cmd.Env = dir, &stderr, append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, stderr.String())
	}
	return string(out), nil
}
