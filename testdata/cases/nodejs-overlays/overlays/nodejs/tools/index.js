"use strict";

exports.hammer = "claw";
