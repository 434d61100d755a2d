package reach

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/schema"
)

// Tags returns the values of a union's discriminator that its mapping leads to an object, sorted.
func Tags(u *schema.Union, o *schema.Object) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(u.Mapping)), func(tag string) bool {
		ref, err := url.PathUnescape(u.Mapping[tag])
		return err != nil || !strings.HasSuffix(ref, "types/"+o.Token)
	})
}
