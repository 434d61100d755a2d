package driver

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
)

func newDriver(names map[string]any) driver {
	d := driver{names: names, types: map[string]reflect.Type{}}
	pointers := []any{
		new(pulumi.Bool), new(pulumi.Int), new(pulumi.Float64), new(pulumi.String), new(pulumi.Array), new(pulumi.Map),
		new(pulumi.BoolArray), new(pulumi.IntArray), new(pulumi.Float64Array), new(pulumi.StringArray),
		new(pulumi.BoolMap), new(pulumi.IntMap), new(pulumi.Float64Map), new(pulumi.StringMap),
		new(pulumi.ArrayArray), new(pulumi.ArrayMap), new(pulumi.MapArray), new(pulumi.MapMap),
	}
	for _, value := range names {
		pointers = append(pointers, value)
	}
	for _, pointer := range pointers {
		if t := reflect.TypeOf(pointer); t.Kind() == reflect.Pointer {
			d.types[t.Elem().PkgPath()+"."+t.Elem().Name()] = t.Elem()
		}
	}
	return d
}

// build returns v as a value of type t. Go narrows some unions to one
// member, and a value of another member is then replaced by one that fits.
func (d driver) build(t reflect.Type, v *step.Value) reflect.Value {
	result := reflect.New(t).Elem()
	if v == nil {
		return result
	}
	if v.Wrap != "" {
		result.Set(reflect.ValueOf(d.wrap(t, *v)))
		return result
	}
	switch t.Kind() {
	case reflect.Interface:
		result.Set(d.implement(t, v))
	case reflect.Pointer:
		result.Set(reflect.New(t.Elem()))
		if resource, ok := result.Interface().(pulumi.Resource); ok {
			d.registerAs(v.Type, step.Helper, resource)
		} else {
			result.Elem().Set(d.build(t.Elem(), v))
		}
	case reflect.Slice:
		result.Set(reflect.MakeSlice(t, 0, len(v.Fields)))
		for _, item := range v.Fields {
			result.Set(reflect.Append(result, d.build(t.Elem(), item.Value)))
		}
	case reflect.Map:
		result.Set(reflect.MakeMap(t))
		for _, entry := range v.Fields {
			result.SetMapIndex(reflect.ValueOf(entry.Name), d.build(t.Elem(), entry.Value))
		}
	case reflect.Struct:
		d.fill(result, v.Fields)
	case reflect.String:
		result.SetString(fmt.Sprint(v.Scalar))
	default:
		if scalar := reflect.ValueOf(v.Scalar); scalar.IsValid() && scalar.CanConvert(t) {
			result.Set(scalar.Convert(t))
		}
	}
	return result
}

// wrap returns an Output that implements t, and that holds v in the way that its Wrap says.
func (d driver) wrap(t reflect.Type, v step.Value) pulumi.Output {
	var source pulumi.CustomResourceState
	how, from := v.Wrap, pulumi.ToSecret("")
	switch v.Wrap = ""; how {
	case step.Derived:
		d.registerAs(step.SourceToken, step.Helper, &source)
		from = source.URN()
	case step.Unknown:
		d.registerAs(step.SourceToken, step.Pending, &source)
		from = source.ID()
	}
	// An Input interface converts to its Output type. An untyped one takes any Output.
	element := reflect.TypeFor[any]()
	if method, ok := t.MethodByName("To" + strings.TrimSuffix(t.Name(), "Input") + "Output"); ok {
		element = reflect.Zero(method.Type.Out(0)).Interface().(pulumi.Output).ElementType()
	}
	d.structsInUnions = false // What an Output holds is plain.
	plain := d.build(element, &v)
	signature := reflect.FuncOf([]reflect.Type{reflect.TypeFor[any]()}, []reflect.Type{element}, false)
	return from.ApplyT(reflect.MakeFunc(signature, func([]reflect.Value) []reflect.Value { return []reflect.Value{plain} }).Interface())
}

// fill sets a struct's fields. The names on the wire are in the tags of the struct, or of the one that it resolves to.
func (d driver) fill(target reflect.Value, fields []step.Field) {
	tagged := target.Type()
	if input, ok := target.Interface().(pulumi.Input); ok && input.ElementType().Kind() == reflect.Struct {
		tagged = input.ElementType()
	}
	for _, field := range fields {
		for i := range tagged.NumField() {
			name, _, _ := strings.Cut(tagged.Field(i).Tag.Get("pulumi"), ",")
			if slot := target.FieldByName(tagged.Field(i).Name); name == field.Name && slot.IsValid() {
				slot.Set(d.build(slot.Type(), field.Value))
			}
		}
	}
}

// implement returns a value for an interface: FooArgs or Foo for FooInput and FooPtrInput, as a person would write.
func (d driver) implement(t reflect.Type, v *step.Value) reflect.Value {
	base := t.PkgPath() + "." + strings.TrimSuffix(t.Name(), "Input")
	for _, name := range []string{base + "Args", base, strings.TrimSuffix(base, "Ptr") + "Args", strings.TrimSuffix(base, "Ptr")} {
		if concrete := d.types[name]; concrete != nil {
			for _, candidate := range []reflect.Type{concrete, reflect.PointerTo(concrete)} {
				if candidate.Implements(t) {
					return d.build(candidate, v)
				}
			}
		}
	}
	if d.structsInUnions && v.Kind == step.Object && t.NumMethod() <= 1 {
		for _, concrete := range d.types {
			if concrete.Name() == v.Type+"Args" {
				return d.build(concrete, v)
			}
		}
	}
	// Assets and archives are their own inputs.
	if v.Kind == step.Asset || v.Kind == step.Archive || t.NumMethod() == 0 {
		if value := reflect.ValueOf(d.untyped(v)); value.Type().Implements(t) {
			return value
		}
	}
	// For the rest, such as another package's types, an output is made from the plain value.
	for i := range t.NumMethod() {
		if results := t.Method(i).Type; results.NumOut() == 1 && results.Out(0).Implements(t) {
			if output, ok := reflect.Zero(results.Out(0)).Interface().(pulumi.Output); ok {
				return d.asOutput(t, d.build(output.ElementType(), v))
			}
		}
	}
	return reflect.ValueOf(pulumi.Any(d.untyped(v)))
}

// asOutput returns an output of plain that implements t.
func (d driver) asOutput(t reflect.Type, plain reflect.Value) reflect.Value {
	apply := reflect.FuncOf([]reflect.Type{reflect.TypeFor[string]()}, []reflect.Type{plain.Type()}, false)
	constant := reflect.MakeFunc(apply, func([]reflect.Value) []reflect.Value { return []reflect.Value{plain} })
	output := reflect.ValueOf(pulumi.String("").ToStringOutput().ApplyT(constant.Interface()))
	if !output.Type().Implements(t) && plain.Kind() == reflect.Pointer && !plain.IsNil() {
		return d.asOutput(t, plain.Elem())
	}
	return output
}

func (d driver) untyped(v *step.Value) any {
	switch v.Kind {
	case step.List:
		return d.build(reflect.TypeFor[[]any](), v).Interface()
	case step.Map, step.Object:
		return d.build(reflect.TypeFor[map[string]any](), v).Interface()
	case step.Asset:
		return pulumi.NewStringAsset(fmt.Sprint(v.Scalar))
	case step.Archive:
		return pulumi.NewRemoteArchive(fmt.Sprint(v.Scalar))
	case step.Resource:
		return d.build(reflect.TypeFor[*pulumi.CustomResourceState](), v).Interface()
	}
	return v.Scalar
}

func (d driver) registerAs(token, name string, resource pulumi.Resource) {
	if err := d.ctx.RegisterResource(token, name, nil, resource); err != nil {
		panic(err)
	}
}
