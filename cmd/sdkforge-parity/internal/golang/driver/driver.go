// Package driver takes the steps of a scenario with a Go SDK, through reflection.
//
// The command does not import it. It is compiled with the SDKs, and imports only Pulumi's runtime and package step.
package driver

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"strings"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
)

// SDKs has each SDK's functions, and a nil pointer to each of its types, under names such as "compute/NewDisk".
var SDKs = map[string]map[string]any{}

const patience = 2 * time.Minute

// Main does one job of probe.Run. The first argument lists the labels of the SDK and of those that it needs.
func Main() {
	label, _, _ := strings.Cut(os.Args[1], ",")
	var jobs []struct {
		Engine string
		Steps  []step.Step
	}
	text, err := os.ReadFile(filepath.Join(os.Args[2], "jobs.json"))
	if err == nil {
		err = json.Unmarshal(text, &jobs)
	}
	if err != nil {
		log.Fatal(err)
	}
	d := newDriver(SDKs[label])
	var trace step.Trace
	for i, s := range jobs[0].Steps {
		var result step.Result
		if result.Output, err = d.run(jobs[0].Engine, i, s); err != nil {
			result.Error = strings.Join(strings.Fields(err.Error()), " ")
		}
		trace.Results = append(trace.Results, result)
	}
	if text, err = json.Marshal(trace); err == nil {
		err = os.WriteFile(filepath.Join(os.Args[2], "0.json"), text, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

type driver struct {
	names map[string]any
	// types are the SDK's and the runtime's concrete types, by import path and name.
	types map[string]reflect.Type
	ctx   *pulumi.Context
	// structsInUnions gives an untyped field an object as its Args struct, and not as a map.
	structsInUnions bool
}

// run takes a step as a program of its own, so that one failure does not cause the next.
func (d driver) run(engine string, index int, s step.Step) (output any, err error) {
	for name, value := range s.Environment {
		if err := os.Setenv(name, value); err != nil {
			return nil, err
		}
		defer os.Unsetenv(name)
	}
	limit, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	d.ctx, err = pulumi.NewContext(limit, pulumi.RunInfo{Project: "project", Stack: "stack", MonitorAddr: engine, Config: s.Config, DryRun: s.Preview})
	if err != nil {
		return nil, err
	}
	defer d.ctx.Close()
	err = pulumi.RunWithContext(d.ctx, func(ctx *pulumi.Context) (err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = errors.New(fmt.Sprint(cause))
			}
		}()
		if err := ctx.Invoke(step.Begin, map[string]any{"step": index}, &struct{}{}); err != nil {
			return err
		}
		d.structsInUnions = s.Form == "structs"
		if taken := d.take(s); !s.Preview {
			output = d.read(taken, s.Action == step.Create || s.Action == step.Get)
		}
		return nil
	})
	return output, err
}

// take does what a step says. Like all below it, it panics with the error that the SDK returns.
func (d driver) take(s step.Step) reflect.Value {
	function := reflect.ValueOf(d.names[path.Join(s.Folder, s.Name)])
	switch s.Action {
	case step.Config:
		return reflect.ValueOf(d.config(s.Folder))
	case step.Call:
		return d.call(d.take(*s.Receiver).MethodByName(s.Name), s)
	case step.Create:
		return d.call(function, s, "subject")
	case step.Get:
		return d.call(function, s, "subject", pulumi.ID("id"))
	case step.Exists:
		return d.call(function, s, pulumi.String("id"))
	}
	return d.call(function, s)
}

func (d driver) config(folder string) map[string]any {
	values := map[string]any{}
	for name, function := range d.names {
		getter := reflect.ValueOf(function)
		if path.Dir(name) != folder || !strings.HasPrefix(path.Base(name), "Get") || getter.Kind() != reflect.Func {
			continue
		}
		func() {
			defer func() {
				if recover() != nil {
					values[path.Base(name)] = "(fails)"
				}
			}()
			values[path.Base(name)] = d.call(getter, step.Step{}).Interface()
		}()
	}
	return values
}

// call passes the context, then the fixed arguments, then the step's, then the options.
func (d driver) call(function reflect.Value, s step.Step, fixed ...any) reflect.Value {
	if function.Kind() != reflect.Func {
		panic("the SDK has no function " + s.Name)
	}
	args := []reflect.Value{reflect.ValueOf(d.ctx)}
	for _, arg := range fixed {
		args = append(args, reflect.ValueOf(arg))
	}
	signature, first := function.Type(), len(args)
	for i := first; i < signature.NumIn(); i++ {
		switch t := signature.In(i); {
		case signature.IsVariadic() && i == signature.NumIn()-1:
			if s.Options {
				args = append(args, options(t.Elem())...)
			}
		case s.Positional && i-first < len(s.Args):
			args = append(args, d.build(t, s.Args[i-first].Value))
		case len(s.Args) == 0 && (s.Action == step.Get || s.Action == step.Exists):
			args = append(args, reflect.Zero(t))
		default:
			args = append(args, d.build(t, &step.Value{Kind: step.Object, Fields: s.Args}))
		}
	}
	var result reflect.Value
	for _, value := range function.Call(args) {
		if value.Type() != reflect.TypeFor[error]() {
			result = value
		} else if !value.IsNil() {
			panic(value.Interface())
		}
	}
	return result
}

// options returns those of a set of options that a function takes.
func options(taken reflect.Type) (values []reflect.Value) {
	given := []string{"given"}
	for _, option := range []any{
		pulumi.Version("9.8.7"), pulumi.Protect(true), pulumi.Aliases([]pulumi.Alias{{Name: pulumi.String("given")}}),
		pulumi.AdditionalSecretOutputs(given), pulumi.ReplaceOnChanges(given),
	} {
		if value := reflect.ValueOf(option); value.Type().AssignableTo(taken) {
			values = append(values, value)
		}
	}
	return values
}
