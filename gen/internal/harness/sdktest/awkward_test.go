package sdktest

import (
	"bytes"
	"testing"

	"github.com/sdkforge/sdkforge/schema"
)

func TestAwkwardSchemasAreValidAndRepeatable(t *testing.T) {
	for seed := range 50 {
		a := AwkwardSchemas("odd").Example(seed)
		if _, err := schema.Parse("schema.json", a.JSON, schema.Options{}); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
		if again := AwkwardSchemas("odd").Example(seed); !bytes.Equal(a.JSON, again.JSON) {
			t.Errorf("seed %d gave two different schemas", seed)
		}
	}
}
