//go:build slow

package main

import "testing"

// Pulumi's generator for Java has to be built first.
func TestInstalledJavaSDKTakesThePlaceOfPulumis(t *testing.T) { checkInstalled(t, "java") }
