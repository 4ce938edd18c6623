package store

import (
	"encoding/json"
	"fmt"

	"github.com/parlor/parlor/internal/textfile"
	"github.com/parlor/parlor/rules"
)

const (
	settingsName    = "settings.json"
	settingsVersion = 1
	statsName       = "stats.json"
	statsVersion    = 1
)

// Settings are the player's lasting choices.
type Settings struct {
	Version int  `json:"version"`
	Muted   bool `json:"muted"`
	// EffectsVolume and VoicesVolume are from 0 to 10.
	EffectsVolume int `json:"effects_volume"`
	VoicesVolume  int `json:"voices_volume"`
	// Speed and TextSize are percentages.
	Speed         int  `json:"speed"`
	TextSize      int  `json:"text_size"`
	ReducedMotion bool `json:"reduced_motion"`
	// Snap makes the arrow keys jump between targets. Off, they drive a cursor.
	Snap bool `json:"snap"`
	// Tutor offers to take back a blunder.
	Tutor      bool                      `json:"tutor"`
	Fullscreen bool                      `json:"fullscreen"`
	LastGame   string                    `json:"last_game,omitempty"`
	Tables     map[string]*TableSettings `json:"tables"`
}

// TableSettings are the choices made for one game.
type TableSettings struct {
	// Cloth is empty for the game's own.
	Cloth string `json:"cloth,omitempty"`
	// Background and Tiles are the names that the player's own pictures had, if
	// copies of any are kept.
	Background string `json:"background,omitempty"`
	Tiles      string `json:"tiles,omitempty"`
	// Board belongs to the game's scene, which has a type for it.
	Board json.RawMessage `json:"board,omitempty"`
}

// Table returns a game's settings, to read or change.
func (s *Settings) Table(game string) *TableSettings {
	if s.Tables == nil {
		s.Tables = map[string]*TableSettings{}
	}
	if s.Tables[game] == nil {
		s.Tables[game] = &TableSettings{}
	}
	return s.Tables[game]
}

// Settings reads the settings, or returns the defaults.
func (s *Store) Settings() *Settings {
	set := loadDocument(s, settingsName, settingsVersion, Settings{EffectsVolume: 7, VoicesVolume: 8, Speed: 100, TextSize: 100, Snap: true})
	set.Version = settingsVersion
	set.EffectsVolume = min(max(set.EffectsVolume, 0), 10)
	set.VoicesVolume = min(max(set.VoicesVolume, 0), 10)
	set.Speed = min(max(set.Speed, 50), 400)
	set.TextSize = min(max(set.TextSize, 100), 130)
	return &set
}

// SaveSettings queues the writing of the settings as they are now.
func (s *Store) SaveSettings(set *Settings) { saveDocument(s, settingsName, set) }

// Stats are the player's results.
type Stats struct {
	Version int `json:"version"`
	// BestTicks has the shortest time for each game, and within it for each
	// layout or variant.
	BestTicks map[string]map[string]int `json:"best_ticks"`
}

// Stats reads the player's results.
func (s *Store) Stats() Stats {
	stats := loadDocument(s, statsName, statsVersion, Stats{})
	stats.Version = statsVersion
	return stats
}

// RecordTime keeps a time if it is the best yet, and reports whether it is. It
// reads the file afresh, in case another window has written to it.
func (s *Store) RecordTime(game, variant string, ticks int) bool {
	stats := s.Stats()
	if best, ok := stats.BestTicks[game][variant]; ok && best <= ticks {
		return false
	}
	if stats.BestTicks == nil {
		stats.BestTicks = map[string]map[string]int{}
	}
	if stats.BestTicks[game] == nil {
		stats.BestTicks[game] = map[string]int{}
	}
	stats.BestTicks[game][variant] = ticks
	saveDocument(s, statsName, stats)
	return true
}

// loadDocument reads a versioned JSON file over the defaults.
func loadDocument[T any](s *Store, name string, version int, defaults T) T {
	doc := defaults
	if !s.load(name, func(data []byte) error {
		text := textfile.Decode(data)
		var head struct {
			Version int `json:"version"`
		}
		if err := textfile.DecodeJSON(text, &head); err != nil {
			return err
		}
		if head.Version > version {
			return fmt.Errorf("%w (format %d; this one reads up to %d)", rules.ErrNewerVersion, head.Version, version)
		}
		return textfile.DecodeJSON(text, &doc)
	}) {
		return defaults
	}
	return doc
}

func saveDocument[T any](s *Store, name string, doc T) {
	data, err := textfile.EncodeJSON(doc)
	if err != nil {
		s.enqueue(task{run: func() error { return err }})
		return
	}
	s.Put(name, data)
}
