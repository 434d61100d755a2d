//go:build e2e

// Package serve runs a provider of the tests as a plugin.
package serve

import (
	"fmt"
	"log"

	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
)

// Provider prints the port for the engine, and never returns.
func Provider(p rpc.ResourceProviderServer) {
	server, err := rpcutil.ServeWithOptions(rpcutil.ServeOptions{Init: func(s *grpc.Server) error {
		rpc.RegisterResourceProviderServer(s, p)
		return nil
	}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(server.Port)
	log.Fatal(<-server.Done)
}
