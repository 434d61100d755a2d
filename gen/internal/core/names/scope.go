// Package names settles collisions between identifiers, and invents names where Pulumi's do not work.
package names

import (
	"strconv"
	"strings"
	"sync"

	"github.com/sdkforge/sdkforge/schema"
)

// A Scope is a place where names must differ: a class, a module, a folder.
type Scope struct {
	// Language is the language's name in warnings, such as "Python".
	Language string
	// Style makes an identifier of the result of [Words]. It is one of strcase's functions.
	Style func(words string) string
	// Reserved reports names that no claim may have, such as keywords. It may be nil.
	Reserved func(name string) bool
	// FoldCase makes names that differ only by case collide, as file names do.
	FoldCase bool
	// Problems receives a warning for each rename. With nil, renames are silent, which suits private names.
	Problems *schema.Diagnostics

	// holders is nil while the scope is empty.
	holders *Set
}

// spareSets holds the memory of the scopes that have been reset.
var spareSets = sync.Pool{New: func() any { return new(Set) }}

// A Claim asks a scope for a name.
type Claim struct {
	// Want is the name that Pulumi's generator gives, or empty if it gives none that works.
	Want string
	// Fallback, with Ending after it, is tried when Want cannot be had, before a name is made from Source.
	// It may be empty. The two are joined only then, which is rare.
	Fallback, Ending string
	// Source is the schema's own spelling of what is being named.
	Source string
	// Suffixes are the endings of the names derived from this one, which are claimed with it.
	Suffixes []string
	Pos      schema.Pos

	// Name is the result.
	Name string
}

// Reset forgets every name, and leaves their memory to the next scope that needs some, which may be this one.
func (s *Scope) Reset() {
	if s.holders != nil {
		s.holders.Reset()
		spareSets.Put(s.holders)
		s.holders = nil
	}
}

// Free reports whether a name can still be had.
func (s *Scope) Free(name string) bool { return s.free(name, "") }

func (s *Scope) free(stem, ending string) bool {
	_, held := s.holder(stem, ending)
	return !held && (s.Reserved == nil || !s.Reserved(stem+ending))
}

func (s *Scope) holder(stem, ending string) (schema.Pos, bool) {
	if s.holders == nil {
		return schema.Pos{}, false
	}
	return s.holders.Find(s.key(stem), s.key(ending))
}

// Take marks a name as held by what stands at pos, which is zero for a name of our own.
func (s *Scope) Take(name string, pos schema.Pos) { s.take(name, "", pos) }

func (s *Scope) take(stem, ending string, pos schema.Pos) {
	if s.holders == nil {
		s.holders = spareSets.Get().(*Set)
	}
	s.holders.Add(pos, s.key(stem), s.key(ending))
}

// Settle gives each claim its Name. All wishes that can be met are met first, in order, so an
// invented name never displaces one of Pulumi's. The rest are named after their own spelling,
// and numbered only when that is taken too.
func (s *Scope) Settle(claims []Claim) {
	for i := range claims {
		claims[i].Name = ""
		s.grant(&claims[i], claims[i].Want)
	}
	for i := range claims {
		if c := &claims[i]; c.Name == "" {
			s.rename(c)
		}
	}
}

func (s *Scope) rename(c *Claim) {
	rival, _ := s.holder(c.Want, "")
	for _, suffix := range c.Suffixes {
		if rival == (schema.Pos{}) {
			rival, _ = s.holder(c.Want, suffix)
		}
	}
	if c.Fallback == "" || !s.grant(c, c.Fallback+c.Ending) {
		base := s.Style(Words(c.Source))
		for n, name := 2, base; !s.grant(c, name); n++ {
			name = base + "_" + strconv.Itoa(n)
		}
	}
	if s.Problems == nil {
		return
	}
	if c.Want == "" {
		s.Problems.Warnf(c.Pos, "%q has no usual name in %s, so it is called %s", c.Source, s.Language, c.Name)
		return
	}
	s.Problems.Warnf(c.Pos, "%q is called %s in %s, because %s is taken", c.Source, c.Name, s.Language, c.Want).Related = rival
}

func (s *Scope) grant(c *Claim, name string) bool {
	if name == "" || !s.Free(name) || !s.TakeAll(name, c.Suffixes, c.Pos) {
		return false
	}
	s.Take(name, c.Pos)
	c.Name = name
	return true
}

// TakeAll takes the name that each ending makes of a stem if all of those are free, and reports whether they were.
func (s *Scope) TakeAll(stem string, endings []string, pos schema.Pos) bool {
	for _, ending := range endings {
		if !s.free(stem, ending) {
			return false
		}
	}
	for _, ending := range endings {
		s.take(stem, ending, pos)
	}
	return true
}

func (s *Scope) key(name string) string {
	if s.FoldCase {
		return strings.ToLower(name)
	}
	return name
}
