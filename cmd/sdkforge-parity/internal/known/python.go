package known

import "strings"

var python = []Rule{
	{ID: "python-unresolved-annotations", Match: func(d Difference) bool {
		return strings.Contains(d.Pulumi, "(unresolved ") && d.Ours != "" && !strings.Contains(d.Ours, "(unresolved ")
	}},
}
