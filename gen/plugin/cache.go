package plugin

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/gen/atomicfile"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/schema/input"
	"github.com/sdkforge/sdkforge/schema/semantic"
)

// A Cache keeps the schemas of pinned packages, for all of a user's projects. It is also a [schema.Fetcher].
type Cache struct {
	ctx      context.Context
	announce func(Query) (done func())
	// dir is empty if the user has no folder for caches.
	dir string
}

// NewCache returns a cache that calls announce before it starts the CLI, which may take minutes, and done after.
func NewCache(ctx context.Context, announce func(Query) (done func())) *Cache {
	dir := os.Getenv("SDKFORGE_CACHE_DIR")
	if users, err := os.UserCacheDir(); dir == "" && err == nil {
		dir = filepath.Join(users, "sdkforge")
	}
	return &Cache{ctx: ctx, announce: announce, dir: dir}
}

// Get returns the schema that a query asks for. One that is kept has its file's name, so that a diagnostic leads to it.
func (c *Cache) Get(q Query) (schema.Input, error) {
	found := schema.Input{Name: q.String()}
	if !q.hasParameters() {
		found.Version, _ = semantic.Version(q.Version)
	}
	file := c.fileOf(q)
	// A power cut can leave a file without its end.
	if data, _ := input.Schema.ReadFile(file); bytes.HasSuffix(data, []byte("}\n")) {
		found.Name, found.Data = file, data
		return found, nil
	}
	defer c.announce(q)()
	data, got, err := q.ask(c.ctx)
	// A cache that cannot be written only costs time.
	if err == nil && file != "" && q.settles(got) && atomicfile.Write(file, data) == nil {
		found.Name = file
	}
	found.Data = data
	return found, err
}

// Fetch returns the schema of a package that another refers to.
func (c *Cache) Fetch(pkg schema.Dependency, _ string) (schema.Input, error) {
	q, err := queryFor(pkg)
	if err != nil {
		return schema.Input{}, err
	}
	return c.Get(q)
}

// exact matches a whole version or a git commit.
var exact = regexp.MustCompile(`^(v?\d+\.\d+\.\d+([-+][\w.+-]+)?|[0-9a-f]{40})$`)

// fileOf returns "" for a query whose answer can change: it has no exact version, or depends on this machine's files.
func (c *Cache) fileOf(q Query) string {
	onDisk := func(word string) bool {
		path := word[strings.IndexByte(word, '=')+1:]
		if !filepath.IsAbs(path) {
			path = filepath.Join(q.Dir, path)
		}
		_, err := os.Stat(path)
		return word != "" && err == nil
	}
	isLocal := onDisk(q.Source) || strings.HasPrefix(q.Source, ".") || filepath.IsAbs(q.Source)
	if pluginName.MatchString(q.Source) {
		// Pulumi runs a plugin that is on the PATH, whatever its version.
		_, err := exec.LookPath("pulumi-resource-" + q.Source)
		isLocal = err == nil
	}
	if c.dir == "" || isLocal || !exact.MatchString(q.Version) || slices.ContainsFunc(slices.Concat(q.Parameters, q.Extensions), onDisk) {
		return ""
	}
	key, err := json.Marshal(q, json.Deterministic(true))
	if err != nil {
		return ""
	}
	return filepath.Join(c.dir, "schemas", fmt.Sprintf("%x.json", sha256.Sum256(key)))
}

// settles reports whether parameters pin the package that they gave. Only the plugin knows what they mean,
// so they count as pinned if one of them is the package's version, as in "hashicorp/random 3.6.0".
func (q Query) settles(got header) bool {
	if !q.hasParameters() {
		return true
	}
	names := regexp.MustCompile(`^([\w./:-]+[@=])?v?` + regexp.QuoteMeta(strings.TrimPrefix(got.Version, "v")) + `$`)
	return got.Version != "" && slices.ContainsFunc(slices.Concat(q.Parameters, q.Extensions), names.MatchString) &&
		canBe(cmp.Or(got.Replacement, got.Extension).Provider.Version, q.Version)
}
