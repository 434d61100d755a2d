export declare const width: number;
