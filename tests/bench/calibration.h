// How often, and how fast, `calibrate` recovers random physics.
#pragma once

void calibration_bench(void);
