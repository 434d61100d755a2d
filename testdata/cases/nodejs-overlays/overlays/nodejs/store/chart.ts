import * as pulumi from "@pulumi/pulumi";
import { Box } from ".";
import * as utilities from "../utilities";

export class Chart extends pulumi.CustomResource {
    constructor(name: string) {
        super("shed:store:Chart", name, { label: utilities.getEnv("SHED_LABEL") }, utilities.resourceOptsDefaults());
    }
}

export class TinBox extends Box {
    constructor(name: string) {
        super(name, { kind: "tin" });
    }
}
