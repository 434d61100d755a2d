// Package cache keeps results on disk under the hash of all that decides them.
//
// An entry appears by one rename and never changes afterwards, so any number of
// runs can share a cache, and a killed run leaves nothing that another would read.
package cache

import (
	"bufio"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/rogpeppe/go-internal/lockedfile"
)

const (
	// format names the cache's folder. Raise it when the meaning of an entry changes.
	format = "v1"
	// An entry that no run has used for this long is deleted.
	lifetime = 14 * 24 * time.Hour
)

// A Cache is a folder of entries.
type Cache struct{ dir string }

// Open returns the cache in dir, or in the user's cache folder if dir is empty.
func Open(dir string) (*Cache, error) {
	if dir == "" {
		user, err := os.UserCacheDir()
		if err != nil {
			return nil, fmt.Errorf("%w: pass --cache DIR", err)
		}
		dir = filepath.Join(user, "sdkforge-parity")
	}
	dir, err := filepath.Abs(filepath.Join(dir, format))
	if err != nil {
		return nil, err
	}
	return &Cache{dir}, os.MkdirAll(dir, 0o755)
}

// Key hashes parts, in a way that tells "ab", "c" from "a", "bc".
func Key(parts ...string) string {
	h := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(h, "%d:%s", len(part), part)
	}
	return hex.EncodeToString(h.Sum(nil)[:12])
}

// Find returns the path of an entry, and whether it exists.
func (c *Cache) Find(key string) (string, bool) {
	path := filepath.Join(c.dir, key)
	now := time.Now()
	return path, !errors.Is(os.Chtimes(path, now, now), fs.ErrNotExist)
}

// Stage returns an empty folder for [Cache.Commit].
func (c *Cache) Stage() (string, error) { return os.MkdirTemp(c.dir, "staged-") }

// Commit makes a staged folder the entry for key, unless another run was first.
func (c *Cache) Commit(staged, key string) (string, error) {
	path := filepath.Join(c.dir, key)
	err := os.Rename(staged, path)
	if _, ok := c.Find(key); err != nil && ok {
		err = os.RemoveAll(staged)
	}
	return path, err
}

// Folder returns the entry for key, which fill writes if there is none.
// Runs that want the same entry wait for the first.
func (c *Cache) Folder(key string, fill func(dir string) error) (string, error) {
	path, ok := c.Find(key)
	if ok {
		return path, nil
	}
	unlock, err := lockedfile.MutexAt(path + ".lock").Lock()
	if err != nil {
		return "", err
	}
	defer unlock()
	if _, ok := c.Find(key); ok {
		return path, nil
	}
	staged, err := c.Stage()
	if err != nil {
		return "", err
	}
	if err := fill(staged); err != nil {
		return "", errors.Join(err, os.RemoveAll(staged))
	}
	return c.Commit(staged, key)
}

// Load decodes the value that was saved for key. An entry that cannot be read counts as absent.
func (c *Cache) Load(key string, into any) bool {
	path, _ := c.Find(key)
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	text, err := gzip.NewReader(bufio.NewReader(file))
	return err == nil && json.UnmarshalRead(text, into) == nil
}

// Save stores a value for [Cache.Load].
func (c *Cache) Save(key string, value any) error {
	file, err := os.CreateTemp(c.dir, "staged-")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	text, err := gzip.NewWriterLevel(file, gzip.BestSpeed)
	if err == nil {
		err = errors.Join(json.MarshalWrite(text, value), text.Close())
	}
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), filepath.Join(c.dir, key))
}

// Trim deletes the entries that have outlived their use.
func (c *Cache) Trim() error {
	entries, err := os.ReadDir(c.dir)
	for _, entry := range entries {
		info, gone := entry.Info()
		if gone != nil || time.Since(info.ModTime()) < lifetime {
			continue
		}
		// Renamed first, so that no run finds half an entry.
		doomed := filepath.Join(c.dir, "trimmed-"+entry.Name())
		if os.Rename(filepath.Join(c.dir, entry.Name()), doomed) == nil {
			err = errors.Join(err, os.RemoveAll(doomed))
		}
	}
	return err
}
