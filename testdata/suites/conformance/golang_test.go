package main

import "testing"

// With other versions, the harness would test against another Pulumi than the rest of the project, and compile it again.
func TestVersionsAreThoseOfTheOtherModules(t *testing.T) {
	harness, err := readGoMod(".")
	check(t, err)
	versions := map[string]string{}
	for _, required := range harness.Require {
		versions[required.Mod.Path] = required.Mod.Version
	}
	for _, dir := range []string{root, root + "/testdata/e2e/engine"} {
		other, err := readGoMod(dir)
		check(t, err)
		for _, required := range other.Require {
			if ours, shared := versions[required.Mod.Path]; shared && ours != required.Mod.Version {
				t.Errorf("%s/go.mod requires %s, and this module %s", dir, required.Mod, ours)
			}
		}
	}
}
