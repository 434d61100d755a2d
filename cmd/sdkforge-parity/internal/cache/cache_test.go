package cache

import (
	"errors"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

func open(t *testing.T, dir string) *Cache {
	t.Helper()
	c, err := Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestRunsAtOnceFillAFolderOnce(t *testing.T) {
	dir := t.TempDir()
	var fills atomic.Int32
	var wg sync.WaitGroup
	for range 8 {
		c := open(t, dir)
		wg.Go(func() {
			path, err := c.Folder("key", func(dir string) error {
				fills.Add(1)
				return os.WriteFile(filepath.Join(dir, "file"), []byte("whole"), 0o644)
			})
			if text, _ := os.ReadFile(filepath.Join(path, "file")); err != nil || string(text) != "whole" {
				t.Errorf("got %q, %v", text, err)
			}
		})
	}
	if wg.Wait(); fills.Load() != 1 {
		t.Errorf("the folder was filled %d times", fills.Load())
	}
}

func TestAFailureIsNotKept(t *testing.T) {
	c, failure := open(t, t.TempDir()), errors.New("failure")
	if _, err := c.Folder("key", func(string) error { return failure }); !errors.Is(err, failure) {
		t.Errorf("got %v", err)
	}
	if _, ok := c.Find("key"); ok {
		t.Error("the entry exists")
	}
}

func TestDamagedAndUnusedEntriesAreAbsent(t *testing.T) {
	c := open(t, t.TempDir())
	paths := map[string]string{}
	for _, key := range []string{"good", "damaged", "unused"} {
		if err := c.Save(key, key); err != nil {
			t.Fatal(err)
		}
		paths[key], _ = c.Find(key)
	}
	long := time.Now().Add(-2 * lifetime)
	if err := errors.Join(os.Truncate(paths["damaged"], 15), os.Chtimes(paths["unused"], long, long), c.Trim()); err != nil {
		t.Fatal(err)
	}
	for key := range paths {
		var value string
		if found := c.Load(key, &value); found != (key == "good") || found && value != key {
			t.Errorf("%s: got %q, %v", key, value, found)
		}
	}
}
