package pair

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/api/fit"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A Side is one of the lists that a property can be in.
type Side uint8

// The sides. Sides is their number.
const (
	Input Side = iota
	Output
	State
	Sides
)

func (s Side) String() string { return [...]string{"input", "output", "state"}[s] }

// Properties returns the item's properties by side, sorted by name. Those of an object type and
// of the config are both inputs and outputs. A nil item has none.
func (it *Item) Properties() (lists [Sides][]*schema.Property) {
	switch {
	case it == nil:
	case it.Resource != nil:
		lists[Input], lists[Output], lists[State] = it.Resource.Inputs, it.Resource.Outputs, reach.Properties(it.Resource.State)
	case it.Function != nil:
		lists[Input], lists[Output] = reach.Properties(it.Function.Inputs), reach.Properties(it.Function.Result())
		if it.Function.MultiArgument || it.Function.Receiver != nil {
			lists[Input] = slices.DeleteFunc(slices.Clone(lists[Input]), func(p *schema.Property) bool { return p.Name == wire.Receiver })
			slices.SortFunc(lists[Input], func(a, b *schema.Property) int { return strings.Compare(a.Name, b.Name) })
		}
	case it.Object != nil:
		lists[Input], lists[Output] = it.Object.Properties, it.Object.Properties
	}
	return lists
}

// A Property is everything of one name in two versions of a definition. What is missing is nil.
type Property struct {
	Name     string
	Old, New [Sides]*schema.Property
}

// Properties yields the properties of two items in the order of their names.
// The value is reused, so a caller that keeps it has to copy it.
func Properties(before, after *Item) iter.Seq[*Property] {
	return func(yield func(*Property) bool) {
		olds, news := before.Properties(), after.Properties()
		for p := new(Property); ; {
			found := false
			for side := range Sides {
				for _, list := range [...][]*schema.Property{olds[side], news[side]} {
					if len(list) > 0 && (!found || list[0].Name < p.Name) {
						p.Name, found = list[0].Name, true
					}
				}
			}
			for side := range Sides {
				p.Old[side], p.New[side] = take(&olds[side], p.Name), take(&news[side], p.Name)
			}
			if !found || !yield(p) {
				return
			}
		}
	}
}

func take(list *[]*schema.Property, name string) *schema.Property {
	if len(*list) == 0 || (*list)[0].Name != name {
		return nil
	}
	first := (*list)[0]
	*list = (*list)[1:]
	return first
}

// Values leads from an enum's old members to their new selves. A name counts for more than
// a value, because it is the name that programs hold.
func Values(before, after *schema.Enum) map[*schema.EnumValue]*schema.EnumValue {
	paired := make(map[*schema.EnumValue]*schema.EnumValue, len(before.Values))
	taken := make(map[*schema.EnumValue]bool, len(after.Values))
	value := func(v *schema.EnumValue) string { return fmt.Sprint(fit.OnWire(v.Value)) }
	name := func(v *schema.EnumValue) string {
		if v.Name == "" {
			return strings.ToLower(value(v))
		}
		return strings.ToLower(v.Name)
	}
	for _, key := range []func(*schema.EnumValue) string{
		func(v *schema.EnumValue) string { return v.Name + "\x00" + value(v) }, name, value,
	} {
		if len(paired) == len(before.Values) {
			break
		}
		free := map[string]*schema.EnumValue{}
		for _, v := range slices.Backward(after.Values) {
			if !taken[v] {
				free[key(v)] = v
			}
		}
		for _, v := range before.Values {
			if match := free[key(v)]; match != nil && paired[v] == nil && !taken[match] {
				paired[v], taken[match] = match, true
			}
		}
	}
	return paired
}
