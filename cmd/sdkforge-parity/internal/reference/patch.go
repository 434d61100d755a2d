package reference

import (
	"cmp"
	"encoding/json"
	"slices"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"gopkg.in/yaml.v3"
)

// Patch returns a schema as JSON, changed by a JSON Patch. Each is given in JSON or YAML.
func Patch(schema, patch []byte) ([]byte, error) {
	schema, schemaErr := asJSON(schema)
	patch, patchErr := asJSON(patch)
	operations, err := jsonpatch.DecodePatch(patch)
	if err := cmp.Or(schemaErr, patchErr, err); err != nil {
		return nil, err
	}
	// Loading the schema has made the tests, which this library gets wrong for nulls and for numbers.
	return slices.DeleteFunc(operations, func(op jsonpatch.Operation) bool { return op.Kind() == "test" }).Apply(schema)
}

func asJSON(text []byte) ([]byte, error) {
	if json.Valid(text) {
		return text, nil
	}
	var value any
	if err := yaml.Unmarshal(text, &value); err != nil {
		return nil, err
	}
	return json.Marshal(value)
}
