package tree

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// A manifest lists the files that were written into one language's folder. Only those
// are ever replaced or removed.
type manifest struct {
	Version int      `json:"version"`
	Files   []string `json:"files"`
}

const (
	manifestName    = ".sdkforge.json"
	manifestVersion = 1
)

func manifestPath(language string) string { return language + "/" + manifestName }

func encodeManifest(paths []string) []byte {
	// Strings and numbers always encode, given that invalid UTF-8 is allowed.
	data, _ := json.Marshal(manifest{manifestVersion, paths}, jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true))
	return append(data, '\n')
}

func decodeManifest(data []byte) ([]string, error) {
	var header struct {
		Version int `json:"version"`
	}
	if json.Unmarshal(data, &header) == nil && header.Version > manifestVersion {
		return nil, fmt.Errorf("it has format version %d, which needs a newer sdkforge", header.Version)
	}
	var m manifest
	err := json.Unmarshal(data, &m)
	if err == nil && m.Version != manifestVersion {
		err = errors.New("no format version")
	}
	for _, path := range m.Files {
		if !fs.ValidPath(path) {
			err = fmt.Errorf("%q is outside its folder", path)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("it is damaged (%w); restore it, or delete it to have the generated files recognized by their headers", err)
	}
	return m.Files, nil
}
