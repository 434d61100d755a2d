import { Pallet } from "@example/yard";
import { Crate } from "./crate";

declare module "./crate" {
    interface Crate {
        stack(on: Pallet): number;
    }
}

Crate.prototype.stack = on => on.height;

export class CratePallet extends Pallet {}

export interface StackOptions {
    limit: number;
}

export function stackAll(crates: Crate[], options: StackOptions): number {
    return Math.min(crates.length, options.limit);
}
