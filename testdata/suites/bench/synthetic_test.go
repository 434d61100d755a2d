//go:build unix

package main

import (
	"bytes"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema"
)

func TestSyntheticSchemaIsValidAndOfTheAskedSize(t *testing.T) {
	const size = 1 << 20
	var text bytes.Buffer
	if err := writeSynthetic(&text, size); err != nil {
		t.Fatal(err)
	}
	if text.Len() < size*95/100 || text.Len() > size*105/100 {
		t.Errorf("it has %d bytes", text.Len())
	}
	pkg, err := schema.Read("synthetic.json", &text, schema.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if sdks, err := gen.Generate(pkg, gen.Options{}); err != nil || len(sdks.Warnings()) > 0 {
		t.Errorf("generating gave an error or a warning: %v", err)
	}
}
