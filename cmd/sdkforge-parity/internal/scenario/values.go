package scenario

import (
	"hash/fnv"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/engine"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
	"github.com/sdkforge/sdkforge/schema"
)

// A filling says which properties get a value.
type filling string

const (
	filled   filling = "filled"
	required filling = "required"
	// hollow gives every nested object, with only what it requires and has no default for.
	hollow filling = "hollow"
)

// timesFilled is how often one object type gets its optional properties within one value.
// Without a limit, a value would grow with the number of paths through the types.
const timesFilled = 2

// A synthesizer makes up one set of values. Each depends on its path, so that two properties cannot be mistaken for each other.
type synthesizer struct {
	filling filling
	rename  func(string) string
	uses    map[*schema.Object]int
	open    []*schema.Object
	// objects has the type of each object that was made.
	objects map[*step.Value]*schema.Object
}

func newSynthesizer(f filling, rename func(string) string) *synthesizer {
	return &synthesizer{filling: f, rename: rename, uses: map[*schema.Object]int{}, objects: map[*step.Value]*schema.Object{}}
}

func synthesize(properties []*schema.Property, f filling, rename func(string) string, path string) []step.Field {
	return newSynthesizer(f, rename).fields(properties, path, f)
}

func (s *synthesizer) fields(properties []*schema.Property, path string, f filling) []step.Field {
	var fields []step.Field
	for _, p := range properties {
		needed := p.Required && (f != hollow || len(s.open) == 0 || !p.HasDefault())
		if p.Name == "__self__" || !needed && (f == required || f == hollow && !holdsObject(p.Type)) {
			continue
		}
		value := &step.Value{Kind: step.Scalar, Scalar: p.Const}
		if p.Const == nil {
			value = s.value(p.Type, path+"."+p.Name)
		}
		if value == nil {
			continue
		}
		// Pulumi's SDKs lose a false secret and replace false by a default, which would hide all else about the property.
		if _, isBool := value.Scalar.(bool); isBool && p.Const == nil && (p.Secret || p.HasDefault()) && p.Type.Kind != schema.KindEnum {
			value.Scalar = true
		}
		fields = append(fields, step.Field{Name: s.rename(p.Name), Value: value})
	}
	return fields
}

func holdsObject(t *schema.Type) (holds bool) {
	t.Leaves(func(leaf *schema.Type) { holds = holds || leaf.Kind == schema.KindObject })
	return holds
}

// value returns nil where a type would contain itself.
func (s *synthesizer) value(t *schema.Type, path string) *step.Value {
	hash := fnv.New32a()
	hash.Write([]byte(path))
	n := int(hash.Sum32()>>8)%9000 + 1000
	scalar := func(v any) *step.Value { return &step.Value{Kind: step.Scalar, Scalar: v} }
	switch t.Kind {
	case schema.KindBool:
		return scalar(n%2 == 0)
	case schema.KindInt:
		return scalar(n)
	case schema.KindNumber:
		return scalar(float64(n) + 0.5)
	case schema.KindEnum:
		return scalar(t.Enum.Values[n%len(t.Enum.Values)].Value)
	case schema.KindAny, schema.KindJSON:
		return &step.Value{Kind: step.Map, Fields: []step.Field{{Name: mapKey, Value: scalar(path)}}}
	case schema.KindAsset:
		return &step.Value{Kind: step.Asset, Scalar: path}
	case schema.KindArchive:
		return &step.Value{Kind: step.Archive, Scalar: "file:///archive.zip"}
	case schema.KindResource:
		return &step.Value{Kind: step.Resource, Type: t.Resource.Token}
	case schema.KindArray:
		return s.collection(step.List, "", t.Elem, path)
	case schema.KindMap:
		return s.collection(step.Map, mapKey, t.Elem, path)
	case schema.KindUnion:
		return s.member(t.Union.Members, n, path)
	case schema.KindObject:
		return s.object(t.Object, path)
	case schema.KindOpaque:
		if t.Elem != nil {
			return s.value(t.Elem, path)
		}
	}
	return scalar(path)
}

// mapKey is changed by a translation to any language's case, which must leave a map's keys alone.
const mapKey = "someKey_of_a_map"

func (s *synthesizer) collection(kind step.Kind, key string, elem *schema.Type, path string) *step.Value {
	collection := &step.Value{Kind: kind}
	if elem.Kind == schema.KindObject && s.uses[elem.Object] >= timesFilled {
		return collection
	}
	if item := s.value(elem, path); item != nil {
		collection.Fields = []step.Field{{Name: key, Value: item}}
	}
	return collection
}

func (s *synthesizer) member(members []*schema.Type, n int, path string) *step.Value {
	if s.filling == filled {
		n++
	}
	for i := range members {
		if value := s.value(members[(n+i)%len(members)], path); value != nil {
			return value
		}
	}
	return nil
}

func (s *synthesizer) object(object *schema.Object, path string) *step.Value {
	f, depth := s.filling, 0
	for _, open := range s.open {
		if open == object {
			depth++
		}
	}
	if s.uses[object]++; depth > 1 {
		return nil
	} else if depth > 0 || s.uses[object] > timesFilled {
		f = required
	}
	s.open = append(s.open, object)
	defer func() { s.open = s.open[:len(s.open)-1] }()
	value := &step.Value{Kind: step.Object, Type: object.Name, Fields: s.fields(object.Properties, path, f)}
	s.objects[value] = object
	return value
}

// wire returns a value as the engine sends it.
func wire(v *step.Value) any {
	if v == nil {
		return nil
	}
	switch v.Kind {
	case step.List:
		items := []any{}
		for _, item := range v.Fields {
			if value := wire(item.Value); value != nil {
				items = append(items, value)
			}
		}
		return items
	case step.Map, step.Object:
		return wireFields(v.Fields)
	case step.Asset:
		return map[string]any{sig.Key: sig.AssetSig, "text": v.Scalar}
	case step.Archive:
		return map[string]any{sig.Key: sig.ArchiveSig, "uri": v.Scalar}
	case step.Resource:
		// No runtime can read the type back from a URN if its module is empty.
		if strings.Contains(v.Type, "::") {
			return nil
		}
		return map[string]any{sig.Key: sig.ResourceReference, "urn": engine.URN(v.Type, step.Helper), "id": engine.ID}
	}
	return v.Scalar
}

func wireFields(fields []step.Field) map[string]any {
	object := map[string]any{}
	for _, field := range fields {
		if value := wire(field.Value); value != nil {
			object[field.Name] = value
		}
	}
	return object
}
