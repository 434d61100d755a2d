package internal

import (
	"context"
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// The runtime makes an Output of an Args value field by field. It panics at a field that the schema calls plain
// and that holds Inputs, such as a []pulumi.StringInput or a *FooArgs, so such a value is handed over in parts.

// ToSecret is pulumi.ToSecret for any of the SDK's Inputs.
func ToSecret(value any) pulumi.Output {
	return pulumi.ToSecret(resolvable(context.Background(), value))
}

// resolvable returns value, or a stand-in for it if the runtime cannot make an Output of it.
func resolvable(ctx context.Context, value any) any {
	v := reflect.ValueOf(value)
	if !holdsPlainInputs(v) {
		return value
	}
	var parts any
	if args := reflect.Indirect(v); args.Kind() == reflect.Struct {
		fields := map[string]any{}
		for i := 0; i < args.NumField(); i++ {
			held := args.Field(i).Interface()
			if t := args.Field(i).Type(); t != anyType && isPlainInput(t) {
				held = untyped(held)
			}
			fields[args.Type().Field(i).Name] = resolvable(ctx, held)
		}
		parts = fields
	} else {
		parts = mapElements(value, func(element any) any { return resolvable(ctx, element) })
	}
	if input, ok := value.(pulumi.Input); ok {
		return apply(ctx, stateOf(pulumi.ToOutputWithContext(ctx, parts)), input.ElementType(), unchanged)
	}
	return parts
}

// assemble makes a struct, a slice or a map of the parts that resolvable took from one.
func assemble(parts reflect.Value, to reflect.Type) (reflect.Value, error) {
	whole := reflect.New(to).Elem()
	switch to.Kind() {
	case reflect.Slice:
		whole.Set(reflect.MakeSlice(to, parts.Len(), parts.Len()))
	case reflect.Map:
		whole.Set(reflect.MakeMap(to))
	}
	for _, entry := range entriesOf(parts) {
		key, part := entry.key, entry.value
		var slot reflect.Value
		switch to.Kind() {
		case reflect.Slice:
			slot = whole.Index(int(key.Int()))
		case reflect.Map:
			slot = reflect.New(to.Elem()).Elem()
		default:
			slot = whole.FieldByName(key.String())
		}
		value, err := coerce(part.Elem(), slot.Type())
		if err != nil {
			return whole, err
		}
		if slot.Set(value); to.Kind() == reflect.Map {
			whole.SetMapIndex(key, slot)
		}
	}
	return whole, nil
}

var (
	anyType, inputType, errorType = ElemOf(new(any)), ElemOf(new(pulumi.Input)), ElemOf(new(error))
	anySliceType, anyMapType      = reflect.SliceOf(anyType), ElemOf(new(map[string]any))
)

func holdsPlainInputs(v reflect.Value) bool {
	if isNil(v) || !v.CanInterface() {
		return false
	}
	switch v.Interface().(type) {
	case pulumi.Output, pulumi.Resource, pulumi.AssetOrArchive:
		return false
	}
	switch v.Kind() {
	case reflect.Interface, reflect.Pointer:
		return holdsPlainInputs(v.Elem())
	case reflect.Slice, reflect.Map:
		for _, entry := range entriesOf(v) {
			if holdsPlainInputs(entry.value) {
				return true
			}
		}
	case reflect.Struct:
		isArgs := reflect.PointerTo(v.Type()).Implements(inputType)
		for i := 0; isArgs && i < v.NumField(); i++ {
			if isPlainInput(v.Field(i).Type()) || holdsPlainInputs(v.Field(i)) {
				return true
			}
		}
	}
	return false
}

// isPlainInput reports whether t is an Input interface or an Args struct inside pointers, slices or maps.
// A plain union counts too: it is an interface{}, which may have to resolve to a primitive type.
func isPlainInput(t reflect.Type) bool {
	if kind := t.Kind(); kind != reflect.Pointer && kind != reflect.Slice && kind != reflect.Map {
		return t == anyType
	}
	elem := t.Elem()
	return (elem.Kind() == reflect.Interface || elem.Kind() == reflect.Struct) && elem.Implements(inputType) || isPlainInput(elem)
}
