package gen_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema"
)

func ExampleGenerate() {
	pkg, err := schema.Load("../schema/schema.json", schema.Options{})
	if err != nil {
		log.Fatal(err)
	}
	sdks, err := gen.Generate(pkg, gen.Options{Version: "1.4.0"})
	if err != nil {
		log.Fatal(err)
	}
	dir, err := os.MkdirTemp("", "sdk")
	if err != nil {
		log.Fatal(err)
	}
	_, writeErr := sdks.Write(context.Background(), dir)
	changes, checkErr := sdks.Check(context.Background(), dir)
	fmt.Println("version", sdks.Version(), "has", len(changes), "files out of date")
	fmt.Println(writeErr, checkErr, os.RemoveAll(dir))
	// Output:
	// version 1.4.0 has 0 files out of date
	// <nil> <nil> <nil>
}

func ExampleDiff() {
	load := func(kind string) *schema.Package {
		pkg, err := schema.Parse("shed.yaml", []byte(`
name: shed
resources:
  shed:index:Box: {inputProperties: {size: {type: `+kind+`}}}
`), schema.Options{})
		if err != nil {
			log.Fatal(err)
		}
		return pkg
	}
	changes, err := gen.Diff(context.Background(), load("string"), load("number"), "sdk", gen.Options{Languages: []string{"nodejs"}})
	if err != nil {
		log.Fatal(err)
	}
	for _, c := range changes {
		fmt.Printf("%s is %s: +%d -%d\n", c.Path, c.Kind, c.Insertions, c.Deletions)
	}
	// Output:
	// nodejs/box.d.ts is modified: +1 -1
}
