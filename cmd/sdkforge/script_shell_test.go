//go:build !bare

package main

import "testing"

// TestShellScripts is [TestScripts] for the scripts that need sh and its tools.
func TestShellScripts(t *testing.T) { runScripts(t, true) }
