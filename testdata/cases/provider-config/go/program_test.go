package programs

import (
	"testing"

	"example.com/cases/providerconfig/shed"
	"example.com/cases/providerconfig/shed/config"
)

func TestProviderConfig(t *testing.T) {
	run(t, func(e *engine) {
		e.equal([]any{config.GetZone(e.ctx), config.GetStrict(e.ctx), config.GetRetries(e.ctx), config.GetGrade(e.ctx)}, []any{"north", true, 3, ""})
		e.setenv("SHED_TRIES", "many", "SHED_RETRIES", "0", "SHED_LEVEL", "1", "SHED_TOKEN", "t")
		e.equal([]any{config.GetRetries(e.ctx), config.GetLevel(e.ctx), config.GetToken(e.ctx)}, []any{0, "1", "t"})
		must(shed.NewProvider(e.ctx, "provider", &shed.ProviderArgs{Grade: shed.GradeLow, Proxy: shed.ProxyArgs{}}))
		e.sent("pulumi:providers:shed", `{"zone": "north", "strict": true, "retries": 0, "grade": "low", "level": 1,
	"proxy": {"port": 8080}, "token": {"secret": "t"}}`)
	})
	run(t, func(e *engine) {
		e.equal([]any{config.GetZone(e.ctx), config.GetStrict(e.ctx), config.GetRetries(e.ctx), config.GetGrade(e.ctx)}, []any{"", false, 0, "high"})
	}, "shed:zone", "", "shed:strict", "false", "shed:retries", "0", "shed:grade", "high")
	run(t, func(e *engine) {
		defer func() { e.fails(recover().(error), "unable to parse required configuration variable 'shed:retries'") }()
		config.GetRetries(e.ctx)
	}, "shed:retries", "many")
}
