// Package names settles collisions between identifiers, and invents names where Pulumi's do not work.
package names

import (
	"strconv"
	"strings"

	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/schema/device"
)

// Renamed is the code of the warning for a claim that did not get the name that it wanted.
const Renamed schema.Code = "renamed"

// A Scope is a place where names must differ: a class, a module, a folder.
type Scope struct {
	// Language is the language's name in warnings, such as "Python".
	Language string
	// Style makes an identifier of the result of [Words]. It is one of strcase's functions.
	Style func(words string) string
	// Reserved reports names that no claim may have, such as keywords. It may be nil.
	Reserved func(name string) bool
	// Files says that the names are also those of files or folders. Two that differ only by
	// case then collide, and none can be the name of one of Windows' devices.
	Files bool
	// Problems receives a warning for each rename. With nil, renames are silent, which suits private names.
	Problems *schema.Diagnostics

	// holders has the place of what holds each name.
	holders map[string]schema.Pos
}

// A Claim asks a scope for a name.
type Claim struct {
	// Want is the name that Pulumi's generator gives, or empty if it gives none that works.
	Want string
	// Kept says that Want comes from the keep file, so that it goes before the other claims' wishes.
	Kept bool
	// Silent says that programs do not notice if the claim gets another name, so that this needs no warning.
	Silent bool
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

// Reset forgets every name.
func (s *Scope) Reset() {
	// Clearing a map takes as long as it was ever large, and one scope serves modules of ten names after one of fifty thousand.
	if len(s.holders) > 1<<15 {
		s.holders = nil
	}
	clear(s.holders)
}

// Anew is [Scope.Reset] with other rules. A scope that serves one module after another leaves no garbage.
func (s *Scope) Anew(style func(words string) string, reserved func(name string) bool) *Scope {
	s.Reset()
	s.Style, s.Reserved = style, reserved
	return s
}

// Free reports whether a name can still be had.
func (s *Scope) Free(name string) bool {
	_, held := s.holders[s.key(name)]
	return !held && (s.Reserved == nil || !s.Reserved(name)) && !s.isDevice(name)
}

func (s *Scope) isDevice(name string) bool { return s.Files && device.Reserved(name) }

// Take marks a name as held by what stands at pos, which is zero for a name of our own.
func (s *Scope) Take(name string, pos schema.Pos) {
	if s.holders == nil {
		s.holders = map[string]schema.Pos{}
	}
	s.holders[s.key(name)] = pos
}

// Settle gives each claim its Name. All wishes that can be met are met first, in order, so an
// invented name never displaces one of Pulumi's. The rest are named after their own spelling,
// and numbered only when that is taken too.
func (s *Scope) Settle(claims []Claim) {
	for i := range claims {
		if claims[i].Name = ""; claims[i].Kept {
			s.grant(&claims[i], claims[i].Want)
		}
	}
	for i := range claims {
		if c := &claims[i]; !c.Kept {
			s.grant(c, c.Want)
		}
	}
	for i := range claims {
		if c := &claims[i]; c.Name == "" {
			s.rename(c)
		}
	}
}

func (s *Scope) rename(c *Claim) {
	rival := s.holders[s.key(c.Want)]
	for _, suffix := range c.Suffixes {
		if rival == (schema.Pos{}) {
			rival = s.holders[s.key(c.Want+suffix)]
		}
	}
	if c.Fallback == "" || !s.grant(c, c.Fallback+c.Ending) {
		base := s.Style(Words(c.Source))
		for n, name := 2, base; !s.grant(c, name); n++ {
			name = base + "_" + strconv.Itoa(n)
		}
	}
	if s.Problems == nil || c.Silent {
		return
	}
	if c.Want == "" {
		s.Problems.Warnf(c.Pos, "%q has no usual name in %s, so it is called %s", c.Source, s.Language, c.Name).Code = Renamed
		return
	}
	why := "is taken"
	if s.isDevice(c.Want) {
		why = "is a device on Windows"
	}
	warning := s.Problems.Warnf(c.Pos, "%q is called %s in %s, because %s %s", c.Source, c.Name, s.Language, c.Want, why)
	warning.Related, warning.Code = rival, Renamed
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
		if !s.Free(stem + ending) {
			return false
		}
	}
	for _, ending := range endings {
		s.Take(stem+ending, pos)
	}
	return true
}

func (s *Scope) key(name string) string {
	if s.Files {
		return strings.ToLower(name)
	}
	return name
}
