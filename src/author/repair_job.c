#include "author/repair_job.h"

bool repair_job_is_ignored(const RepairJob *job, Cell cell) {
    return check_is_ignored(job->check,
                            &(Finding){.rule = job->rule, .has_cell = true, .cell = cell});
}

double repair_job_option(const RepairJob *job, const Rule *rule, double if_off) {
    const RuleSetting *setting = settings_rule(job->editable->level.settings, rule->info.id);
    const bool on = setting->severity != SEVERITY_OFF || setting->info == job->rule;
    return on ? setting->options[0] : if_off;
}

void repair_job_done(RepairJob *job, Cell cell, const char *text) {
    PUSH(job->editable->arena, &job->done,
         (RepairNote){.cell = cell, .text = text, .added = {.column = NONE, .row = NONE}});
}

void repair_job_decline(RepairJob *job, Cell cell, const char *reason) {
    PUSH(job->editable->arena, &job->declined,
         (RepairNote){.cell = cell, .text = reason, .added = {.column = NONE, .row = NONE}});
}
