import { Loft as Attic } from "@pulumi/barn";
import type { store as shapes } from "@pulumi/shed/types/input";
import * as outside from "@pulumi/shed/yard";
import { Odd, cloud } from "./lib/parts";

const { BigBox: Case, Size: sizes } = cloud.store;
const tag: shapes.TagArgs = { text: "a" };
const box = new Case("box", { lid: { color: "red" }, size: sizes.Small });
export const values = [box, tag, outside, new Odd("odd"), cloud.store.getBigBoxOutput({ name: "a" }), new Attic("loft").stock.litres];
