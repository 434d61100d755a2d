// Prints what the overlay returns, through the package's root.
import { defaultSizes } from "@sdkforge/spotinst";

console.log(defaultSizes().odSizes[0]);
