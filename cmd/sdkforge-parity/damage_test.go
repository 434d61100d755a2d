//go:build !bare

package main

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/reference"
	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema"
)

var (
	strayKeys = strings.Fields(`type $ref items additionalProperties oneOf discriminator plain const default defaultInfo environment
		secret enum value name required requiredInputs properties inputProperties stateInputs aliases methods inputs outputs
		multiArgumentInputs isComponent isOverlay version namespace meta moduleFormat parameterization dependencies language
		description deprecationMessage replaceOnChanges id urn __self__ pulumi version shed:index:Crate shed:index:crate shed:Crate
		other:index:Crate shed:index:Provider shed:index/Crate:Crate shed:index:1st`)
	strayValues = []string{
		`null`, `true`, `0`, `1.5`, `-1`, `""`, `" "`, `"text"`, `"("`, `"a b"`, `"1.x"`, `"pulumi"`, `[]`, `{}`, `[1]`, `["missing"]`, `["row", "row"]`, `[{}]`,
		`"string"`, `"integer"`, `"boolean"`, `"array"`, `"object"`, `{"type": "string"}`, `{"type": "array"}`, `[{"type": "string"}]`,
		`[{"value": 1}]`, `[{"value": "a"}, {"value": "a"}]`, `{"propertyName": ""}`, `{"environment": []}`, `{"m": "shed:index:getShelf"}`,
		`"#/types/shed:index:Lid"`, `"#/types/shed:index:Gone"`, `"#/resources/shed:index:Lid"`, `"#/provider"`, `"#/types"`, `"#/functions/x"`,
		`"pulumi.json#/Asset"`, `"pulumi.json#/Nothing"`, `"/other/schema.json#/types/a:b:C"`, `"%zz"`, `"shed:index:Crate/open"`,
		`"{{% ref #/types/shed:index:Gone %}}"`, `{"$ref": "#/types/shed:index:Lid"}`,
	}
)

// A slot is one place in a JSON document.
type slot struct {
	path   string
	parent any
	key    string
	index  int
	value  any
}

func slots(path string, value any) (all []slot) {
	switch value := value.(type) {
	case object:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			all = append(all, slot{path: path + "/" + key, parent: value, key: key, value: value[key]})
			all = append(all, slots(path+"/"+key, value[key])...)
		}
	case []any:
		for i, item := range value {
			all = append(all, slot{path: fmt.Sprint(path, "/", i), parent: value, index: i, value: item})
			all = append(all, slots(fmt.Sprint(path, "/", i), item)...)
		}
	}
	return all
}

func decode(t *testing.T, text string) (value any) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

// damage changes one place, and says how.
func damage(t *testing.T, r *rand.Rand, document any) string {
	all := slots("", document)
	s, key, stray := pick(r, all), pick(r, strayKeys), pick(r, strayValues)
	if r.IntN(4) == 0 {
		stray = strings.Join(strings.Fields(encode(t, pick(r, all).value)), " ")
	}
	parent, isMember := s.parent.(object)
	switch n := r.IntN(6); {
	case !isMember:
		s.parent.([]any)[s.index] = decode(t, stray)
	case n == 0:
		delete(parent, s.key)
		return "delete " + s.path
	case n == 1:
		delete(parent, s.key)
		parent[key] = s.value
		return "rename " + s.path + " to " + key
	case n <= 3:
		parent[key] = decode(t, stray)
		return fmt.Sprintf("beside %s, set %s to %s", s.path, key, stray)
	default:
		parent[s.key] = decode(t, stray)
	}
	return fmt.Sprintf("set %s to %s", s.path, stray)
}

func TestWeRefuseWhatPulumisBinderRefuses(t *testing.T) {
	t.Parallel()
	intact, count, refused := read(t, shed), 1500**effort, uint64(0)
	for seed := *firstSeed; seed < *firstSeed+count; seed++ {
		document := decode(t, intact)
		how := damage(t, rand.New(rand.NewPCG(seed, 0)), document)
		text := []byte(encode(t, document))
		_, theirs := reference.Bind(reference.Source{Name: "shed.json", Text: text}, "nodejs", "python", "go")
		if theirs == nil {
			continue
		}
		refused++
		pkg, err := schema.Parse("shed.json", text, schema.Options{})
		if err == nil {
			_, err = gen.Generate(pkg, gen.Options{})
		}
		if err == nil {
			t.Errorf("seed %d: %.150s: accepted, where Pulumi says: %.200s", seed, how, strings.Join(strings.Fields(theirs.Error()), " "))
		}
	}
	if 4*refused < count || refused == count {
		t.Errorf("Pulumi refused %d of %d schemas, so the damage is not of the right strength", refused, count)
	}
}
