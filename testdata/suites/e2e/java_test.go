//go:build e2e

package e2e

import (
	"archive/zip"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

var jvmFlags = strings.Join(testkit.JavaFlags, " ")

// TestJava builds the SDK with Maven and with Gradle, and deploys with Maven's jar.
func TestJava(t *testing.T) {
	t.Parallel()
	dir := newProject(t, "java")
	sdkforge.run(t, dir, "generate", spotinst, "--version", version, "--language=java")
	sdk := filepath.Join(dir, "sdk", "java")

	run(t, sdk, []string{"MAVEN_OPTS=" + jvmFlags}, "mvn", "--batch-mode", "--quiet", "package")
	jar := filepath.Join(sdk, "target", "spotinst-"+version)
	expectJars(t, jar, version)

	t.Run("gradle", func(t *testing.T) {
		// Maven has left the dependencies in its local repository. A pipeline stamps the version at this step.
		gradle(t, sdk, "4.5.6", "build", "generatePomFileForMainPublicationPublication")
		expectJars(t, filepath.Join(sdk, "build", "libs", "com.pulumi.spotinst-4.5.6"), "4.5.6")
		pom := testkit.ReadFile(t, filepath.Join(sdk, "build", "publications", "mainPublication", "pom-default.xml"))
		for _, want := range []string{"<artifactId>spotinst</artifactId>", "<version>4.5.6</version>", "<artifactId>pulumi</artifactId>"} {
			expect(t, "whether the POM has "+want, strings.Contains(pom, want), true)
		}
		// Neither build has left anything that makes the SDK look out of date.
		sdkforge.run(t, dir, "check", spotinst, "--version", version, "--language=java")
	})

	t.Run("gradle with no version, in a clone that lacks the resources", func(t *testing.T) {
		sdkforge.run(t, dir, "generate", spotinst, "--version=none", "--language=java", "--out=unstamped")
		sdk := filepath.Join(dir, "unstamped", "java")
		check(t, os.RemoveAll(filepath.Join(sdk, "src", "main", "resources")))
		gradle(t, sdk, "7.8.9", "build")
		expectJars(t, filepath.Join(sdk, "build", "libs", "com.pulumi.spotinst-7.8.9"), "7.8.9")
	})

	ours := javaDeployer(t, dir, jar+".jar")
	t.Run("lifecycle", func(t *testing.T) { testLifecycle(t, ours) })
	t.Run("switch", func(t *testing.T) { testJavaSwitch(t, referenceJava(t), ours) })
}

func gradle(t *testing.T, dir, version string, tasks ...string) {
	t.Helper()
	run(t, dir, []string{"PACKAGE_VERSION=" + version, "GRADLE_OPTS=" + jvmFlags, "GRADLE_USER_HOME=" + testkit.Path(".tools", "cache", "gradle")},
		append([]string{"gradle", "--offline", "--no-daemon", "--warning-mode=fail", "-Dorg.gradle.jvmargs=" + jvmFlags}, tasks...)...)
}

// expectJars looks into the three jars whose paths start with stem.
func expectJars(t *testing.T, stem, version string) {
	t.Helper()
	const folder = "com/pulumi/spotinst/"
	read := func(ending, name string) string {
		t.Helper()
		jar, err := zip.OpenReader(stem + ending)
		check(t, err)
		defer jar.Close()
		text, err := fs.ReadFile(jar, folder+name)
		check(t, err)
		return string(text)
	}
	const java11 = 55
	expect(t, "the format of the classes", read(".jar", "StatefulNodeAzure.class")[7], java11)
	for _, jar := range []string{".jar", "-sources.jar"} {
		expect(t, "version.txt in "+jar, strings.TrimSpace(read(jar, "version.txt")), version)
		expect(t, "plugin.json in "+jar, decode(t, read(jar, "plugin.json")), map[string]any{"resource": true, "name": "spotinst", "version": version})
	}
	expect(t, "whether the source is there", strings.Contains(read("-sources.jar", "StatefulNodeAzure.java"), "public class StatefulNodeAzure"), true)
	expect(t, "whether the Javadoc is there", strings.Contains(read("-javadoc.jar", "StatefulNodeAzureArgs.Builder.html"), "resourceGroupName"), true)
}

// javaDeployer compiles a project's program with the given SDK, and with any more sources.
func javaDeployer(t *testing.T, dir, sdk string, sources ...string) deployer {
	t.Helper()
	classPath := strings.Join([]string{filepath.Join(dir, "classes"), sdk, testkit.JavaRuntime(t)}, string(filepath.ListSeparator))
	testkit.Run(t, dir, "javac", append([]string{"-J" + testkit.JavaFlags[0], "-proc:none", "-d", "classes", "-cp", classPath, "Deploy.java"}, sources...)...)
	return slices.Concat(deployer{"java"}, testkit.JavaFlags, deployer{"-cp", classPath, "Deploy"})
}

func referenceJava(t *testing.T) deployer {
	dir := reference(t, t.TempDir(), "java")
	// Pulumi's SDK gets this file from a Gradle task.
	resources := filepath.Join(dir, "resources")
	testkit.WriteFile(t, filepath.Join(resources, "com", "pulumi", "spotinst", "version.txt"), version)
	return javaDeployer(t, dir, resources, "-sourcepath", filepath.Join("sdk", "java", "src", "main", "java"))
}

// testJavaSwitch is testSwitch, but for the secret inputs that Pulumi's Java SDK has left in the clear.
func testJavaSwitch(t *testing.T, pulumis, ours deployer) {
	s := newStack(t)
	s.deploy(pulumis, "up", "first", changes{"create": 3})
	expect[any](t, "customData with Pulumi's SDK", s.state()["node"].Inputs["customData"], customData)
	cloud := s.cloud()

	s.deploy(ours, "preview", "first", changes{"same": 3})
	s.deploy(ours, "up", "first", changes{"same": 3})
	expect(t, "the cloud after the switch", s.cloud(), cloud)
	expect[any](t, "customData after the switch", s.state("--show-secrets")["node"].Inputs["customData"], decode(t, secret(customData)))
}
