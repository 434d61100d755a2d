// Package java examines Java SDKs by compiling them, and loading their classes.
package java

import (
	"context"
	"embed"
	"fmt"
	"maps"
	"os"
	"path/filepath"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/cache"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/gen/child"
)

//go:embed scripts/*.java
var scripts embed.FS

// A Prober is a [probe.Prober].
type Prober struct {
	runtime
	cache *cache.Cache
	work  string
	// classes is the folder of the compiled scripts.
	classes  string
	identity string
}

func newProber(ctx context.Context, setting probe.Setting) (probe.Prober, error) {
	jdk, err := findRuntime(ctx, setting.Runtimes)
	if err != nil {
		return nil, err
	}
	hash, err := probe.Unpack(setting.Work, scripts)
	if err != nil {
		return nil, err
	}
	p := &Prober{runtime: jdk, cache: setting.Cache, work: setting.Work, identity: cache.Key(hash, jdk.versions)}
	p.classes, err = p.cache.Folder(cache.Key("java scripts", p.identity), func(dir string) error {
		sources, _ := filepath.Glob(filepath.Join(p.work, "scripts", "*.java"))
		args := append([]string{"-J" + quickStart, "--release", "17", "-proc:none", "-d", dir, "-cp", p.classPath()}, sources...)
		if out, err := child.Command(ctx, p.javac, args...).CombinedOutput(); err != nil {
			return fmt.Errorf("javac: %w\n%s\n  %s", err, out, howToInstall)
		}
		return nil
	})
	return p, err
}

// Identity implements [probe.Prober].
func (p *Prober) Identity() string { return p.identity }

// quickStart leaves out the optimizing compiler, which costs a run of javac more than it gives back.
const quickStart = "-XX:TieredStopAtLevel=1"

func (p *Prober) command(class string) []string {
	return []string{
		p.java, quickStart, "-XX:+UseSerialGC", "-Xmn256m", "-XX:MaxRAMPercentage=40", "-Xss8m",
		"--add-opens", "java.base/java.util=ALL-UNNAMED", // To set environment variables.
		"-cp", p.classPath(p.classes), "parity." + class,
	}
}

// A build says where an SDK's classes are, and how to compile them if they are not there yet.
type build struct {
	Classes string `json:"classes"`
	// Sources is empty for classes from the cache. Of the SDKs in Needs, only what is used is compiled.
	Sources string   `json:"sources"`
	Needs   []string `json:"needs"`
}

// withClasses calls run with a build of each SDK, and keeps the classes of those for which that reports true.
func (p *Prober) withClasses(sdks []*probe.SDK, run func([]build) (compiled func(int) bool, err error)) error {
	builds := make([]build, len(sdks))
	key := func(i int) string { return cache.Key("java classes", p.versions, sdks[i].Hash) }
	for i, sdk := range sdks {
		dir, found := p.cache.Find(key(i))
		if builds[i].Classes = dir; found {
			continue
		}
		dir, err := p.cache.Stage()
		if err != nil {
			return err
		}
		defer os.RemoveAll(dir)
		builds[i] = build{Classes: dir, Sources: filepath.Join(sdk.Dir, sourceFolder)}
		for _, need := range sdk.Closure() {
			builds[i].Needs = append(builds[i].Needs, filepath.Join(need.Dir, sourceFolder))
		}
		for _, each := range append(sdk.Closure(), sdk) {
			if err := copyResources(each, dir); err != nil {
				return err
			}
		}
	}
	compiled, err := run(builds)
	for i := 0; i < len(builds) && err == nil; i++ {
		if builds[i].Sources != "" && compiled(i) {
			_, err = p.cache.Commit(builds[i].Classes, key(i))
		}
	}
	return err
}

// API implements [probe.Prober].
func (p *Prober) API(ctx context.Context, sdks []*probe.SDK) (results []probe.Result, err error) {
	err = p.withClasses(sdks, func(builds []build) (func(int) bool, error) {
		type job struct {
			build
			Own string `json:"own"`
		}
		jobs := make([]job, len(builds))
		for i, b := range builds {
			jobs[i] = job{b, filepath.Join(sdks[i].Dir, sourceFolder)}
		}
		results, err = probe.Run[probe.Result](ctx, p.work, p.command("Api"), jobs)
		return func(i int) bool { return len(results[i].Errors) == 0 }, err
	})
	for i := 0; i < len(results) && err == nil; i++ {
		if results[i].Facts == nil {
			results[i].Facts = probe.Facts{}
		}
		maps.Copy(results[i].Facts, manifestFacts(sdks[i]))
	}
	return results, err
}
