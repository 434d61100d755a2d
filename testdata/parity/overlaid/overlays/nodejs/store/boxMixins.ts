import * as utilities from "../utilities";
import { Box } from "./box";

declare module "./box" {
    interface Box {
        madeWith(): string;
    }
}

Box.prototype.madeWith = () => utilities.getVersion();
