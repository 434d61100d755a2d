import * as inputs from "./types/input";
import * as utilities from "./utilities";

export function defaultSizes(): inputs.StatefulNodeAzureVmSizes {
    return { odSizes: [utilities.getEnv("NODE_SIZE") ?? "small"] };
}
