package migrate

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/clone"
)

// folderSpeller returns a function that gives the folders of a path, which starts with its language, the case that they have in
// the new SDKs. Git keeps the old case of a folder that was renamed on macOS, and an SDK cannot have both.
func folderSpeller(sdks *gen.SDKs) func(string) string {
	folders := sync.OnceValue(func() map[string]string {
		folders := map[string]string{}
		for name := range sdks.Files() {
			for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
				folders[strings.ToLower(dir)] = dir
			}
		}
		return folders
	})
	return func(name string) string {
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			if ours := folders()[strings.ToLower(dir)]; ours != "" {
				return ours + name[len(dir):]
			}
		}
		return name
	}
}

// noteCase points out the files whose paths change only in case, if git is set to overlook that, as it is on macOS and Windows.
func (p *Plan) noteCase(ctx context.Context, created []string) {
	if setting, _ := clone.Git(ctx, "", "config", "-z", "--type=bool", "core.ignoreCase"); !slices.Contains(setting, "true") {
		return
	}
	spellings := map[string]string{}
	for _, name := range created {
		spellings[strings.ToLower(name)] = name
	}
	if old := matching(p.repo.files, func(f string) bool { return cmp.Or(spellings[strings.ToLower(f)], f) != f }); len(old) > 0 {
		p.step("Git would keep the old case of "+someOf(old)+". After the switch, and before you commit:",
			fmt.Sprintf("  git rm -r -q --cached %[1]s && git add %[1]s", p.Project.Out))
	}
}
