// Package programs holds the Go program of every case, so that one binary runs them all.
// The test that gathers them adds versionOf, which has the version of each case's SDK.
package programs

import (
	"encoding/json"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
)

// An engine is the runtime's mock monitor with a provider behind it that echoes its inputs.
type engine struct {
	t   *testing.T
	ctx *pulumi.Context

	mu       sync.Mutex
	requests map[string]chan pulumi.MockResourceArgs
	replies  map[string]resource.PropertyMap
}

// run runs a program. config holds keys and values in turn.
func run(t *testing.T, program func(*engine), config ...string) {
	t.Helper()
	e := &engine{t: t, requests: map[string]chan pulumi.MockResourceArgs{}, replies: map[string]resource.PropertyMap{}}
	err := pulumi.RunErr(func(ctx *pulumi.Context) error {
		e.ctx = ctx
		program(e)
		return nil
	}, pulumi.WithMocks("project", "stack", e), func(info *pulumi.RunInfo) {
		info.Config = map[string]string{}
		for i := 0; i < len(config); i += 2 {
			info.Config[config[i]] = config[i+1]
		}
	})
	if err != nil {
		t.Fatal(err)
	}
}

func (e *engine) queue(token string) chan pulumi.MockResourceArgs {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.requests[token] == nil {
		e.requests[token] = make(chan pulumi.MockResourceArgs, 100)
	}
	return e.requests[token]
}

func (e *engine) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	e.queue(args.TypeToken) <- args
	e.mu.Lock()
	defer e.mu.Unlock()
	if reply, ok := e.replies[args.TypeToken]; ok {
		return args.Name + "-id", reply, nil
	}
	return args.Name + "-id", args.Inputs, nil
}

func (e *engine) Call(args pulumi.MockCallArgs) (resource.PropertyMap, error) {
	_, result, err := e.NewResource(pulumi.MockResourceArgs{TypeToken: args.Token, Inputs: args.Args})
	return result, err
}

func (e *engine) MethodCall(args pulumi.MockCallArgs) (resource.PropertyMap, error) {
	return e.Call(args)
}

// reply sets what the provider answers for a token.
func (e *engine) reply(token string, outputs map[string]any) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.replies[token] = resource.NewPropertyMapFromMap(outputs)
}

// sent waits for the next request with a token, and checks its inputs against JSON. In that, a secret,
// a resource, an asset and an archive are each an object whose only key says which it is.
func (e *engine) sent(token, want string) pulumi.MockResourceArgs {
	e.t.Helper()
	select {
	case request := <-e.queue(token):
		e.sameJSON(string(must(json.Marshal(request.Inputs.MapRepl(nil, describe)))), want)
		return request
	case <-time.After(time.Minute):
		e.t.Fatalf("the engine got no request for %s", token)
		return pulumi.MockResourceArgs{}
	}
}

func describe(v resource.PropertyValue) (any, bool) {
	switch {
	case v.IsSecret():
		return map[string]any{"secret": v.SecretValue().Element.MapRepl(nil, describe)}, true
	case v.IsResourceReference():
		return map[string]any{"resource": v.ResourceReferenceValue().URN.Name()}, true
	case v.IsAsset():
		return map[string]any{"asset": v.AssetValue().Text}, true
	case v.IsArchive():
		return map[string]any{"archive": v.ArchiveValue().URI}, true
	default:
		return nil, false
	}
}

func (e *engine) sameJSON(got, want string) {
	e.t.Helper()
	var gotValue, wantValue any
	if json.Unmarshal([]byte(got), &gotValue) != nil || json.Unmarshal([]byte(want), &wantValue) != nil || !reflect.DeepEqual(gotValue, wantValue) {
		e.t.Errorf("got  %s\nwant %s", got, want)
	}
}

func (e *engine) await(out pulumi.Output) any {
	return must(internals.UnsafeAwaitOutput(e.t.Context(), out)).Value
}

// resolves checks an Output's value and its type.
func (e *engine) resolves(out pulumi.Output, want any) {
	e.t.Helper()
	e.equal(e.await(out), want)
}

func (e *engine) equal(got, want any) {
	e.t.Helper()
	if !reflect.DeepEqual(got, want) {
		gotJSON, _ := json.Marshal(got)
		wantJSON, _ := json.Marshal(want)
		e.t.Errorf("got  %T %s\nwant %T %s", got, gotJSON, want, wantJSON)
	}
}

func (e *engine) fails(err error, want string) {
	e.t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		e.t.Errorf("got the error %v, want one with %q", err, want)
	}
}

// hasComment checks that some comment in one package of a case's SDK holds a text.
func (e *engine) hasComment(folder, want string) {
	e.t.Helper()
	for _, name := range must(filepath.Glob(filepath.Join("..", folder, "*.go"))) {
		for _, group := range must(parser.ParseFile(token.NewFileSet(), name, nil, parser.ParseComments)).Comments {
			if strings.Contains(group.Text(), want) {
				return
			}
		}
	}
	e.t.Errorf("no comment has %q", want)
}

// setenv takes names and values in turn.
func (e *engine) setenv(pairs ...string) {
	for i := 0; i < len(pairs); i += 2 {
		e.t.Setenv(pairs[i], pairs[i+1])
	}
}

// fill sets the field for each name to that name, in every struct, and returns the members of the JSON that stands for.
func fill(names string, structs ...any) string {
	var members []string
	for name := range strings.FieldsSeq(names) {
		for _, s := range structs {
			field := reflect.ValueOf(s).Elem().FieldByName(strings.ToUpper(name[:1]) + name[1:])
			if field.Kind() == reflect.Pointer {
				field.Set(reflect.ValueOf(&name))
			} else {
				field.Set(reflect.ValueOf(text(name)))
			}
		}
		members = append(members, `"`+name+`": "`+name+`"`)
	}
	return strings.Join(members, ", ")
}

func text(s string) pulumi.String { return pulumi.String(s) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
