import * as shed from "@pulumi/shed";

// What each resource is called says what the upgrade does to it.
export async function program() {
    new shed.Box("default-changes");
    new shed.Box("same-own-tier", { tier: "basic", password: "hush-password" });
    new shed.Box("same-other-tier", { tier: "gold", shelves: [{ label: "top" }] });
    new shed.Box("loses-color", { tier: "gold", color: "hush-color" });
    new shed.Box("loses-load", { tier: "gold", shelves: [{ label: "top" }, { load: 20 }] });
    new shed.Rack("same-with-site", { site: "north" });
    new shed.Rack("blocked", { height: 2 });
    new shed.Crate("deleted", { label: "tools" });
    new shed.Bin("replaced", { label: "tools" });
    new shed.Tub("same-by-alias", { label: "tools" });
}
