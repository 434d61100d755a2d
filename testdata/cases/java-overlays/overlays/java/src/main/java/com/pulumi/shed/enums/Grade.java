package com.pulumi.shed.enums;

import com.pulumi.core.annotations.EnumType;

/** An enum that is written by hand. */
@EnumType
public enum Grade {
    Low;

    @EnumType.Converter
    public String getValue() {
        return "low";
    }
}
