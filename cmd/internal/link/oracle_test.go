//go:build e2e

package link

// The end-to-end tests compare our links with those of this package. They lie below testdata,
// where "go mod tidy" does not look, so this import keeps what it needs in go.mod.
import _ "github.com/pulumi/pulumi/sdk/v3/python/toolchain"
