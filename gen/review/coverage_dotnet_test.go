package review_test

import "testing"

func TestDotnetProgramsCoverRules(t *testing.T) { checkCoverage(t, "dotnet") }
