package com.pulumi.shed;

import com.pulumi.resources.ComponentResource;
import com.pulumi.resources.ComponentResourceOptions;

/** A component that is written by hand. */
public class Chart extends ComponentResource {
    public Chart(String name) {
        super("shed:index:Chart", name, ComponentResourceOptions.builder().version(Utilities.getVersion()).build());
    }
}
