package usage

import (
	"cmp"
	"context"
	"encoding/xml"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	gradleDependency = regexp.MustCompile(`["']([\w-]+\.[\w.-]+):([\w.-]+)["':]|group\s*[:=]\s*["']([\w.-]+)["']\s*,\s*name\s*[:=]\s*["']([\w.-]+)`)
	packageReference = regexp.MustCompile(`<PackageReference\s[^>]*?Include="([\w.-]+)"`)
)

// javaLibraries follows dependencies through the POMs that Maven and Gradle have downloaded. It takes
// every version that they have of a library, since only they can tell which one a build gets.
func javaLibraries(_ context.Context, f *finder) {
	home, _ := os.UserHomeDir() // Without one, nothing is found there.
	maven := filepath.Join(home, ".m2", "repository")
	gradle := filepath.Join(cmp.Or(os.Getenv("GRADLE_USER_HOME"), filepath.Join(home, ".gradle")), "caches", "modules-2", "files-2.1")
	for _, path := range f.projectFiles("pom.xml") {
		f.direct = append(f.direct, f.mavenDependencies(path)...)
	}
	for _, path := range append(f.projectFiles("build.gradle", "build.gradle.kts"), nearest(f.dir, "gradle/libs.versions.toml")...) {
		f.direct = append(f.direct, captures(gradleDependency, f.text("", path))...)
	}
	seen := map[string]bool{}
	for queue := slices.Clone(f.direct); len(queue) > 0; queue = queue[1:] {
		l := library{name: queue[0], unread: compiled}
		if seen[l.name] || f.isTool(l.name) {
			continue
		}
		seen[l.name] = true
		group, artifact, _ := strings.Cut(l.name, ":")
		poms := append(glob(maven, strings.ReplaceAll(group, ".", "/")+"/"+artifact+"/*/*.pom"), glob(gradle, group+"/"+artifact+"/*/*/*.pom")...)
		for _, pom := range poms {
			l.needs = append(l.needs, f.mavenDependencies(pom)...)
		}
		if len(poms) > 0 {
			f.add(l)
			queue = append(queue, l.needs...)
		}
	}
}

// mavenDependencies returns those of a POM as GROUP:ARTIFACT.
func (f *finder) mavenDependencies(path string) (names []string) {
	var pom struct {
		Dependencies []struct {
			Group    string `xml:"groupId"`
			Artifact string `xml:"artifactId"`
		} `xml:"dependencies>dependency"`
	}
	decoder := xml.NewDecoder(strings.NewReader(strings.ToValidUTF8(f.text("", path), "")))
	decoder.Strict, decoder.CharsetReader = false, func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	_ = decoder.Decode(&pom) // A broken POM in the cache is Maven's to report, and what came before the fault still counts.
	for _, d := range pom.Dependencies {
		names = append(names, strings.TrimSpace(d.Group)+":"+strings.TrimSpace(d.Artifact))
	}
	return names
}

// dotnetLibraries lists the packages of the last restore, or else those of the lock file.
func dotnetLibraries(_ context.Context, f *finder) {
	type frameworks map[string]map[string]struct {
		Type         string            `json:"type"`
		Dependencies map[string]string `json:"dependencies"`
	}
	for _, project := range f.projectFiles(f.projects...) {
		f.direct = append(f.direct, captures(packageReference, f.text("", project))...)
		var restored struct {
			Targets frameworks `json:"targets"`
			Locked  frameworks `json:"dependencies"`
		}
		if dir := filepath.Dir(project); !f.decode(dir, "obj/project.assets.json", &restored) {
			f.decode(dir, "packages.lock.json", &restored)
		}
		for _, packages := range slices.AppendSeq(slices.Collect(maps.Values(restored.Targets)), maps.Values(restored.Locked)) {
			for _, key := range slices.Sorted(maps.Keys(packages)) {
				if name, _, _ := strings.Cut(key, "/"); !strings.EqualFold(packages[key].Type, "project") {
					f.add(library{name: name, needs: slices.Collect(maps.Keys(packages[key].Dependencies)), unread: compiled})
				}
			}
		}
	}
}
