import * as pulumi from "@pulumi/pulumi";
import * as shed from "@pulumi/shed";

export interface KitArgs {
    box: pulumi.Input<shed.store.Box>;
    lid: pulumi.Input<shed.types.input.store.LidArgs>;
}

export class Kit extends pulumi.ComponentResource {
    declare readonly lid: pulumi.Output<shed.types.output.store.Lid>;

    constructor(name: string, args: KitArgs, opts?: pulumi.ComponentResourceOptions) {
        super("kit:index:Kit", name, args, opts);
    }
}
