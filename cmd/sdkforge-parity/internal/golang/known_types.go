package golang

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/known"
	"github.com/sdkforge/sdkforge/schema"
)

// The rules in this file expect a type that Pulumi's SDK does not show, and so work it out from the schema.
// They state its stem, which is what all the forms of one type share: []string,
// pulumi.StringArrayInput and pulumi.StringArrayOutput have the stem StringArray.

// stemOf returns the stem of a type in the schema.
func stemOf(t *schema.Type) string {
	switch t.Kind {
	case schema.KindBool:
		return "Bool"
	case schema.KindInt:
		return "Int"
	case schema.KindNumber:
		return "Float64"
	case schema.KindString:
		return "String"
	case schema.KindAsset:
		return "AssetOrArchive"
	case schema.KindArchive:
		return "Archive"
	case schema.KindArray:
		return stemOf(t.Elem) + "Array"
	case schema.KindMap:
		return stemOf(t.Elem) + "Map"
	case schema.KindObject, schema.KindEnum, schema.KindResource:
		return cgstrings.UppercaseFirst(t.Definition().Name)
	}
	return ""
}

// typedMember matches the fact of a field or of an accessor, and captures what is before its type, the type, and the rest.
var typedMember = regexp.MustCompile(`^(field |method func\(\) \()([^\s()]+)(\)| pulumi:"[^"]*"|)$`)

// withStem rewrites such a fact with the stem in place of the type, or with what replace makes of that stem.
func withStem(fact string, replace func(string) string) string {
	parts := typedMember.FindStringSubmatch(fact)
	if parts == nil {
		return fact
	}
	return parts[1] + replace(stem(parts[2])) + parts[3]
}

func stem(goType string) string {
	if elem, ok := strings.CutPrefix(goType, "[]"); ok {
		return stem(elem) + "Array"
	}
	if elem, ok := strings.CutPrefix(goType, "map[string]"); ok {
		return stem(elem) + "Map"
	}
	name := strings.TrimPrefix(goType[strings.LastIndexByte(goType, '.')+1:], "*")
	name = strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(name, "Input"), "Output"), "Ptr")
	if strings.EqualFold(name, "any") {
		return ""
	}
	return cgstrings.UppercaseFirst(name)
}

func same(text string) string { return text }

func stemmed(fact string) string { return withStem(fact, same) }

// narrowedUnion is about a field that is untyped in Pulumi's SDK, and is named after a property whose union
// has lost an undefined type in ours. In the other languages, Pulumi's SDK names that type and does not build.
func narrowedUnion(f known.Fact) *known.Value {
	var texts []string
	for _, warning := range f.Package.Warnings {
		if !strings.HasSuffix(warning.Message, "left out of the union") {
			continue
		}
		if p := propertyAt(f.Package, warning.Pos); p != nil && strings.EqualFold(p.Name, f.Member()) && typedMember.MatchString(f.Pulumi) {
			texts = append(texts, withStem(f.Pulumi, func(string) string { return stemOf(p.Type) }))
		}
	}
	if len(texts) == 0 {
		return nil
	}
	return known.Respelt(stemmed, texts...)
}

// propertyAt returns the last property that starts before a position.
func propertyAt(pkg *schema.Package, pos schema.Pos) (found *schema.Property) {
	for _, p := range known.Properties(pkg) {
		if comparePositions(p.Pos, pos) < 0 && (found == nil || comparePositions(found.Pos, p.Pos) < 0) {
			found = p
		}
	}
	return found
}

func comparePositions(a, b schema.Pos) int {
	aLine, aColumn := a.LineColumn()
	bLine, bColumn := b.LineColumn()
	return cmp.Or(aLine-bLine, aColumn-bColumn)
}

// invented matches our name for a property that starts with an underscore or a digit.
var invented = regexp.MustCompile(`\b(Underscore[A-Z0-9]|Value[0-9])\w*`)

// exportedField expects a field or an accessor with the type of the property that it is named after.
func exportedField(f known.Fact) *known.Value {
	name := f.Member()
	if f.Pulumi != "" || name == "" || invented.FindString(name) != name {
		return nil
	}
	letters := strings.NewReplacer("Underscore", "", "_", "", "-", "")
	var texts []string
	for _, p := range known.Properties(f.Package) {
		if !strings.EqualFold(letters.Replace(p.Name), letters.Replace(strings.TrimPrefix(name, "Value"))) {
			continue
		}
		if t := stemOf(p.Type); strings.HasSuffix(f.Name(), "Output") {
			texts = append(texts, "method func() ("+t+")")
		} else {
			// The arguments of a resource have no tags.
			texts = append(texts, "field "+t+` pulumi:"`+p.Name+`"`, "field "+t)
		}
	}
	if len(texts) == 0 {
		return nil
	}
	slices.Sort(texts)
	return known.Respelt(stemmed, slices.Compact(texts)...)
}

// orderWithExportedFields expects a struct's fields in Pulumi's order, with our names where Pulumi's are private.
func orderWithExportedFields(f known.Fact) *known.Value {
	fields, isStruct := strings.CutPrefix(strings.TrimSuffix(f.Pulumi, "}"), "type struct{")
	if !isStruct || !slices.Contains(strings.Split(fields, ", "), "_") {
		return nil
	}
	return known.Respelt(func(text string) string { return invented.ReplaceAllString(text, "_") }, f.Pulumi)
}
