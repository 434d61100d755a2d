const assert = require("node:assert/strict");
const shed = require("@pulumi/shed");

assert.equal(require("@pulumi/shed/store/"), shed.store);
assert.equal(require("@pulumi/shed/types/enums/store/").Size, shed.store.Size);
assert.equal(require("@pulumi/shed/store/index"), shed.store);
assert.equal(require("@pulumi/shed/package").version, "1.2.3");
assert.equal(require("@pulumi/shed/package.json").name, "@pulumi/shed");

// With the option omitExportsMap, this is Pulumi's layout.
assert.equal(require("eager-shed/"), require("eager-shed"));

import("@pulumi/shed/store").then(({ Box, Size }) => assert.deepEqual([Box, Size], [shed.store.Box, shed.store.Size]));
