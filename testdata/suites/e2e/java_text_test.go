//go:build e2e

package e2e

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// TestJavaBuildsKeepText has Maven read our POM, and the one that Gradle would publish.
func TestJavaBuildsKeepText(t *testing.T) {
	t.Parallel()
	const name = `Shed ${env.SHED_WORD} ${project.name} 'C:\users' $x`
	dir := t.TempDir()
	testkit.WriteFile(t, filepath.Join(dir, "schema.json"), fmt.Sprintf(`{"name": "shed", "version": "1.0.0", "displayName": %q,
		"description": "${description} \u0000\u0007\u001b\u007f\u0085\uffff \ud83d\ude00 %s", "publisher": "\u0001${x}"}`, name, strings.Repeat("long ", 20_000)))
	sdkforge.run(t, dir, "generate", "schema.json", "--language=java")
	sdk := filepath.Join(dir, "sdk", "java")
	run(t, sdk, []string{"GRADLE_OPTS=" + jvmFlags, "GRADLE_USER_HOME=" + testkit.Path(".tools", "cache", "gradle")},
		"gradle", "--offline", "--no-daemon", "-Dorg.gradle.jvmargs="+jvmFlags, "generatePomFileForMainPublicationPublication")

	for _, pom := range []string{"pom.xml", filepath.Join("build", "publications", "mainPublication", "pom-default.xml")} {
		log := filepath.Join(dir, "maven.log")
		run(t, sdk, []string{"MAVEN_OPTS=" + jvmFlags, "SHED_WORD=expanded"}, "mvn", "--batch-mode", "--offline", "--log-file", log, "--file", pom, "validate")
		expect(t, "whether Maven finds the name in "+pom, strings.Contains(testkit.ReadFile(t, log), "Building "+name+" 1.0.0"), true)
	}
}
