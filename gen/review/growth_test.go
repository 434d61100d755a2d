package review_test

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/schema"
)

// repeat joins n copies of a JSON text, with <i> for the copy's number and <next> for the next one's, which wraps around.
func repeat(n int, text string) string {
	copies := make([]string, n)
	for i := range copies {
		copies[i] = strings.NewReplacer("<i>", fmt.Sprint(i), "<next>", fmt.Sprint((i+1)%n)).Replace(text)
	}
	return strings.Join(copies, ",")
}

func withTypes(property, types string) string {
	return fmt.Sprintf(`"resources": {"p:index:W": {"inputProperties": {"v": %s}, "properties": {"v": %[1]s}}}, "types": {%s}`, property, types)
}

// shapes are the changes on which a careless review is quadratic. Each gives a schema's members, for side 0 (old) or 1 (new).
var shapes = map[string]func(n, side int) string{
	"union": func(n, side int) string {
		return withTypes(`{"oneOf": [`+repeat(n-side, `{"$ref": "#/types/p:index:T<i>"}`)+`]}`,
			repeat(n, `"p:index:T<i>": {"type": "object", "properties": {"f<i>": {"type": "string"}}}`))
	},
	"properties": func(n, side int) string {
		return `"resources": {"p:index:W": {"inputProperties": {` + repeat(n, `"f<i>": {"type": "`+[]string{"string", "integer"}[side]+`"}`) + `}}}`
	},
	"arguments": func(n, side int) string {
		return `"functions": {"p:index:getW": {"inputs": {"properties": {` + repeat(n*(side+1)/2, `"f<i>": {"type": "string"}`) + `}}}}`
	},
	"enum": func(n, side int) string {
		return withTypes(`{"$ref": "#/types/p:index:E"}`, `"p:index:E": {"type": "string", "enum": [`+repeat(n, `{"value": "`+"ab"[side:side+1]+`<i>"}`)+`]}`)
	},
	"ring": func(n, side int) string {
		return withTypes(`{"$ref": "#/types/p:index:T0"}`, repeat(n, `"p:index:T<i>": {"type": "object", "properties": {`+
			`"next": {"$ref": "#/types/p:index:T<next>"}, "f": {"type": "`+[]string{"string", "integer"}[side]+`"}}}`))
	},
	"renamed": func(n, side int) string {
		token := "p:index:" + "TU"[side:side+1]
		return withTypes(`{"$ref": "#/types/`+token+`0"}`, repeat(n, `"`+token+`<i>": {"type": "object", "properties": {"next": {"$ref": "#/types/`+token+`<next>"}}}`))
	},
}

// BenchmarkGrowth reviews each shape at two sizes. The larger should cost about ten times as much.
func BenchmarkGrowth(b *testing.B) {
	for _, name := range slices.Sorted(maps.Keys(shapes)) {
		for _, n := range []int{1_000, 10_000} {
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				var sides [2]*schema.Package
				for side := range sides {
					var err error
					if sides[side], err = schema.Parse("p.json", []byte(`{"name": "p", `+shapes[name](n, side)+`}`), schema.Options{}); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportAllocs()
				for b.Loop() {
					r, err := review.Compare(sides[0], sides[1], gen.Options{})
					if err == nil {
						err = r.Write(b.Context(), io.Discard, review.WriteOptions{})
					}
					if err != nil || len(r.Changes) == 0 {
						b.Fatalf("no changes: %v", err)
					}
				}
			})
		}
	}
}
