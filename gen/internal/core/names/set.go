package names

import (
	"hash/maphash"
	"slices"

	"github.com/sdkforge/sdkforge/schema"
)

// A Set holds names, each with the place of what has it. The zero value is empty.
//
// A name is given in parts, such as a stem and an ending. Most names in a scope are such derived ones, and are
// never needed as strings, which a map would make of them. A map also costs as much to empty as it ever held,
// and one set serves modules of ten names after one of fifty thousand.
type Set struct {
	// text has the names in a row.
	text    []byte
	entries []setEntry
	// slots is a hash table of indexes into entries, from 1. Its size is a power of two, and half of it stays 0.
	slots []int32
}

type setEntry struct {
	start, end int32
	hash       uint32
	pos        schema.Pos
}

var seed = maphash.MakeSeed()

// Find returns the place of a name, and whether the set has it. It changes nothing, so calls may run at the same time.
func (s *Set) Find(parts ...string) (schema.Pos, bool) {
	if len(s.entries) == 0 {
		return schema.Pos{}, false
	}
	var room [128]byte
	name := appendAll(room[:0], parts)
	if i := *s.slot(name, uint32(maphash.Bytes(seed, name))); i > 0 {
		return s.entries[i-1].pos, true
	}
	return schema.Pos{}, false
}

// Has reports whether the set has a name.
func (s *Set) Has(parts ...string) bool {
	_, found := s.Find(parts...)
	return found
}

// Add adds a name, or gives it another place.
func (s *Set) Add(pos schema.Pos, parts ...string) {
	if 2*len(s.entries) >= len(s.slots) {
		s.grow()
	}
	text := appendAll(s.text, parts)
	name := text[len(s.text):]
	hash := uint32(maphash.Bytes(seed, name))
	slot := s.slot(name, hash)
	if *slot > 0 {
		s.entries[*slot-1].pos = pos
		return
	}
	s.entries = append(s.entries, setEntry{int32(len(s.text)), int32(len(text)), hash, pos})
	s.text, *slot = text, int32(len(s.entries))
}

// Reset empties the set and keeps its memory.
func (s *Set) Reset() { s.text, s.entries, s.slots = s.text[:0], s.entries[:0], s.slots[:0] }

// slot returns the slot that has a name, or the empty one where it belongs.
func (s *Set) slot(name []byte, hash uint32) *int32 {
	for i := hash; ; i++ {
		slot := &s.slots[i&uint32(len(s.slots)-1)]
		if *slot == 0 {
			return slot
		}
		if e := &s.entries[*slot-1]; e.hash == hash && string(s.text[e.start:e.end]) == string(name) {
			return slot
		}
	}
}

// grow doubles the room for names. Append would add only a quarter, and leave five times as much garbage.
func (s *Set) grow() {
	size := max(2*len(s.slots), 16)
	s.text, s.entries = slices.Grow(s.text, len(s.text)), slices.Grow(s.entries, size/2-len(s.entries))
	s.slots = slices.Grow(s.slots[:0], size)[:size]
	clear(s.slots)
	for i, e := range s.entries {
		*s.slot(s.text[e.start:e.end], e.hash) = int32(i + 1)
	}
}

func appendAll(b []byte, parts []string) []byte {
	for _, part := range parts {
		b = append(b, part...)
	}
	return b
}
