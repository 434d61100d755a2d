export declare const hammer: string;
