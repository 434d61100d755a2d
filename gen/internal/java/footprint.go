package java

import "github.com/sdkforge/sdkforge/gen/internal/backend"

// Footprint says what other tools leave in the SDK's folder.
func (s *Surface) Footprint() backend.Footprint {
	return backend.Footprint{
		// Pulumi's generator writes the version only when it writes no build files.
		Headerless: []string{"README.md", ".gitattributes", "src/main/resources/" + s.resourceFolder() + "/version.txt"},
		// "bin" is where Eclipse and Visual Studio Code compile a Gradle project, and "out" where IntelliJ does.
		Built: []string{".gradle", "bin", "build", "out", "target"},
	}
}
