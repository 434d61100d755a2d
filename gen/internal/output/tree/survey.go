package tree

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
)

// A survey sets the files that are wanted in the output folder beside those that are there, and says what is
// to happen to each. It is taken in three steps: scan lists the folders, read looks into the files, and decide
// applies the rules. Its paths are slash-separated, and relative to the output folder.
type survey struct {
	dir string
	// prefix is what [filepath.Join] puts before a path in dir.
	prefix    string
	languages []*language
	// files holds those of all the languages, sorted by path.
	files []*file
}

// A file is a path that is wanted, or holds a regular file, or both.
type file struct {
	Entry
	language *language
	// print prints a file that is wanted.
	print func(*printer.Printer)
	// foreign is OtherProject or Built for a file in a place that is not the SDK's, and otherwise empty.
	foreign Origin
	exists  bool
	// listed says that the manifest on disk has the path.
	listed bool

	// The rest is what reading the file has shown.

	// same says that it holds what is wanted, and restamped that it differs only in version numbers.
	same, restamped bool
	// vouched says that its digest is the manifest's.
	vouched bool
	// standard says that it has no header, and holds only what a generator puts at its path: see [backend.Form].
	standard bool
	// getsHeader says that what is wanted has our header, as the copy of an overlay has not. It is set only if there is no manifest.
	getsHeader         bool
	empty, isSourceMap bool
	// header is whose header it has, or ByHand.
	header Origin
	// digest is set for a file that is not wanted, and that only its path can show to be generated.
	digest string

	// renamed marks a file of Pulumi's that is sure to be its form of generated files that have other names.
	// One that is only Superseded may be a person's under a usual name, such as index.ts.
	renamed bool
}

// name returns the file's path inside its language's folder.
func (f *file) name() string { return f.Path[len(f.language.name)+1:] }

// A differs is told of a wanted file that is missing or different, from many goroutines.
// The contents are valid until it returns.
type differs func(f *file, existing, wanted []byte) error

// takeSurvey changes nothing itself. Both functions may be nil.
func takeSurvey(ctx context.Context, dir string, p *plan.Plan, onDifference differs, progress func(done, total int)) (*survey, error) {
	if err := checkOverlays(p, dir); err != nil {
		return nil, err
	}
	s := &survey{dir: dir, prefix: strings.TrimSuffix(filepath.Join(dir, "x"), "x"), languages: make([]*language, len(p.SDKs))}
	errs := make([]error, len(p.SDKs))
	var wg sync.WaitGroup
	for i, sdk := range p.SDKs {
		wg.Go(func() {
			s.languages[i] = newLanguage(s, sdk)
			errs[i] = s.languages[i].scan(ctx)
			slices.SortFunc(s.languages[i].files, func(a, b *file) int { return strings.Compare(a.Path, b.Path) })
		})
	}
	wg.Wait()
	if err := cmp.Or(errs...); err != nil {
		return nil, err
	}
	wanted := 0
	for _, l := range slices.SortedFunc(slices.Values(s.languages), func(a, b *language) int { return strings.Compare(a.name+"/", b.name+"/") }) {
		s.files, wanted = append(s.files, l.files...), wanted+len(l.sdk.Files)+1
	}

	var done atomic.Int64
	err := each(ctx, len(s.files), func(w *worker, i int) error {
		f := s.files[i]
		if !f.Wanted {
			return s.readUnwanted(w, f)
		}
		if progress != nil {
			defer func() { progress(int(done.Add(1)), wanted) }()
		}
		return s.readWanted(w, f, onDifference)
	})
	if err != nil {
		return nil, err
	}
	s.decide()
	return s, nil
}

// readWanted prints a file, and compares it with the one on disk.
func (s *survey) readWanted(w *worker, f *file, onDifference differs) (err error) {
	var existing []byte
	contents := w.print(f.print)
	if l := f.language; l.exists && l.manifest.Version == 0 {
		f.getsHeader = generatorOf(contents) == FromSdkforge
	}
	if f.exists {
		if f.same, err = w.holds(s.onDisk(f.Path), contents); f.same || err != nil {
			return err
		}
		if existing, err = w.read(s.onDisk(f.Path), wholeFile); err != nil {
			return err
		}
		if isShared(f.Path) {
			contents = f.mergeLines(existing, contents)
		}
		if f.same = sameText(existing, contents); f.same {
			return nil
		}
		f.inspect(existing, contents)
	}
	if onDifference == nil {
		return nil
	}
	return onDifference(f, existing, contents)
}

// readUnwanted opens a file only if a generator may have written it.
func (s *survey) readUnwanted(w *worker, f *file) error {
	f.header = ByHand
	footprint, isWhole := &f.language.footprint, false
	switch {
	case f.listed, f.foreign == "" && f.isAtPulumisPath():
		isWhole = true
	case f.foreign != "" || !matches(footprint.Sources, strings.TrimSuffix(f.Path, sourceMapSuffix)) && !matches(footprint.Projects, f.Path):
		return nil
	}
	contents, err := w.read(s.onDisk(f.Path), isWhole)
	if err == nil {
		if f.inspect(contents, nil); isWhole && f.header != FromSdkforge {
			f.digest = digest(contents)
		}
	} else if errors.Is(err, fs.ErrPermission) && !f.listed {
		return nil // Another user's file is not ours to remove.
	}
	return err
}

// inspect looks into a file that is not what is wanted. wanted is nil if nothing is.
func (f *file) inspect(contents, wanted []byte) {
	f.header, f.empty, f.isSourceMap = generatorOf(contents), len(contents) == 0, isSourceMap(f.Path, contents)
	if f.isSourceMap && leadsToSchema.Match(contents) {
		f.header = FromSdkforge // It is as good as a header, and serves when the code is gone.
	}
	if m := &f.language.manifest; m.Digests[f.name()] != "" {
		f.vouched = m.vouchesFor(f.name(), contents)
	}
	// The rest is for the files that the manifest says nothing of, and so not part of an ordinary run.
	if f.vouched || f.header == FromPulumi || f.header == FromSdkforge && f.listed {
		return
	}
	f.restamped = f.Wanted && sameText(withoutVersions(contents), withoutVersions(wanted))
	if formOf := f.language.footprint.FormOf; formOf != nil && f.header == ByHand {
		f.standard = fits(contents, formOf(f.name()), wanted)
	}
}

// onDisk returns the operating system's name for a path.
func (s *survey) onDisk(name string) string { return s.prefix + filepath.FromSlash(name) }

func addFolders(folders map[string]bool, file string) {
	for end := strings.LastIndexByte(file, '/'); end > 0 && !folders[file[:end]]; end = strings.LastIndexByte(file[:end], '/') {
		folders[file[:end]] = true
	}
}

// matches reports whether the last part of a path matches one of the patterns of [path.Match].
func matches(patterns []string, name string) bool {
	name = path.Base(name)
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		matched, _ := path.Match(pattern, name)
		return matched
	})
}
