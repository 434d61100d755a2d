package plugin

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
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
			err = writeWhole(file, contents)
		}
		f.tried[file] = err
	}
	return err
}

// writeWhole renames the file into place, since "make -j" runs one sdkforge for each language.
func writeWhole(file string, contents []byte) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		return err
	}
	partial := fmt.Sprintf("%s.%d.partial", file, os.Getpid())
	err := os.WriteFile(partial, contents, 0o666)
	if err == nil {
		err = os.Rename(partial, file)
	}
	if err != nil {
		return errors.Join(err, os.RemoveAll(partial))
	}
	return nil
}
