package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/mod/semver"

	"github.com/sdkforge/sdkforge/schema/input"
)

// A Query asks a plugin for a package's schema. Its JSON is its key in a [Cache].
type Query struct {
	// Source is a plugin's name, a name in the registry, a git repository or a path.
	Source  string `json:"source"`
	Version string `json:"version,omitempty"`
	// Server has the plugin, if Pulumi would not find it by itself.
	Server string `json:"server,omitempty"`
	// Parameters are what a person gives a plugin that serves many packages.
	Parameters []string `json:"parameters,omitempty"`
	// Value takes their place for a package that a schema depends on.
	Value *Value `json:"value,omitempty"`

	// Extensions and Checksums count only with a Key, since Pulumi reads them from the entry.
	Extensions []string       `json:"extensions,omitempty"`
	Checksums  map[string]any `json:"checksums,omitempty"`
	// Key, if it is not empty, names the entry of "packages", in the Pulumi project in Dir, that the fields above repeat.
	Key string `json:"-"`
	// Dir is where the pulumi command runs. If it is empty, that is outside any project:
	// inside one, Pulumi takes a name for a key of "packages", and gives the version that the entry pins.
	Dir string `json:"-"`
}

// A Value names a parameterized package, and holds the plugin's own record of its parameters.
type Value struct {
	Name    string `json:"name"`
	Version string `json:"version"`
	Bytes   []byte `json:"bytes"`
}

func (q Query) plugin() string { return strings.TrimSuffix(q.Source+"@"+q.Version, "@") }

// String names the package and says where it comes from.
func (q Query) String() string {
	text := redact(append([]string{q.plugin()}, q.Parameters...)...)
	if q.Value != nil {
		text = q.Value.Name + "@" + q.Value.Version + " through " + text
	}
	if q.Server != "" {
		text += " from " + redact(q.Server)
	}
	return cmp.Or(q.Key, text)
}

// credentials matches the user and the password of a URL. A token may stand in either place.
var credentials = regexp.MustCompile(`://[^/@\s]+@`)

// redact joins words for a message.
func redact(words ...string) string {
	return credentials.ReplaceAllString(strings.Join(words, " "), "://xxxxx@")
}

// Schema runs the plugin and returns its schema. Pulumi downloads a plugin that is not installed.
func (q Query) Schema(ctx context.Context) ([]byte, error) {
	data, _, err := q.ask(ctx)
	return data, err
}

// A header is the part of a schema that says whose it is.
type header struct {
	Name        string `json:"name"`
	Version     string `json:"version"`
	Replacement *base  `json:"parameterization"`
	Extension   *base  `json:"extensionParameterization"`
}

type base struct {
	Provider struct {
		Version string `json:"version"`
	} `json:"baseProvider"`
}

// asking is held, for reading, by each query that is under way.
var asking sync.RWMutex

// Wait returns once no query is under way. A program that has cancelled them calls it before it exits,
// because the processes that they started are out of reach of a terminal's Ctrl-C.
func Wait() {
	asking.Lock()
	defer asking.Unlock()
}

func (q Query) ask(ctx context.Context) (data []byte, got header, err error) {
	asking.RLock()
	defer asking.RUnlock()
	if source := cmp.Or(q.Key, q.Source); strings.HasPrefix(source, "-") {
		return nil, got, fmt.Errorf("%q cannot name a package, since the pulumi command would take it for an option", source)
	}
	if q.Dir == "" {
		if q.Dir, err = os.MkdirTemp("", "sdkforge-plugin-"); err != nil {
			return nil, got, err
		}
		defer func() { _ = os.RemoveAll(q.Dir) }()
	}
	cmd := q.getSchema()
	if q.Value != nil {
		if err := q.download(ctx); err != nil {
			return nil, got, err
		}
		var stop func() error
		if cmd, stop, err = q.runPlugin(); err != nil {
			return nil, got, err
		}
		defer func() { _ = stop() }()
	}
	if data, err = cmd.run(ctx); err != nil {
		return nil, got, err
	}
	if err := json.Unmarshal(data, &got, jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true)); err != nil || got.Name == "" {
		return nil, got, fmt.Errorf("%s printed no schema, but %.60q", cmd, data)
	}
	if !q.isAnsweredBy(got) {
		return nil, got, fmt.Errorf("%s gave the schema of %.80q\n  a plugin of that name on the PATH, or a Pulumi project above %s, can take the place of the one that is asked for",
			cmd, strings.TrimSuffix(got.Name+"@"+got.Version, "@"), os.TempDir())
	}
	return data, got, nil
}

func (q Query) getSchema() command {
	args := []string{"package", "get-schema", cmp.Or(q.Key, q.plugin())}
	if q.Key == "" && q.Server != "" {
		args = append(args, "--server", q.Server)
	}
	if q.Key == "" && len(q.Parameters) > 0 {
		args = append(append(args, "--"), q.Parameters...)
	}
	return command{dir: q.Dir, args: args, read: readSchema}
}

// readSchema stops at the schema's last byte. The command would go on to bind the schema,
// which takes most of its time, and for that download the plugin of each package that it refers to.
func readSchema(_ context.Context, out io.Reader) ([]byte, error) {
	limited := &io.LimitedReader{R: out, N: int64(input.Schema)}
	decoder := jsontext.NewDecoder(limited, jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
	value, err := decoder.ReadValue()
	switch {
	case err == nil && value.Kind() == '{':
		return append(value, '\n'), nil
	case limited.N == 0:
		return nil, fmt.Errorf("printed more than the limit of %s", input.Schema)
	case errors.Is(err, io.EOF):
		return nil, errors.New("printed nothing")
	}
	return nil, fmt.Errorf("printed no schema, but %.60q", slices.Concat(value, decoder.UnreadBuffer()))
}

// pluginName matches a source that is only a name.
var pluginName = regexp.MustCompile(`^[A-Za-z0-9][\w-]*$`)

func (q Query) hasParameters() bool { return len(q.Parameters)+len(q.Extensions) > 0 }

// isAnsweredBy reports whether a schema can be the one that is asked for. A path or a repository does not say whose it holds.
func (q Query) isAnsweredBy(got header) bool {
	switch {
	case q.Value != nil:
		return got.Name == q.Value.Name && canBe(got.Version, q.Value.Version)
	case q.hasParameters():
		return got.Replacement != nil || got.Extension != nil
	case pluginName.MatchString(q.Source):
		return got.Name == q.Source && canBe(got.Version, q.Version)
	}
	return true
}

// canBe compares a schema's version with the one that is asked for. Many providers' schemas have none,
// and a prerelease's may have that of the release that it leads to.
func canBe(got, asked string) bool {
	release, _, _ := strings.Cut(asked, "-")
	return got == "" || asked == "" || semver.Compare(withV(got), withV(asked)) == 0 || semver.Compare(withV(got), withV(release)) == 0
}

func withV(version string) string { return "v" + strings.TrimPrefix(version, "v") }
