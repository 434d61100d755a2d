package tree

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/backend"
)

// headers are how a generated file is recognized: ours, and the part of Pulumi's that is the
// same in every language and from every tool that runs its generator.
var headers = [][]byte{[]byte(backend.Header), []byte("Do not edit by hand unless you")}

// Generators also write files that have no header.
var (
	// alwaysGenerated are taken over wherever they stand beside a file with a header.
	alwaysGenerated = []string{"package.json", "tsconfig.json", "pyproject.toml", "doc.go", "pulumi-plugin.json", "py.typed"}
	// sometimesGenerated can be hand-written, so they are taken over only to be written again.
	sometimesGenerated = []string{"README.md", "go.mod", ".gitattributes", ".gitignore"}
)

// adopt marks as owned those of the files that Pulumi's generator wrote, or we did without a manifest to say so.
func (s *survey) adopt(files []string) error {
	generatedIn := map[string]bool{}
	for _, name := range files {
		generated, err := hasHeader(s.onDisk(name))
		if err != nil {
			return err
		}
		if generated {
			s.owned[name] = true
			addFolders(generatedIn, name)
		}
	}
	for _, name := range files {
		base := path.Base(name)
		language, _, _ := strings.Cut(name, "/")
		always := slices.Contains(alwaysGenerated, base)
		if always && generatedIn[path.Dir(name)] ||
			s.wanted[name] && generatedIn[language] && (always || slices.Contains(sometimesGenerated, base)) ||
			s.owned[strings.TrimSuffix(name, ".map")] {
			s.owned[name] = true
		}
	}
	return nil
}

func hasHeader(name string) (bool, error) {
	f, err := os.Open(name)
	if err != nil {
		return false, err
	}
	defer f.Close()
	start := make([]byte, 512)
	n, err := f.Read(start)
	if err != nil && !errors.Is(err, io.EOF) {
		return false, err
	}
	for line := range bytes.Lines(start[:n]) {
		isComment := bytes.HasPrefix(line, []byte("//")) || bytes.HasPrefix(line, []byte("#"))
		if isComment && slices.ContainsFunc(headers, func(header []byte) bool { return bytes.Contains(line, header) }) {
			return true, nil
		}
	}
	return false, nil
}

// isInstalledOrBuilt reports the folders that package managers and compilers fill.
// They hold copies of generated files, headers and all.
func isInstalledOrBuilt(dir string) bool {
	name := path.Base(dir)
	atTop := strings.Count(dir, "/") == 1
	return strings.HasPrefix(name, ".") || strings.HasSuffix(name, ".egg-info") ||
		slices.Contains([]string{"node_modules", "__pycache__", "site-packages"}, name) ||
		atTop && slices.Contains([]string{"bin", "build", "dist", "venv", "vendor"}, name)
}
