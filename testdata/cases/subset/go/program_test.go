package programs

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/cases/subset/shed/store"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func TestSubset(t *testing.T) {
	run(t, func(e *engine) {
		must(store.NewBoxArgsResource(e.ctx, "box", &store.BoxArgsResourceArgs{Lid: store.LidArgs{Grade: store.GradeLow}}))
		e.sent("shed:store:BoxArgs", `{"lid": {"grade": "low"}}`)
		files := must(filepath.Glob("../subset/shed/[s-z]*/*"))
		for i := range files {
			files[i] = filepath.Base(files[i])
		}
		e.equal(files, []string{"boxArgsResource.go", "init.go", "pulumiEnums.go", "pulumiTypes.go"})
		e.equal(strings.Contains(string(must(os.ReadFile("../subset/shed/store/pulumiTypes.go"))), "Hinge"), false)
		e.hasComment("subset/shed", "This SDK has only a part of the package shed.")

		var stored pulumi.CustomResourceState
		e.equal(e.ctx.RegisterResource("shed:store:Box", "stored", nil, &stored), nil)
		urn := e.await(stored.URN()).(pulumi.URN)
		e.reply("shed:store:BoxArgs", map[string]any{"contents": resource.MakeCustomResourceReference(resource.URN(urn), "stored-id", "")})
		contents := e.await(must(store.NewBoxArgsResource(e.ctx, "holder", nil)).Contents).(pulumi.CustomResource)
		e.resolves(contents.URN(), urn)
		e.resolves(contents.ID(), pulumi.ID("stored-id"))
	})
}
