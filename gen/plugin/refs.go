package plugin

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"sync"

	"github.com/sdkforge/sdkforge/gen/atomicfile"
	"github.com/sdkforge/sdkforge/schema"
)

// A Fetcher fills a folder of other packages' schemas from their plugins. It is a [schema.Fetcher].
type Fetcher struct {
	ctx      context.Context
	announce func(Query)

	// mu makes two schemas that are loaded side by side ask for a package only once.
	mu    sync.Mutex
	tried map[string]error
}

// NewFetcher returns a fetcher that calls announce before it starts the CLI, which may take minutes.
func NewFetcher(ctx context.Context, announce func(Query)) *Fetcher {
	return &Fetcher{ctx: ctx, announce: announce, tried: map[string]error{}}
}

// Fetch writes a package's schema into the folder, whole or not at all, and returns the file's name.
func (f *Fetcher) Fetch(pkg schema.Dependency, refs string) (schema.Input, error) {
	q, err := queryFor(pkg)
	if err != nil {
		return schema.Input{}, err
	}
	if refs == "" {
		return schema.Input{}, errors.New("no folder of other packages was given")
	}
	file := filepath.Join(refs, pkg.Name+"-"+pkg.Version+".json")
	f.mu.Lock()
	defer f.mu.Unlock()
	err, tried := f.tried[file]
	if !tried {
		f.announce(q)
		var contents []byte
		if contents, err = q.Schema(f.ctx); err == nil {
			// "make -j" runs one sdkforge for each language, so another may be reading the folder.
			err = atomicfile.Write(file, contents)
		}
		f.tried[file] = err
	}
	return schema.Input{Name: file}, err
}

func queryFor(pkg schema.Dependency) (Query, error) {
	q := Query{Source: pkg.Name, Version: pkg.Version, Server: pkg.DownloadURL}
	if pkg.BaseName != "" {
		q.Source, q.Version, q.Value = pkg.BaseName, pkg.BaseVersion, &Value{pkg.Name, pkg.Version, []byte(pkg.Parameter)}
	}
	for _, name := range []string{pkg.Name + "@" + pkg.Version, q.plugin()} {
		if _, ok := Parse("plugin:" + name); !ok {
			return q, fmt.Errorf("%q is not a plugin's name and version", name)
		}
	}
	return q, nil
}
