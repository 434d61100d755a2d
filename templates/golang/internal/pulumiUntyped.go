package internal

import (
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// Untyped returns arguments as maps and slices at every level. The runtime
// then sends each value for what it is, and not as the type of its field.
func Untyped(args any) pulumi.Input {
	object, _ := withoutStructs(args).(map[string]any)
	return properties(object)
}

func withoutStructs(value any) any {
	if _, ok := value.(pulumi.Output); ok {
		return value
	}
	if object := propertiesOf(value); object != nil {
		value = object
	}
	return mapElements(value, withoutStructs)
}

type properties map[string]any

func (properties) ElementType() reflect.Type {
	return anyMapType
}

// propertiesOf returns what is set in a struct or a map, by its name on the wire. It is nil for any other value.
func propertiesOf(value any) map[string]any {
	switch value.(type) {
	case pulumi.Resource, pulumi.AssetOrArchive:
		return nil
	}
	v := reflect.Indirect(reflect.ValueOf(value))
	if v.Kind() != reflect.Struct {
		object, _ := mapElements(value, untyped).(map[string]any)
		return object
	}
	tagged := v.Type()
	if input, ok := value.(pulumi.Input); ok {
		if tagged = input.ElementType(); tagged.Kind() == reflect.Pointer {
			tagged = tagged.Elem()
		}
	}
	object := map[string]any{}
	for i := 0; i < tagged.NumField(); i++ {
		f := tagged.Field(i)
		if name, held := f.Tag.Get("pulumi"), v.FieldByName(f.Name); name != "" && !isNil(held) {
			object[name] = untyped(held.Interface())
		}
	}
	return object
}

// untyped rebuilds plain slices and maps with elements of type any. The runtime
// cannot send a []FooArgs or a []pulumi.StringInput without its field's type.
func untyped(value any) any {
	if _, ok := value.(pulumi.Input); ok {
		return value
	}
	return mapElements(value, untyped)
}

// mapElements applies f to each element of a slice or a map. It returns any other value as it is.
func mapElements(value any, f func(any) any) any {
	switch v := reflect.ValueOf(value); {
	case isNil(v):
		return nil
	case v.Kind() == reflect.Slice:
		items := make([]any, v.Len())
		for i := range items {
			items[i] = f(v.Index(i).Interface())
		}
		return items
	case v.Kind() == reflect.Map && v.Type().Key().Kind() == reflect.String:
		entries := make(map[string]any, v.Len())
		for _, entry := range entriesOf(v) {
			if !isNil(entry.value) {
				entries[entry.key.String()] = f(entry.value.Interface())
			}
		}
		return entries
	default:
		return value
	}
}

type keyValue struct{ key, value reflect.Value }

// entriesOf returns what a map or a slice holds. A slice's keys are its indexes.
func entriesOf(v reflect.Value) []keyValue {
	entries := make([]keyValue, 0, v.Len())
	if v.Kind() == reflect.Map {
		for at := v.MapRange(); at.Next(); {
			entries = append(entries, keyValue{at.Key(), at.Value()})
		}
		return entries
	}
	for i := 0; i < v.Len(); i++ {
		entries = append(entries, keyValue{reflect.ValueOf(i), v.Index(i)})
	}
	return entries
}

func isNil(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Interface:
		return isNil(v.Elem())
	case reflect.Pointer, reflect.Slice, reflect.Map:
		return v.IsNil()
	default:
		return !v.IsValid()
	}
}
