package tree

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
)

// A Summary counts what a write did.
type Summary struct {
	Written   int
	Unchanged int
	Removed   int
}

// Write makes dir hold the plan's SDKs, and returns the entries that have a note.
// progress, if not nil, is called from many goroutines.
//
// First every file that differs is printed into a staging folder. An error or a kill up to there changes
// nothing. Then the files are renamed into place. If that fails in any language, all of it is undone.
func Write(ctx context.Context, p *plan.Plan, dir string, progress func(done, total int)) (summary Summary, noted []Entry, err error) {
	err = InTurn(ctx, dir, func(string) (err error) {
		if err := clearLanguages(p, dir); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, clearLanguages(p, dir)) }()
		s, err := stage(ctx, p, dir, progress)
		if err == nil {
			err = s.commit()
		}
		if err == nil {
			summary, noted = s.summarize()
		}
		return err
	})
	return summary, noted, err
}

// clearLanguages removes the staging folders inside the languages' folders.
func clearLanguages(p *plan.Plan, dir string) (err error) {
	for _, sdk := range p.SDKs {
		folder := filepath.Join(dir, sdk.Folder())
		if info, statErr := os.Lstat(folder); statErr != nil || !info.IsDir() {
			continue
		}
		// On a file system that is read-only, even removing what is not there fails.
		if _, statErr := os.Lstat(filepath.Join(folder, staging)); statErr == nil {
			err = errors.Join(err, os.RemoveAll(filepath.Join(folder, staging)))
		}
	}
	return err
}

// staged returns where a file of the language waits. A language's folder may be a file system of its own,
// and nothing can be renamed across two, so its files wait inside it. A new folder is renamed into place whole.
func (l *language) staged(name string) string {
	if l.exists {
		return l.name + "/" + staging + "/new/" + name
	}
	return staging + "/" + l.name + "/" + name
}

// stage takes a survey, and writes all that is to be renamed into place.
func stage(ctx context.Context, p *plan.Plan, dir string, progress func(done, total int)) (*survey, error) {
	s, err := takeSurvey(ctx, dir, p, func(f *file, _, wanted []byte) error {
		return f.language.stageFile(f.name(), wanted)
	}, progress)
	if err != nil {
		return nil, err
	}
	if err := s.refusal(); err != nil {
		return nil, err
	}
	for _, f := range s.files {
		if f.Saved {
			if err := f.stageCopy(); err != nil {
				return nil, err
			}
		}
	}
	return s, ctx.Err()
}

func (l *language) stageFile(name string, contents []byte) error {
	err := writeFile(l.onDisk(l.staged(name)), contents)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		// The user knows the file by the path that it was to get.
		return fmt.Errorf("writing %s: %w", l.onDisk(l.name+"/"+name), pathErr.Err)
	}
	return err
}

// writeFile makes a file, and its folder if that turns out to be missing.
func writeFile(name string, contents []byte) error {
	// An os.File is offered to the poller and registered for cleanup, which is a twentieth of a first run.
	// So the usual case goes without one, and package os is left all that needs care: a signal, a short write, an error.
	if fd, err := syscall.Open(name, syscall.O_WRONLY|syscall.O_CREAT|syscall.O_TRUNC|syscall.O_CLOEXEC, 0o666); err == nil {
		if n, _ := syscall.Write(fd, contents); syscall.Close(fd) == nil && n == len(contents) {
			return nil
		}
	}
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	return os.WriteFile(name, contents, 0o666)
}

func (s *survey) summarize() (summary Summary, noted []Entry) {
	for _, f := range s.files {
		switch {
		case f.Action == Remove:
			summary.Removed++
		case f.Wanted && f.Action == Keep:
			summary.Unchanged++
		case f.Wanted:
			summary.Written++
		}
		if f.Note != "" {
			noted = append(noted, f.Entry)
		}
	}
	return summary, noted
}

// commit moves the staged files into place and removes the stale ones, in all languages or in none.
func (s *survey) commit() error {
	t, err := Begin(s.dir)
	if err != nil {
		return err
	}
	for _, l := range s.languages {
		if l.exists {
			err = l.update(t)
		} else {
			err = t.Put(staging+"/"+l.name, l.name, "")
		}
		if err != nil {
			return t.End(fmt.Errorf("writing %s: %w", s.onDisk(l.name), err))
		}
	}
	return t.End(nil)
}

// update brings a folder that exists up to date. Meanwhile its manifest lists both the old files and
// the new, so that after a kill the next run can finish the job.
func (l *language) update(t *Transaction) error {
	var changed, stale []*file
	manifest := l.byPath[manifestPath(l.name)]
	for _, f := range l.files {
		switch {
		case f.Action == Keep || f == manifest:
		case f.Action == Remove:
			stale = append(stale, f)
		default:
			changed = append(changed, f)
		}
	}
	spare := l.name + "/" + staging + "/old"
	for _, name := range l.copies {
		if err := t.Put(l.staged(name), l.name+"/"+name, spare); err != nil {
			return err
		}
	}
	if manifest.Action != Keep {
		const interim = manifestName + ".interim"
		var p printer.Printer
		l.interimManifest(stale).print(&p)
		if err := l.stageFile(interim, p.Bytes()); err != nil {
			return err
		}
		if err := t.Put(l.staged(interim), manifest.Path, spare); err != nil {
			return err
		}
		changed = append(changed, manifest)
	}
	// Stale files go first: a new one may need the name, in another case or as a folder.
	emptied := map[string]bool{}
	for _, f := range stale {
		if err := t.remove(f.Path, spare); err != nil {
			return err
		}
		addFolders(emptied, f.Path)
	}
	for _, dir := range slices.Backward(slices.Sorted(maps.Keys(emptied))) {
		t.removeIfEmpty(dir)
	}
	for _, f := range changed {
		if err := t.Put(l.staged(f.name()), f.Path, spare); err != nil {
			return err
		}
	}
	return nil
}

func (l *language) interimManifest(stale []*file) manifest {
	m := manifestOf(l.sdk)
	for _, f := range stale {
		m.Files = append(m.Files, f.name())
		if f.digest != "" {
			m.Digests[f.name()] = f.digest
		}
	}
	return m
}
