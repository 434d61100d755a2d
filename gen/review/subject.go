package review

import (
	"fmt"
	"path"
	"strings"
)

// splitToken returns a token's module, which is empty for the root, and its name. A bridged
// provider repeats the name at the end of the module, as in "aws:s3/bucket:Bucket".
func splitToken(token string) (module, name string) {
	parts := strings.SplitN(token, ":", 3)
	switch {
	case len(parts) < 3:
		return "", token
	case parts[0] == "pulumi" && parts[1] == "providers":
		return "", "Provider"
	}
	module, name = parts[1], parts[2]
	owner, _, _ := strings.Cut(name, "/") // A method's name starts with its resource's.
	if dir, file := path.Split(module); dir != "" && strings.EqualFold(file, owner) {
		module = strings.TrimSuffix(dir, "/")
	}
	if module == "index" {
		module = ""
	}
	return module, name
}

// shortName returns a token as "s3.Bucket".
func shortName(token string) string {
	module, name := splitToken(token)
	return strings.TrimPrefix(module+"."+name, ".")
}

// shortSubject is [Change.subject] with the token's short name.
func (c Change) shortSubject() string {
	return strings.TrimSuffix(shortName(c.Token)+"."+c.Property, ".")
}

// enumerate returns "a, b and c".
func enumerate(words []string) string {
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " and " + words[last]
	}
	return strings.Join(words, "")
}

// subject returns the token with the property.
func (c Change) subject() string {
	if c.Property == "" {
		return c.Token
	}
	return c.Token + "." + c.Property
}

// detail returns the change's detail in brackets after a space, or "".
func (c Change) detail(show func(string) string) string {
	if c.Detail == "" {
		return ""
	}
	return " (" + show(c.Detail) + ")"
}

// place returns "file:line".
func (r *Report) place(c Change) string {
	file := r.NewFile
	if c.Side == "old" {
		file = r.OldFile
	}
	return fmt.Sprintf("%s:%d", file, c.Line)
}

// maxListed is how many names of a list a report for people shows. The JSON has them all.
const maxListed = 8

// some joins the first names of a list, each through show, and counts the rest.
func some(names []string, show func(string) string) string { return firstOf(names, maxListed, show) }

func firstOf(names []string, most int, show func(string) string) string {
	shown := make([]string, min(len(names), most))
	for i := range shown {
		shown[i] = show(names[i])
	}
	text := strings.Join(shown, ", ")
	if rest := len(names) - len(shown); rest > 0 {
		text += fmt.Sprintf(" and %d more", rest)
	}
	return text
}

// showsLost reports whether Lost says more than Before and After do.
func (d Declaration) showsLost() bool { return len(d.Lost) > 1 }
