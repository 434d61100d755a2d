package migrate

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/schema"
)

// Some providers' generators add members to an enum for one language, to keep the names of an SDK that
// was once written by hand. Nothing but the shipped SDK shows this, so the patch is worked out from there.

type shippedEnum struct {
	name    string
	members []enumMember
}

// An enumMember has the keys that it has in a schema.
type enumMember struct {
	Name        string `json:"name"`
	Value       any    `json:"value"`
	Description string `json:"description,omitempty"`
	Deprecation string `json:"deprecationMessage,omitempty"`
}

var commentMargin = regexp.MustCompile(`(?m)^[ \t]*(\* ?)?`)

// enumReader makes a reader of generated enums. enum captures a name and a body, and member has
// the groups name, value and doc. A member whose value is not spelled as in JSON is passed over.
func enumReader(enum, member string) func(string) []shippedEnum {
	enumPattern, memberPattern := regexp.MustCompile(enum), regexp.MustCompile(member)
	return func(source string) []shippedEnum {
		var enums []shippedEnum
		for _, declaration := range enumPattern.FindAllStringSubmatch(source, -1) {
			e := shippedEnum{name: declaration[1]}
			for _, m := range memberPattern.FindAllStringSubmatch(declaration[2], -1) {
				group := func(name string) string { return m[memberPattern.SubexpIndex(name)] }
				description, deprecation, _ := strings.Cut(commentMargin.ReplaceAllString(group("doc"), ""), "@deprecated")
				member := enumMember{Name: group("name"), Description: strings.TrimSpace(description), Deprecation: strings.TrimSpace(deprecation)}
				if json.Unmarshal([]byte(group("value")), &member.Value) == nil {
					e.members = append(e.members, member)
				}
			}
			enums = append(enums, e)
		}
		return enums
	}
}

type addOperation struct {
	Op    string `json:"op"`
	Path  string `json:"path"`
	Value any    `json:"value"`
}

// enumPatch returns the operations that give the schema's enums the second names that the shipped ones have.
func enumPatch(pkg *schema.Package, shipped []shippedEnum) []addOperation {
	var ops []addOperation
	for _, e := range shipped {
		candidates := slices.DeleteFunc(slices.Clone(pkg.Enums), func(c *schema.Enum) bool {
			return !strings.EqualFold(c.Name, e.name) || len(secondNames(c, e)) == 0
		})
		// Among enums of one name, a guess could patch the wrong one. The comparison of APIs reports what is left.
		if len(candidates) != 1 {
			continue
		}
		for _, member := range secondNames(candidates[0], e) {
			path := "/types/" + strings.NewReplacer("~", "~0", "/", "~1").Replace(candidates[0].Token) + "/enum/-"
			ops = append(ops, addOperation{"add", path, member})
		}
	}
	return ops
}

// secondNames returns the shipped members that repeat a value more often than the schema does. One whose value
// the schema lacks is left out: that is an SDK which was not regenerated, and the provider no longer takes the value.
func secondNames(enum *schema.Enum, shipped shippedEnum) []enumMember {
	unmatched := map[string]int{}
	for _, v := range enum.Values {
		unmatched[fmt.Sprint(v.Value)]++
	}
	var extra []enumMember
	for _, member := range shipped.members {
		value := fmt.Sprint(member.Value)
		if n, known := unmatched[value]; n > 0 {
			unmatched[value]--
		} else if known {
			extra = append(extra, member)
		}
	}
	return extra
}
