package programs

import (
	"go/build"
	"testing"

	"example.com/cases/gofilesuffix/shed"
)

func TestGoFileSuffix(t *testing.T) {
	run(t, func(e *engine) {
		must(shed.NewBox_test(e.ctx, "box", nil))
		e.sent("shed:index:Box_test", `{}`)
		must(shed.NewBox_windows(e.ctx, "box", nil))
		e.sent("shed:index:Box_windows", `{}`)
		must(shed.NewBox_linux(e.ctx, "box", nil))
		e.sent("shed:index:Box_linux", `{}`)
		must(shed.Get_arm(e.ctx, nil))
		e.sent("shed:index:get_arm", `{}`)
		must(shed.Run_test(e.ctx, nil))
		e.sent("shed:index:run_test", `{}`)

		for _, system := range []string{"linux", "windows", "darwin"} {
			for _, architecture := range []string{"amd64", "arm64"} {
				target := build.Default
				target.GOOS, target.GOARCH = system, architecture
				pkg := must(target.ImportDir("../gofilesuffix/shed", 0))
				e.equal(len(pkg.IgnoredGoFiles)+len(pkg.TestGoFiles)+len(pkg.XTestGoFiles), 0)
			}
		}
	})
}
