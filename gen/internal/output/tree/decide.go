package tree

import (
	"path"
	"slices"
	"strings"
)

// decide gives every file its origin and its action. docs/output.md states these rules.
func (s *survey) decide() {
	for _, f := range s.files {
		if l := f.language; f.foreign == "" {
			// The copy of an overlay may carry Pulumi's header, and shows no run of its generator.
			l.hasPulumis = l.hasPulumis || f.header == FromPulumi && l.manifest.Digests[f.name()] == ""
			l.hasOurs = l.hasOurs || f.header == FromSdkforge || f.same && matches(l.footprint.Sources, f.Path)
		}
	}
	// In this order a file comes before its source map, whose origin and copy go by that file's.
	for _, f := range s.files {
		if f.exists {
			f.Origin = f.origin()
		}
		f.Action = f.action()
	}
	for _, l := range s.languages {
		l.markSuperseded()
	}
	for _, f := range s.files {
		f.Saved = f.needsCopy()
		f.Note = f.note()
	}
}

// origin says who made a file that exists. The first evidence that fits decides.
func (f *file) origin() Origin {
	l := f.language
	hasDigest := l.manifest.Digests[f.name()] != ""
	switch {
	case f.same, f.vouched, f.Path == manifestPath(l.name):
		return FromSdkforge
	case isShared(f.Path) && f.Wanted:
		return FromSdkforge
	case isShared(f.Path):
		return ByHand
	case f.foreign != "" && !f.listed:
		return f.foreign
	case f.header != ByHand && !hasDigest:
		return f.header
	case f.isSourceMap && f.listed:
		return FromSdkforge
	case f.isSourceMap:
		if code := l.byPath[strings.TrimSuffix(f.Path, sourceMapSuffix)]; code != nil && (code.Origin == FromSdkforge || code.Origin == FromPulumi) {
			return code.Origin
		}
	case l.hasPulumis && f.isAtPulumisPath():
		return FromPulumiPath
	case f.listed && f.empty, f.isPresumedOurs(): // A power cut leaves a file empty.
		return FromSdkforge
	}
	return ByHand
}

// isPresumedOurs reports a file that can have no header, where there are no digests to go by either:
// the manifest is from a release that wrote none, or is gone.
func (f *file) isPresumedOurs() bool {
	l := f.language
	if l.manifest.Digests != nil || matches(l.footprint.Sources, f.Path) {
		return false
	}
	return f.listed || f.Wanted && l.manifest.Version == 0 && l.hasOurs && (f.restamped || f.isAtPulumisPath())
}

// isAtPulumisPath reports a path where Pulumi's generator writes a file with no header, whatever the case of its folders.
func (f *file) isAtPulumisPath() bool {
	return slices.ContainsFunc(f.language.footprint.Headerless, func(name string) bool {
		return strings.EqualFold(name, f.name()) && path.Base(name) == path.Base(f.Path)
	})
}

func (f *file) isGenerated() bool {
	return f.Origin == FromSdkforge || f.Origin == FromPulumi || f.Origin == FromPulumiPath
}

func (f *file) action() Action {
	switch {
	case !f.exists:
		return add
	case f.same, !f.Wanted && !f.isGenerated():
		return Keep
	case !f.Wanted:
		return Remove
	case isShared(f.Path):
		return Merge
	case f.isGenerated():
		return Replace
	case f.listed:
		return SetAside
	}
	return Refuse
}

// note says why the user has to hear of a file: nothing proves that sdkforge wrote all of it.
// The note of a file that is saved is completed when its copy has a name.
func (f *file) note() string {
	switch {
	case f.Action == SetAside:
		return "it was edited by hand"
	case f.Action == Keep && f.listed && !f.Wanted:
		return "it is no longer generated, but may have been edited by hand"
	case f.Action != Replace && f.Action != Remove, f.vouched, f.Path == manifestPath(f.language.name):
	case f.Saved && f.isSourceMap:
		return "it is a source map that may not be generated"
	case f.Saved && f.header == ByHand:
		return "it has no header, and may have been written or edited by hand"
	case f.Saved && f.Origin == FromPulumi:
		return "it has Pulumi's header, but may have been written by hand"
	case f.Saved:
		return "it has sdkforge's header, but the manifest does not list it"
	case f.Origin == FromPulumiPath:
		return "it has no header, and Pulumi's generator writes this path"
	case f.Origin == FromPulumi && f.Action == Remove:
		return "it has Pulumi's header"
	case f.header == ByHand && !f.isSourceMap && f.isPresumedOurs():
		return "it has no header, and sdkforge writes this path"
	}
	return ""
}
