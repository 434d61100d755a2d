// Package oracle is a property test, and no part of the command. It holds what the SDKs of random schemas send and read
// to the schema itself, where the command holds it to Pulumi's SDKs.
//
// Each seed gives a schema, and steps that use every resource, lookup, method and function of it with random values.
// The drivers of sdkforge-parity take the steps on the real runtimes, against an engine that marks no secret itself.
//
//	go test ./cmd/sdkforge-parity/internal/oracle                            # Node.js, Python and Go
//	go test ./cmd/sdkforge-parity/internal/oracle -language java -seeds 50
package oracle
