package migrate

import (
	"regexp"
	"slices"
)

var (
	usesNexus  = regexp.MustCompile(`gradle-nexus|publishToSonatype`)
	usesGradle = regexp.MustCompile(`--build[= ]gradle\b`)
)

// keepBuildFiles returns the operation that gives the Java SDK the build that the pipeline counts on.
// pulumi-java-gen's --build overrides the schema's buildFiles, and a bridged provider's generator chooses for itself.
func keepBuildFiles(p *Plan) (ops []addOperation, why string) {
	var options struct {
		BuildFiles  string `json:"buildFiles"`
		NexusPlugin string `json:"gradleNexusPublishPluginVersion"`
	}
	_ = p.pkg.For("java").Language.Decode("java", &options) // Generating reports what is wrong with the options.
	shipped := p.repo.read(p.folderOf("java") + "/build.gradle")
	hasNone := options.BuildFiles == "none"
	lacksNexus := hasNone || options.BuildFiles == "gradle" && options.NexusPlugin == ""
	var needed string
	switch {
	case lacksNexus && slices.ContainsFunc([]string{p.repo.pipelineText, shipped}, usesNexus.MatchString):
		needed = "gradle-nexus"
	case hasNone && usesGradle.MatchString(p.repo.pipelineText):
		needed = "gradle"
	default:
		return nil, ""
	}
	return []addOperation{{"add", "/language/java/buildFiles", needed}}, "sets buildFiles to " + needed + ", which the pipeline counts on"
}
