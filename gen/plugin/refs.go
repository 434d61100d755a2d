package plugin

import (
	"context"
	"fmt"
	"sync"

	"github.com/sdkforge/sdkforge/gen/atomicfile"
)

// A Fetcher fills a folder of other packages' schemas from their plugins. It is a [schema.Fetcher].
type Fetcher struct {
	ctx      context.Context
	announce func(Source)

	// mu makes two schemas that are loaded side by side ask for a package only once.
	mu    sync.Mutex
	tried map[string]error
}

// NewFetcher returns a fetcher that calls announce before it starts the CLI, which may take minutes.
func NewFetcher(ctx context.Context, announce func(Source)) *Fetcher {
	return &Fetcher{ctx: ctx, announce: announce, tried: map[string]error{}}
}

// Fetch writes a package's schema to a file, whole or not at all.
func (f *Fetcher) Fetch(name, version, file string) error {
	source, ok := Parse("plugin:" + name + "@" + version)
	if !ok {
		return fmt.Errorf("%q is not a plugin's name and version", name+"@"+version)
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	err, tried := f.tried[file]
	if !tried {
		f.announce(source)
		var contents []byte
		if contents, err = source.Schema(f.ctx); err == nil {
			// "make -j" runs one sdkforge for each language, so another may be reading the folder.
			err = atomicfile.Write(file, contents)
		}
		f.tried[file] = err
	}
	return err
}
