package revision

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"go.yaml.in/yaml/v4"

	"github.com/sdkforge/sdkforge/schema/input"
)

// former returns the path and the contents that a file had in the location's revision.
// The path is empty if the file was added.
func (at location) former(ctx context.Context, now tracked) (name string, contents []byte, err error) {
	if contents, err := at.repo.read(ctx, at.tree, now.path); !errors.Is(err, errAbsent) {
		return now.path, contents, err // Only a link to it is new.
	}
	args := []string{"diff", "-z", "--name-status", "--no-relative", "--find-renames", "--diff-filter=DRT", at.tree}
	if now.tree != "" {
		args = append(args, now.tree)
	}
	changes, err := at.repo.fields(ctx, append(args, "--")...)
	if err != nil {
		return "", nil, err
	}
	// Each change is a status and a path, and a rename has a second path.
	var gone []string
	for ; len(changes) >= 2; changes = changes[2:] {
		from := changes[1]
		if changes[0][0] == 'R' {
			if changes = changes[1:]; changes[1] == now.path {
				contents, err := at.repo.read(ctx, at.tree, from)
				return from, contents, err
			}
		}
		// One that git pairs with another file may have been split in two.
		if mayBeSchema(from) {
			gone = append(gone, from)
		}
	}
	return at.samePackage(ctx, now, gone)
}

// samePackage looks among files that are gone for a schema of the same package as now. Git sees no
// rename in a file that also changed a lot, went from JSON to YAML, or is kept in Git LFS.
func (at location) samePackage(ctx context.Context, now tracked, gone []string) (name string, contents []byte, err error) {
	if len(gone) == 0 {
		return "", nil, nil
	}
	var current []byte
	if now.tree == "" {
		current, err = input.Schema.ReadFile(at.repo.onDisk(now.path))
	} else {
		current, err = at.repo.read(ctx, now.tree, now.path)
	}
	if err != nil {
		return "", nil, err
	}
	pkg, decoded := packageName(current)
	for _, candidate := range gone {
		text, err := at.repo.read(ctx, at.tree, candidate)
		if err != nil {
			return "", nil, fmt.Errorf("cannot tell whether it was renamed from %s: %w", candidate, err)
		}
		// Where the contents do not tell, as in a gzip file, the file's name has to.
		other, otherDecoded := packageName(text)
		if matches := pkg != "" && other == pkg || (!decoded || !otherDecoded) && stem(candidate) == stem(now.path); !matches {
			continue
		}
		if name != "" {
			return "", nil, fmt.Errorf("it may have been renamed from %s or from %s: name the right one", name, candidate)
		}
		name, contents = candidate, text
	}
	return name, contents, nil
}

func mayBeSchema(name string) bool {
	return slices.Contains([]string{".json", ".yaml", ".yml", ".gz"}, strings.ToLower(path.Ext(name)))
}

func stem(name string) string {
	stem, _, _ := strings.Cut(path.Base(name), ".")
	return strings.ToLower(stem)
}

// packageName returns the name in a schema that defines anything, or "" for any other JSON or YAML object.
// Loading the schema would not do: that needs the schemas of the packages that it refers to.
func packageName(text []byte) (name string, decoded bool) {
	var top map[string]any
	if json.Unmarshal(text, &top) != nil && yaml.Unmarshal(text, &top) != nil {
		return "", false
	}
	name, _ = top["name"].(string)
	defines := slices.ContainsFunc([]string{"resources", "functions", "types", "provider"}, func(key string) bool {
		_, isObject := top[key].(map[string]any)
		return isObject
	})
	if isProgram := top["runtime"] != nil; isProgram || !defines {
		return "", true
	}
	return name, true
}
