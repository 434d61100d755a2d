// Command deploy runs up or preview on a stack with a secret in each place, and prints what the engine shows.
package main

import (
	"context"
	"log"
	"os"

	"example.com/vault/sdk/go/vault"
	"github.com/pulumi/pulumi/sdk/v3/go/auto"
	"github.com/pulumi/pulumi/sdk/v3/go/auto/optpreview"
	"github.com/pulumi/pulumi/sdk/v3/go/auto/optup"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func lock(place string) vault.LockArgs {
	return vault.LockArgs{OwnerName: pulumi.String("ann"), PinCode: pulumi.String("hush-" + place)}
}

func program(ctx *pulumi.Context) error {
	provider := must(vault.NewProvider(ctx, "other", &vault.ProviderArgs{Proxy: lock("provider")}))
	safe := must(vault.NewSafe(ctx, "safe", &vault.SafeArgs{Locks: vault.LockArray{lock("input")}}, pulumi.Provider(provider)))
	found := must(vault.GetSafe(ctx, "found", pulumi.ID("id"), &vault.SafeState{Locks: vault.LockArray{lock("lookup")}}))
	room := must(vault.NewRoom(ctx, "room", &vault.RoomArgs{Lock: lock("component")}))
	ctx.Export("issued", safe.Issued.PinCode())
	ctx.Export("found", found.Issued.PinCode())
	ctx.Export("room", room.Key)
	ctx.Export("opened", must(room.Open(ctx, &vault.RoomOpenArgs{Word: pulumi.String("hush-argument")})).Key())
	ctx.Export("cut", vault.GetKeyOutput(ctx).Key())
	return nil
}

func main() {
	ctx := context.Background()
	stack := must(auto.UpsertStackInlineSource(ctx, "dev", "e2e", program, auto.WorkDir(".")))
	if os.Args[1] == "preview" {
		must(stack.Preview(ctx, optpreview.Diff(), optpreview.ProgressStreams(os.Stdout)))
	} else {
		must(stack.Up(ctx, optup.Diff(), optup.ProgressStreams(os.Stdout)))
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
