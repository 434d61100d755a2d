package dotnet

import "github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/known"

var rules = known.Rules{}
