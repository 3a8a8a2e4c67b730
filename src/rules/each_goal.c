#include "rules/each_goal.h"

static void report_exit(Check *check, const Exit *exit) {
    const Cell tile = check_tile(check, exit->cell);
    if (exit->sealed) {
        check_report(check, tile, "this goal is walled off from the spawn");
        check_advise(check, "open a way through; `goal: all` needs a way to every goal");
    } else if (exit->verdict == VERDICT_UNREACHABLE_GOAL) {
        check_report(check, tile, "no play gets to this goal");
        check_advise(check, "add a way to it; `goal: all` needs one to every goal");
    } else if (exit->verdict == VERDICT_SP_EXHAUSTED) {
        check_report(check, tile, "the way to this goal takes more SP than the pool holds");
        check_advise(check, "add a checkpoint on the way, or narrow a gap");
    } else if (exit->unmodelled) {
        check_report(check, tile,
                     "no way to this goal was found without what hoplint does not model");
        check_advise(check, "the level is undecided; play it to be sure");
    } else {
        check_report(check, tile, "no way to this goal was found, and none was ruled out");
        check_advise(check, "make the way to it easier, or play it and ignore this finding");
    }

    if (exit->blocks.count > 0 && !exit->sealed)
        check_relate(check, check_tile(check, exit->blocks.items[0].takeoff),
                     "the way to it ends here");
}

bool each_goal_report(Check *check, Verdict verdict, bool unmodelled) {
    const Judgement *judgement = check->judgement;
    if (check->grid->goal != GOAL_ALL || judgement->wedged || judgement->too_big) return false;

    FOR_EACH (const Exit, exit, &check->missed_exits)
        if (exit->verdict == verdict && exit->unmodelled == unmodelled) report_exit(check, exit);
    return true;
}
