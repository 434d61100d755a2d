package device

import "testing"

func TestReserved(t *testing.T) {
	for _, name := range []string{"aux", "NUL", "prn", "Con", "con  ", "CONIN$", "conout$", "com0", "com1", "LPT9", "com²", "Aux.d.ts", "nul .txt"} {
		if !Reserved(name) || Reserved(Avoid(name)) {
			t.Errorf("%q is a device, and %q is none", name, Avoid(name))
		}
	}
	for _, name := range []string{"", "au", " aux", "aux1", "com", "com10", "coma", "com⁴", "conin", "config", "null", "a.aux", ".con"} {
		if Reserved(name) || Avoid(name) != name {
			t.Errorf("%q is no device", name)
		}
	}
}

func TestAvoid(t *testing.T) {
	if got := Avoid("com/con/Aux.d.ts"); got != "com/con_/Aux_.d.ts" {
		t.Errorf("got %q", got)
	}
	for name, want := range map[string]string{"con_": "con", "con": "", "con__": "", "box_": ""} {
		if got := Avoided(name); got != want {
			t.Errorf("%q: got %q, want %q", name, got, want)
		}
	}
}
