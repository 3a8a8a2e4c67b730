// The formats of `hoplint check`. Each writes a whole report into a buffer.
#pragma once

#include "lint/report.h"
#include "output/terminal.h"

typedef void Writer(Buffer *out, const Report *report, Style style);

Writer text_report_write;
Writer text_report_write_short;
Writer json_report_write;
Writer sarif_write;
Writer github_write;
Writer gitlab_write;
Writer junit_write;

// One finding as `text` shows it.
void text_report_write_finding(Buffer *out, const FileReport *file, const LevelReport *level,
                               const Finding *finding, Style style);
