package java

import "github.com/sdkforge/sdkforge/gen/internal/core/backend"

// Footprint says what other tools leave in the SDK's folder.
func (s *Surface) Footprint() backend.Footprint {
	return backend.Footprint{
		Sources: []string{"*.java", "*.gradle", "pom.xml"},
		// Pulumi's generator writes the version only when it writes no build files.
		Headerless: []string{"README.md", s.resourcePath("version.txt")},
		FormOf:     s.formOf,
		Lines:      map[string][]string{".gitattributes": backend.PulumiAttributes},
		Projects:   []string{"build.gradle", "build.gradle.kts", "pom.xml"},
		// Gradle, Maven, Eclipse and IntelliJ each compile into a folder of their own.
		Built: []string{"build", "target", "bin", "out"},
	}
}

func (s *Surface) formOf(name string) backend.Form {
	switch name {
	case "README.md":
		return backend.ReadmeForm(s.pkg, "")
	case s.resourcePath("version.txt"):
		return backend.MetadataForm(s.pkg)
	}
	return backend.Form{}
}
