package driver

import (
	"fmt"
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
)

// read turns what an SDK returns into JSON. Of the resources, only the step's subject is gone into.
func (d driver) read(v reflect.Value, isSubject bool) any {
	if !v.IsValid() || (v.Kind() == reflect.Pointer || v.Kind() == reflect.Interface) && v.IsNil() {
		return nil
	}
	switch value := v.Interface().(type) {
	case pulumi.Output:
		return d.readOutput(value)
	case pulumi.Resource:
		if !isSubject {
			return fmt.Sprintf("(%s %v)", reflect.Indirect(reflect.ValueOf(value)).Type().Name(), d.readOutput(value.URN()))
		}
	case pulumi.Asset:
		return "(asset " + value.Text() + ")"
	case pulumi.Archive:
		return "(archive " + value.URI() + ")"
	}
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		return d.read(v.Elem(), false)
	case reflect.Slice:
		var items []any
		for i := range v.Len() {
			items = append(items, d.read(v.Index(i), false))
		}
		return items
	case reflect.Map:
		entries := map[string]any{}
		for _, key := range v.MapKeys() {
			entries[key.String()] = d.read(v.MapIndex(key), false)
		}
		return entries
	case reflect.Struct:
		fields := map[string]any{}
		for i := range v.NumField() {
			if field := v.Type().Field(i); field.IsExported() && !field.Anonymous {
				fields[field.Name] = d.read(v.Field(i), false)
			}
		}
		return fields
	}
	return v.Interface()
}

func (d driver) readOutput(output pulumi.Output) any {
	awaited, err := internals.UnsafeAwaitOutput(d.ctx.Context(), output)
	if err != nil {
		panic(err)
	}
	value := reflect.ValueOf(awaited.Value)
	result := d.throughMethods(reflect.ValueOf(output), value)
	if result == nil {
		result = d.read(value, false)
	}
	if awaited.Secret {
		return map[string]any{sig.Key: sig.Secret, "value": result}
	}
	return result
}

// throughMethods reads the parts of an output by the methods that the SDK gives it, or returns nil if it has none.
func (d driver) throughMethods(output, value reflect.Value) any {
	if !value.IsValid() {
		return nil
	}
	if _, isResource := value.Interface().(pulumi.Resource); isResource {
		return nil
	}
	part := func(method string, whole reflect.Value, args ...reflect.Value) any {
		if m := output.MethodByName(method); m.IsValid() && m.Type().NumIn() == len(args) && m.Type().NumOut() == 1 {
			if inner, ok := m.Call(args)[0].Interface().(pulumi.Output); ok {
				return d.readOutput(inner)
			}
		}
		return d.read(whole, false)
	}
	parts := map[string]any{}
	switch inner := reflect.Indirect(value); {
	case inner.Kind() == reflect.Struct:
		for i := range inner.NumField() {
			if field := inner.Type().Field(i); field.IsExported() {
				parts[field.Name] = part(field.Name, inner.Field(i))
			}
		}
	case inner.Kind() == reflect.Map:
		for _, key := range inner.MapKeys() {
			parts[key.String()] = part("MapIndex", inner.MapIndex(key), reflect.ValueOf(pulumi.String(key.String())))
		}
	case inner.Kind() == reflect.Slice && inner.Len() > 0:
		items := make([]any, inner.Len())
		for i := range items {
			items[i] = part("Index", inner.Index(i), reflect.ValueOf(pulumi.Int(i)))
		}
		return items
	}
	if len(parts) == 0 {
		return nil
	}
	return parts
}
