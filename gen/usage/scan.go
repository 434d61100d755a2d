package usage

import (
	"context"
	"slices"
	"strings"
)

// A scanned program is its words and its libraries.
type scanned struct {
	program   Program
	words     words
	libraries []library
	// unknown names the dependencies that are neither installed nor in a lock file, so that nothing says what they need.
	unknown []string
}

// scan reads a program, with the libraries that are folders of the user's own, and lists its other libraries but for the local SDKs.
func scan(ctx context.Context, p Program, sdks []*sdk) (*scanned, error) {
	s := &scanned{program: p, words: newWords()}
	w, err := p.newWalker(func(source Source) { s.words.add(source.Text) })
	if err != nil {
		return nil, err
	}
	if err := w.program(ctx); err != nil {
		return nil, err
	}
	f := &finder{walker: w, options: p.Options, readable: map[string]bool{}}
	if w.libraries(ctx, f); f.err != nil {
		return nil, f.err
	}
	isExempt := func(name string) bool {
		return w.isTool(name) || slices.ContainsFunc(sdks, func(s *sdk) bool { return s.isIn(name) })
	}
	s.unknown = slices.DeleteFunc(f.direct, func(name string) bool { return isExempt(name) || f.has(name) })
	s.libraries = slices.DeleteFunc(f.found, func(l library) bool { return isExempt(l.name) })
	slices.Sort(s.unknown)
	s.unknown = slices.Compact(s.unknown)
	return s, w.read(ctx, f.own...)
}

// wordsFor returns the words of the program and of each library that imports an SDK, and the libraries that need it but cannot be read.
func (s *scanned) wordsFor(ctx context.Context, sdk *sdk) (found words, unread []library, err error) {
	found = newWords()
	found.merge(s.words)
	runtime := languages[s.program.Language].runtime
	for _, l := range s.libraries {
		declares := slices.ContainsFunc(l.needs, sdk.isIn)
		if l.unread != "" {
			if declares {
				unread = append(unread, l)
			}
			continue
		}
		// A library cannot always declare an SDK that no registry has. So each one that is built on
		// Pulumi is searched, but for Pulumi's published SDKs, which are huge and do declare what they need.
		isSuspect := slices.ContainsFunc(l.needs, func(name string) bool { return name == runtime }) && !strings.HasPrefix(fold(l.name), "pulumi")
		if !declares && !isSuspect && !l.needsAnything {
			continue
		}
		its, imports := newWords(), false
		w, err := s.program.newWalker(func(source Source) {
			its.add(source.Text)
			imports = imports || strings.Contains(source.Text, sdk.name)
		})
		if err == nil {
			w.isLibrary = true
			err = w.read(ctx, l.sources...)
		}
		if err != nil {
			return words{}, nil, err
		}
		if imports {
			found.merge(its)
		}
	}
	return found, unread, nil
}

// isIn reports whether a package manager's name for a package is that of the SDK, or of the Go module that has it.
func (s *sdk) isIn(name string) bool {
	if s.Language.Name == "go" {
		return strings.HasPrefix(s.name+"/", name+"/")
	}
	return fold(name) == fold(s.name)
}

// fold makes the same of "pulumi-shed" and "pulumi_shed", and of "com.pulumi:shed" and "com.pulumi.shed".
func fold(name string) string {
	return strings.ToLower(strings.ReplaceAll(strings.Join(slices.Collect(split(name)), ""), "_", ""))
}
