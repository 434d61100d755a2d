package names

import (
	"slices"
	"testing"

	"github.com/iancoleman/strcase"

	"github.com/sdkforge/sdkforge/schema"
)

func TestSettle(t *testing.T) {
	var problems schema.Diagnostics
	scope := Scope{Language: "Go", Style: strcase.ToCamel, Problems: &problems, Reserved: func(name string) bool { return name == "Type" }}
	claims := []Claim{
		{Want: "ReadOnly", Source: "read-only"},
		{Want: "ReadOnly", Source: "read.only"},
		{Want: "ReadOnly", Source: "read_only"},
		{Want: "ReadUnderscoreOnly", Source: "readUnderscoreOnly"},
		{Source: "<="},
		{Source: ""},
		{Source: "3é"},
		{Want: "Type", Fallback: "Type_", Source: "type"},
		{Want: "BoxArgs", Source: "boxArgs"},
		{Want: "Box", Source: "box", Suffixes: []string{"Args"}},
	}
	scope.Settle(claims)
	var got []string
	for _, c := range claims {
		got = append(got, c.Name)
	}
	want := []string{"ReadOnly", "ReadDotOnly", "ReadUnderscoreOnly_2", "ReadUnderscoreOnly", "LessEqual", "Empty", "Value3U00E9", "Type_", "BoxArgs", "Box_2"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
	if len(problems) != 7 || problems.HasErrors() || problems[0].Message != `"read.only" is called ReadDotOnly in Go, because ReadOnly is taken` {
		t.Errorf("want a warning for each of the 7 renames, got:\n%v", problems)
	}
}

func TestFiles(t *testing.T) {
	scope := Scope{Style: strcase.ToSnake, Files: true}
	scope.Take("index", schema.Pos{})
	claims := []Claim{{Want: "Index", Source: "Index"}}
	if scope.Settle(claims); claims[0].Name != "index_2" {
		t.Errorf("got %q", claims[0].Name)
	}
}
