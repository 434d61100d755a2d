package pack_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/pack"
	"github.com/sdkforge/sdkforge/schema"
)

func ExampleWrite() {
	pkg, err := schema.Load("../../schema/schema.json", schema.Options{})
	if err != nil {
		log.Fatal(err)
	}
	dir, err := os.MkdirTemp("", "dist")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)

	release, err := pack.Write(context.Background(), pkg, dir, pack.Options{
		Options: gen.Options{Version: "3.128.0-alpha.1767140134"},
	})
	if err != nil {
		log.Panic(err)
	}
	for _, archive := range release.Archives {
		fmt.Println(archive.Name)
	}
	// Output:
	// sdkforge-spotinst-3.128.0-alpha.1767140134.tgz
	// sdkforge_spotinst-3.128.0a1767140134-py3-none-any.whl
	// sdkforge_spotinst-3.128.0a1767140134.tar.gz
}
