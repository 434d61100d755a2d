package schema_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/schema"
)

func TestEditedSince(t *testing.T) {
	const text = `{"name": "p", "version": "1.0.0", "language": {"go": {}},
		"resources": {"p:a:Box": {"properties": {"id2": {"type": "string"}}}, "p:b:Lid": {}},
		"types": {"p:a:Size": {"type": "object"}}}`
	load := func(text string, kept ...schema.Kept) *schema.Package {
		pkg, err := schema.Parse("schema.json", []byte(text), schema.Options{Keep: &schema.Keep{Entries: kept}})
		if err != nil {
			t.Fatal(err)
		}
		return pkg
	}
	for _, tt := range [][3]string{
		{"1.0.0", "2.0.0", "[] true"},
		{`"string"`, `"number"`, "[p:a:Box] true"},
		{"p:b:Lid", "p:b:Top", "[p:b:Lid p:b:Top] true"},
		{`"types"`, `"functions": {"p:a:getBox": {}}, "types"`, "[p:a:getBox] true"},
		{`"go"`, `"java"`, "[] false"},
		{`"language": {"go": {}},`, "", "[] false"},
		{`"types"`, `"config": {}, "types"`, "[] false"},
	} {
		tokens, ok := load(strings.Replace(text, tt[0], tt[1], 1)).EditedSince(load(text))
		equal(t, tt[0]+" to "+tt[1], fmt.Sprint(tokens, " ", ok), tt[2])
	}
	tokens, _ := load(text, schema.Kept{Kind: "resource", Token: "p:a:Box", Property: "id2"}).EditedSince(load(text))
	equal(t, "a keep file", fmt.Sprint(tokens), "[p:a:Box]")
}
