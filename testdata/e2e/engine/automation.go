// Package engine keeps in go.mod what the Go programs of the end-to-end tests need beyond the CLI's own dependencies.
package engine

import _ "github.com/pulumi/pulumi/sdk/v3/go/auto" // The deploy program runs through it.
