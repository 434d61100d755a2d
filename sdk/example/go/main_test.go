package main

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"

	"github.com/sdkforge/sdkforge/sdk/go/spotinst"
)

// provider records a request, and answers with its inputs and one output of its own.
type provider struct{ request pulumi.MockResourceArgs }

func (p *provider) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	p.request = args
	outputs := args.Inputs.Copy()
	outputs["health"] = resource.NewPropertyValue(map[string]any{"autoHealing": true, "healthCheckTypes": []any{"vmState"}})
	return "ssn-1", outputs, nil
}

func (*provider) Call(args pulumi.MockCallArgs) (resource.PropertyMap, error) { return args.Args, nil }

func deploy(t *testing.T) (*spotinst.StatefulNodeAzure, pulumi.MockResourceArgs) {
	t.Helper()
	var node *spotinst.StatefulNodeAzure
	var mocks provider
	err := pulumi.RunErr(func(ctx *pulumi.Context) (err error) {
		node, err = newWebNode(ctx)
		return err
	}, pulumi.WithMocks("example", "test", &mocks))
	if err != nil {
		t.Fatal(err)
	}
	return node, mocks.request
}

func TestWhatIsSent(t *testing.T) {
	_, request := deploy(t)
	if request.TypeToken != "spotinst:index/statefulNodeAzure:StatefulNodeAzure" {
		t.Errorf("the token is %s", request.TypeToken)
	}
	want := resource.NewPropertyMapFromMap(map[string]any{
		"region": "eastus", "resourceGroupName": "web", "os": "Linux",
		"customData":          resource.MakeSecret(resource.NewProperty("I2Nsb3VkLWNvbmZpZwo=")),
		"shouldPersistOsDisk": true, "shouldPersistDataDisks": false, "shouldPersistNetwork": true,
		"strategy": map[string]any{"fallbackToOnDemand": true, "drainingTimeout": 0},
		"vmSizes":  map[string]any{"odSizes": []any{"standard_ds1_v2"}, "spotSizes": []any{"standard_ds1_v2", "standard_ds2_v2"}},
		"login":    map[string]any{"userName": "admin", "password": resource.MakeSecret(resource.NewProperty("hunter2"))},
		"network": map[string]any{
			"networkResourceGroupName": "web", "virtualNetworkName": "front",
			"networkInterfaces": []any{map[string]any{"isPrimary": true, "subnetName": "public"}},
		},
	})
	if !request.Inputs.DeepEquals(want) {
		t.Errorf("sent %v\nwant %v", request.Inputs, want)
	}
	if secrets := request.RegisterRPC.AdditionalSecretOutputs; !slices.Equal(secrets, []string{"customData", "login"}) {
		t.Errorf("the secret outputs are %v", secrets)
	}
}

func TestWhatIsReadBack(t *testing.T) {
	node, _ := deploy(t)
	for name, check := range map[string]struct {
		output pulumi.Output
		want   any
		secret bool
	}{
		"ID":              {output: node.ID(), want: pulumi.ID("ssn-1")},
		"a block":         {output: node.Health, want: spotinst.StatefulNodeAzureHealth{AutoHealing: true, HealthCheckTypes: []string{"vmState"}}},
		"a zero":          {output: node.Strategy.DrainingTimeout(), want: new(0)},
		"a nested value":  {output: node.Network.NetworkInterfaces().Index(pulumi.Int(0)).SubnetName(), want: "public"},
		"an absent one":   {output: node.Image.Galleries(), want: []spotinst.StatefulNodeAzureImageGallery(nil)},
		"a secret":        {output: node.CustomData, want: "I2Nsb3VkLWNvbmZpZwo=", secret: true},
		"a nested secret": {output: node.Login.Password(), want: new("hunter2"), secret: true},
	} {
		got, err := internals.UnsafeAwaitOutput(t.Context(), check.output)
		if err != nil || !reflect.DeepEqual(got.Value, check.want) || got.Secret != check.secret {
			t.Errorf("%s: got %#v, secret %t, error %v", name, got.Value, got.Secret, err)
		}
	}
}

func TestRequiredInputsAreChecked(t *testing.T) {
	err := pulumi.RunErr(func(ctx *pulumi.Context) error {
		_, err := spotinst.NewStatefulNodeAzure(ctx, "web", &spotinst.StatefulNodeAzureArgs{Os: pulumi.String("Linux")})
		return err
	}, pulumi.WithMocks("example", "test", &provider{}))
	if err == nil || !strings.Contains(err.Error(), "required argument 'Region'") {
		t.Errorf("got the error %v", err)
	}
}
