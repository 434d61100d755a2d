//go:build unix && !bare

package plugin_test

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	"github.com/sdkforge/sdkforge/gen/plugin"
	"github.com/sdkforge/sdkforge/schema"
)

// standIn puts a script in the place of the pulumi command, and returns what reads the arguments of its runs.
func standIn(t *testing.T, script string) (calls func() string) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "pulumi"), []byte("#!/bin/sh\necho \"$@\" >>\"$0.calls\"\n"+script), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	t.Setenv("SDKFORGE_CACHE_DIR", filepath.Join(dir, "cache"))
	t.Setenv("PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION", "")
	return func() string {
		text, _ := os.ReadFile(filepath.Join(dir, "pulumi.calls"))
		return string(text)
	}
}

const barn = `{"name": "barn", "version": "2.0.0", "resources": {}}`

func TestWhatTheCommandDoes(t *testing.T) {
	for name, tt := range map[string]struct{ script, timeout, problem string }{
		"it binds for ever":      {script: "echo '" + barn + "'; sleep 600"},
		"it fails to bind":       {script: "echo '" + barn + "'; echo failed to bind >&2; exit 1"},
		"it prints nothing":      {problem: "printed nothing"},
		"it prints a part":       {script: "echo '" + barn[:30] + "'", problem: "printed no schema"},
		"it prints a list":       {script: "echo '[1]'", problem: `printed no schema, but "[1]\n"`},
		"it prints for ever":     {script: "yes", problem: `printed no schema, but "y\ny`},
		"it never ends a schema": {script: `printf '{"name": "'; yes ` + strings.Repeat("a", 4000) + ` | tr -d '\n'`, problem: "printed more than the limit of 512 MiB"},
		"it prints, then fails":  {script: "echo 404; echo no such plugin >&2; exit 3", problem: "failed: exit status 3\n  no such plugin"},
		"it complains at length": {script: "yes no | head -n 100000 >&2; echo the cause >&2; exit 1", problem: "no\n  the cause"},
		"it hangs":               {script: "sleep 600", timeout: "50ms", problem: "gave no schema within 50ms"},
		"the limit has no unit":  {timeout: "50", problem: "must be a time such as"},
	} {
		t.Run(name, func(t *testing.T) {
			standIn(t, tt.script)
			t.Setenv("SDKFORGE_PLUGIN_TIMEOUT", tt.timeout)
			data, err := plugin.Source("barn@2.0.0").Schema(t.Context())
			switch {
			case tt.problem == "" && (err != nil || string(data) != barn+"\n"):
				t.Errorf("got %q, %v", data, err)
			case tt.problem != "" && (err == nil || !strings.Contains(err.Error(), tt.problem) || len(err.Error()) > 40<<10):
				t.Errorf("got %.300v, want %q", err, tt.problem)
			}
		})
	}
}

func TestCredentialsStayOutOfMessages(t *testing.T) {
	standIn(t, "exit 1")
	q := plugin.Query{Source: "barn", Version: "2.0.0", Server: "https://token@example.com/plugins"}
	_, err := q.Schema(t.Context())
	if said := fmt.Sprint(q, err); strings.Contains(said, "token") || strings.Count(said, "example.com/plugins") != 2 {
		t.Error(said)
	}
}

func TestOnlyAPinnedSchemaIsCached(t *testing.T) {
	const loft = `{"name": "loft", "version": "1.4.0", "parameterization": {"baseProvider": {"name": "barn", "version": "2.0.0"}}}`
	given := func(parameters ...string) plugin.Query {
		return plugin.Query{Source: "barn", Version: "2.0.0", Parameters: parameters}
	}
	for name, tt := range map[string]struct {
		query  plugin.Query
		pinned bool
	}{
		"a version":                  {given(), true},
		"a git tag":                  {plugin.Query{Source: "example.com/acme/barn", Version: "v2.0.0"}, true},
		"a git commit":               {plugin.Query{Source: "https://example.com/acme/barn", Version: strings.Repeat("a", 40)}, true},
		"no version":                 {plugin.Query{Source: "barn"}, false},
		"a path":                     {plugin.Query{Source: "./barn", Version: "2.0.0"}, false},
		"a path without a dot":       {plugin.Query{Source: "plugin/query.go", Version: "2.0.0", Dir: ".."}, false},
		"parameters with a version":  {given("acme/loft", "1.4.0"), true},
		"the version inside one":     {given("acme/loft@v1.4.0"), true},
		"parameters without one":     {given("acme/loft"), false},
		"a range":                    {given("acme/loft", ">=1.4.0"), false},
		"a parameter that is a file": {given("--spec=query.go", "1.4.0"), false},
		"another base":               {plugin.Query{Source: "barn", Version: "3.0.0", Parameters: []string{"1.4.0"}}, false},
	} {
		t.Run(name, func(t *testing.T) {
			calls := standIn(t, "case $* in *--*) echo '"+loft+"' ;; *) echo '"+barn+"' ;; esac")
			for range 2 {
				if got, err := plugin.NewCache(t.Context(), func(plugin.Query) func() { return func() {} }).Get(tt.query); err != nil || got.Data == nil {
					t.Fatal(err)
				}
			}
			if runs := strings.Count(calls(), "\n"); (runs == 1) != tt.pinned {
				t.Errorf("the command ran %d times", runs)
			}
		})
	}
}

// A builder serves the package loft for one parameter, with the gRPC library that plugins use.
type builder struct {
	pulumirpc.UnimplementedResourceProviderServer
	engine func() string
}

func (b builder) Parameterize(ctx context.Context, req *pulumirpc.ParameterizeRequest) (*pulumirpc.ParameterizeResponse, error) {
	if v := req.GetValue(); v.GetName() != "loft" || v.GetVersion() != "3.0.0" || string(v.GetValue()) != "\x00\xff" {
		return nil, errors.New("100% wrong")
	}
	engine, err := grpc.NewClient(b.engine(), grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		return nil, err
	}
	defer engine.Close()
	_, err = pulumirpc.NewEngineClient(engine).Log(ctx, &pulumirpc.LogRequest{Message: "building"})
	return &pulumirpc.ParameterizeResponse{Name: "loft", Version: "3.0.0"}, err
}

func (builder) GetSchema(_ context.Context, req *pulumirpc.GetSchemaRequest) (*pulumirpc.GetSchemaResponse, error) {
	const form = `{"name": %q, "version": %q, "description": %q, "resources": {"loft:index:Beam": {}}}`
	return &pulumirpc.GetSchemaResponse{Schema: fmt.Sprintf(form, req.SubpackageName, req.SubpackageVersion, strings.Repeat("long ", 1<<20))}, nil
}

func TestADependencyIsFetchedAsTheSchemaDescribesIt(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	calls := standIn(t, fmt.Sprintf(`case $2 in
		run) echo %d; sleep 600 ;;
		get-schema) echo '{"name": "barn", "resources": {"barn:index:Stall": {}}}' ;;
	esac`, listener.Addr().(*net.TCPAddr).Port))
	server := grpc.NewServer()
	pulumirpc.RegisterResourceProviderServer(server, builder{engine: func() string {
		words := strings.Fields(calls())
		return words[len(words)-1]
	}})
	go func() { _ = server.Serve(listener) }()
	defer server.Stop()

	load := func(parameter string) (*schema.Package, error) {
		return schema.Parse("schema.json", []byte(`{"name": "shed", "dependencies": [
			{"name": "barn", "version": "2.0.0", "downloadURL": "http://127.0.0.1:1/barns"},
			{"name": "builder", "version": "1.0.0", "downloadURL": "http://127.0.0.1:1/builders", "parameterization": {"name": "loft", "version": "3.0.0", "value": "`+parameter+`"}}],
			"resources": {"shed:index:Box": {"inputProperties": {
				"stall": {"$ref": "/barn/v2.0.0/schema.json#/resources/barn:index:Stall"}, "beam": {"$ref": "/loft/v3.0.0/schema.json#/resources/loft:index:Beam"}}}}}`),
			schema.Options{Refs: t.TempDir(), Fetcher: plugin.NewFetcher(t.Context(), func(plugin.Query) {})})
	}
	if pkg, err := load("AP8="); err != nil || len(pkg.Imports) != 2 {
		t.Fatal(err)
	}
	for _, want := range []string{
		"package get-schema barn@2.0.0 --server http://127.0.0.1:1/barns\n",
		"plugin install resource builder 1.0.0 --server http://127.0.0.1:1/builders\nplugin run --kind resource builder@1.0.0 127.0.0.1:",
	} {
		if !strings.Contains(calls(), want) || strings.Contains(calls(), "loft") {
			t.Errorf("the calls are\n%swant\n%s", calls(), want)
		}
	}
	if _, err := load("e30="); err == nil || !strings.Contains(err.Error(), "did not take the parameter of loft: 100% wrong") {
		t.Errorf("got %v", err)
	}
}
