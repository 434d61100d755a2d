package lang_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

func TestADeclarationHasItsDocumentationAndItsPlace(t *testing.T) {
	c := sdktest.Case{Schema: filepath.Join(t.TempDir(), "schema.yaml")}
	testkit.WriteFile(t, c.Schema, `name: shed
version: 1.0.0
types:
  shed:index:Grade:
    type: string
    enum:
      - {value: low, description: Cheap.}
resources:
  shed:index:Box:
    description: "Holds things. See {{% ref #/resources/shed:index:Box/properties/lidSize %}}."
    properties:
      lidSize: {$ref: "#/types/shed:index:Grade", description: Its width., deprecationMessage: Gone soon.}
`)
	for language, property := range map[string]string{"nodejs": "lidSize", "python": "lid_size", "go": "LidSize", "java": "lidSize", "dotnet": "LidSize"} {
		missing := map[string]string{
			"box":                              "9 Holds things. See Box." + property + ". ",
			strings.ToLower("Box." + property): "12 Its width. Gone soon.",
			"gradelow":                         "7 Cheap. ",
		}
		for _, d := range c.Declarations(t, language) {
			key := strings.Replace(strings.ToLower(strings.TrimPrefix(d.Path(), "enums.")), "grade.", "grade", 1)
			line, _ := d.Pos().LineColumn()
			if description, deprecation := d.Doc(); missing[key] == fmt.Sprint(line, " ", description, " ", deprecation) {
				delete(missing, key)
			}
		}
		if len(missing) > 0 {
			t.Errorf("%s has no declarations with %q", language, missing)
		}
	}
}
