package tree

import (
	"errors"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/schema/input"
)

// saved is the folder, inside a language's, that keeps a copy of each file that may have held a person's work.
const saved = ".sdkforge-saved"

// needsCopy reports whether a write has to keep a copy of a file. Every file that is replaced or removed
// gets one, unless there is evidence that a generator wrote all of it.
func (f *file) needsCopy() bool {
	return f.Action == SetAside || (f.Action == Replace || f.Action == Remove) && !f.isDispensable()
}

// isDispensable reports whether a file holds nothing but a generator's work. A header alone does
// not show that, since people begin their own files as copies of generated ones.
func (f *file) isDispensable() bool {
	l := f.language
	switch {
	case f.empty, f.vouched, f.restamped, f.standard, f.Path == manifestPath(l.name):
		return true
	case f.isSourceMap:
		code := l.byPath[strings.TrimSuffix(f.Path, sourceMapSuffix)]
		codeIsGenerated := code != nil && code.isGenerated() && !code.Saved
		if f.listed {
			return f.header == FromSdkforge || codeIsGenerated
		}
		return codeIsGenerated && code.Origin == FromPulumi
	case f.Origin == FromPulumi:
		// Once there is a manifest, the files of Pulumi's generator are gone, and this one came later.
		return l.manifest.Version == 0 && (f.getsHeader || f.renamed)
	}
	return f.header == FromSdkforge && f.listed
}

// fits reports whether a file holds no more than its form allows. ours is the file that takes its place, or nil.
func fits(contents []byte, form backend.Form, ours []byte) bool {
	if form.Words == "" {
		found := strings.Fields(string(withoutBOM(contents)))
		return slices.ContainsFunc(form.Texts, func(text string) bool { return slices.Equal(found, strings.Fields(text)) })
	}
	known := map[string]bool{}
	for _, word := range slices.Concat(wordsOf([]byte(form.Words)), wordsOf(ours)) {
		known[word] = true
	}
	return !slices.ContainsFunc(wordsOf(contents), func(word string) bool { return !known[word] })
}

// wordsOf splits a text at all that is not a letter or a digit, and leaves out case and version numbers.
func wordsOf(text []byte) []string {
	words := strings.FieldsFunc(strings.ToLower(string(withoutVersions(text))), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	// A version may have only one part or two, as in "^20" and ">=3.9".
	return slices.DeleteFunc(words, func(word string) bool { return len(word) <= 2 && strings.Trim(word, "0123456789") == "" })
}

// stageCopy stages a copy of a file. The digest in its name keeps it from replacing
// an earlier copy, and keeps compilers from taking it for source.
func (f *file) stageCopy() error {
	l := f.language
	info, err := os.Stat(l.onDisk(f.Path))
	if err != nil {
		return err
	}
	contents, err := input.Generated.ReadFile(l.onDisk(f.Path))
	if err != nil {
		return err
	}
	name := saved + "/" + f.name() + "." + digest(contents)
	f.Note += ", so a copy is kept as " + l.onDisk(l.name+"/"+name)
	if l.copies == nil {
		l.copies = []string{saved + "/.gitignore"}
		err = l.stageFile(l.copies[0], []byte("*\n"))
	}
	l.copies = append(l.copies, name)
	if err := errors.Join(err, l.stageFile(name, contents)); err != nil {
		return err
	}
	// A file that only its owner could read stays so.
	return os.Chmod(l.onDisk(l.staged(name)), info.Mode().Perm())
}
