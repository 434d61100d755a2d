package schema_test

import (
	"fmt"
	"log"

	"github.com/sdkforge/sdkforge/schema"
)

func ExampleLoad() {
	pkg, err := schema.Load("schema.json", schema.Options{})
	if err != nil {
		log.Fatal(err)
	}
	node := pkg.Resources[0]
	fmt.Println(node.Name, "has", len(node.Inputs), "inputs and", len(pkg.Objects), "nested types")
	for _, input := range node.Inputs {
		if input.Secret {
			fmt.Println(input.Name, "is a secret", input.Type)
		}
	}
	// Output:
	// StatefulNodeAzure has 41 inputs and 37 nested types
	// customData is a secret string
}

func ExampleDiagnostics() {
	_, err := schema.Parse("shed.yaml", []byte(`
name: shed
resources:
  shed:index:Box:
    inputProperties:
      label: {type: string}
    requiredInputs: [lable]
`), schema.Options{})
	fmt.Println(err)
	// Output:
	// shed.yaml:7:22: the list of required properties names "lable", but there is no such property
	//   7 |     requiredInputs: [lable]
	//   did you mean "label"?
}
