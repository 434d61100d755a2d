package java

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
)

// A runtime is a JDK, with the jars of Pulumi's runtime and of all that it needs.
type runtime struct {
	java, javac string
	jars        []string
	// versions names the JDK and the jars.
	versions string
}

const howToInstall = `with JDK 17 or later on PATH, and a pom.xml that depends on com.pulumi:pulumi 1.36.1 or later, run
    mvn dependency:copy-dependencies -DoutputDirectory=DIR/java/lib
  and pass --runtimes DIR, or leave Java out with --language`

func findRuntime(ctx context.Context, dir string) (r runtime, err error) {
	for name, into := range map[string]*string{"java": &r.java, "javac": &r.javac} {
		if *into, err = probe.FindProgram(dir, "bin/"+name, name); err != nil {
			return r, fmt.Errorf("no JDK is on PATH\n  %s", howToInstall)
		}
	}
	lib, err := filepath.Abs(filepath.Join(dir, "java", "lib"))
	if err != nil {
		return r, err
	}
	if pulumi, _ := filepath.Glob(filepath.Join(lib, "pulumi-*.jar")); dir == "" || len(pulumi) == 0 {
		return r, fmt.Errorf("there is no runtime for Java in DIR/java/lib\n  %s", howToInstall)
	}
	if r.jars, err = filepath.Glob(filepath.Join(lib, "*.jar")); err != nil {
		return r, err
	}
	out, err := exec.CommandContext(ctx, r.java, "--version").Output()
	if err != nil {
		return r, fmt.Errorf("%s: %w\n  %s", r.java, err, howToInstall)
	}
	r.versions = string(out) + strings.ReplaceAll(strings.Join(r.jars, " "), lib, "")
	return r, nil
}

func (r runtime) classPath(folders ...string) string {
	return strings.Join(append(folders, r.jars...), string(filepath.ListSeparator))
}
