// Rules run in stages, each of which needs the one before to have gone well: those on the text,
// those on the grid, those on a level that could be played, and those on one that can be won.
#include "lint/lint.h"

#include <assert.h>

#include "analysis/meant/meant_route.h"
#include "base/number.h"
#include "lint/findings.h"
#include "rules/incomplete.h"
#include "rules/unused_ignore.h"

// Makes a rule the one at work. False if it is off.
static bool begin_rule(Check *check, const RuleSetting *setting, const Selection *selection) {
    assert(setting);
    RuleSetting *rule = NEW(check->arena, RuleSetting);
    *rule = *setting;
    rule->severity = selection_severity(selection, setting);
    check->rule = rule;
    return rule->severity != SEVERITY_OFF;
}

// Runs the rules of one stage, and marks them in `ran`.
static void run_rules(Check *check, Runs runs, const Selection *selection, bool *ran) {
    const Settings *settings = check->level->settings;
    for (int32_t i = 0; i < settings->rules.count; i++) {
        const RuleSetting *setting = &settings->rules.items[i];
        const Rule *rule = rules_find(setting);
        if (rule->runs != runs) continue;
        if (check->played && rule->basis == BASIS_VERDICT) continue;

        // An `ignore` of a rule that the settings turn off is unused. One of a rule that only the
        // command line leaves out may still be needed.
        ran[i] = setting->severity == SEVERITY_OFF;
        if (!begin_rule(check, setting, selection)) continue;

        const int32_t omissions = check->omissions.count;
        if (check->mismatched && rule->basis != BASIS_GRID)
            check_omit(check, check->grid->spawn, OMISSION_MISMATCH);
        else
            rule->check(check);
        check_end_rule(check);

        // An `ignore` of `unproven-goal` that is idle with the game may be needed without it.
        const bool game_decides = check->played && rule == &RULE_UNPROVEN_GOAL;
        ran[i] = check->omissions.count == omissions && !game_decides;
    }
}

static bool is_verdict_rule(const RuleInfo *rule) {
    return rule == &RULE_UNREACHABLE_GOAL.info || rule == &RULE_SP_EXHAUSTED.info;
}

static bool shows_why_it_is_not_won(const Check *check) {
    FOR_EACH (const Finding, finding, &check->findings)
        if (is_verdict_rule(finding->rule) || finding->rule == &RULE_UNPROVEN_GOAL.info ||
            finding->rule == &RULE_UNMODELLED_TILE.info ||
            (finding->rule == &RULE_MARKER_BLOCKED.info && check->judgement->wedged))
            return true;
    return false;
}

// On a level that was not won, notes the rules that are on and had nothing to go by.
static void omit_rules_of_unwon(Check *check, const Selection *selection) {
    const bool open = check->judgement->verdict == VERDICT_OPEN;
    const bool undecided = check->judgement->verdict == VERDICT_UNDECIDED;
    FOR_EACH (const RuleSetting, setting, &check->level->settings->rules) {
        const Runs runs = rules_find(setting)->runs;
        const bool needs_more = runs == RUNS_ON_EXPLORABLE ||
                                (runs == RUNS_ON_COMPLETABLE && !open) ||
                                (undecided && is_verdict_rule(setting->info));
        if (needs_more && begin_rule(check, setting, selection))
            check_omit(check, check->grid->spawn, OMISSION_NOT_WON);
    }
}

static void run_rules_of_play(Check *check, const Selection *selection, bool *ran) {
    const Judgement *judgement = check->judgement;
    const bool won = judgement->verdict == VERDICT_COMPLETABLE;
    const int32_t last_place = route_place(&judgement->route, judgement->route.hops.count);
    const bool explorable = judgement->verdict == VERDICT_OPEN && judgement->search &&
                            terrain_is_surface(&judgement->terrain, last_place);

    if (won) run_rules(check, RUNS_ON_COMPLETABLE, selection, ran);
    if (won || explorable)
        run_rules(check, RUNS_ON_EXPLORABLE, selection, ran);
    else if (!shows_why_it_is_not_won(check))
        omit_rules_of_unwon(check, selection);
}

static void omit_rules_beside_game(Check *check, const Selection *selection, OmissionCause cause) {
    FOR_EACH (const RuleSetting, setting, &check->level->settings->rules) {
        const Rule *rule = rules_find(setting);
        const bool needs_play =
            rule->runs == RUNS_ON_EXPLORABLE || rule->runs == RUNS_ON_COMPLETABLE;
        if (needs_play && rule->basis != BASIS_VERDICT && begin_rule(check, setting, selection))
            check_omit(check, check->grid->spawn, cause);
    }
}

// The engine's rules run only where it plays the game's winning inputs as the game does.
static void run_rules_beside_game(Check *check, const Selection *selection, bool *ran) {
    if (!take_wins(&check->played->take)) {
        if (!shows_why_it_is_not_won(check))
            omit_rules_beside_game(check, selection, OMISSION_NOT_WON);
        return;
    }

    if (check->mismatched) {
        omit_rules_beside_game(check, selection, OMISSION_MISMATCH);
        const RuleSetting *setting =
            settings_rule(check->level->settings, RULE_PHYSICS_MISMATCH.info.id);
        if (begin_rule(check, setting, selection)) RULE_PHYSICS_MISMATCH.check(check);
        check_end_rule(check);
        return;
    }

    run_rules(check, RUNS_ON_COMPLETABLE, selection, ran);
    const int32_t first_proof = check->findings.count;
    run_rules(check, RUNS_ON_EXPLORABLE, selection, ran);
    for (int32_t i = first_proof; i < check->findings.count; i++) {
        Finding *finding = &check->findings.items[i];
        finding->message = text_format(
            check->arena, "%s (in hoplint's engine; not tried in the game)", finding->message);
    }
}

// False after a fault of the game, which is then among the check's failures.
static bool play_in_game(Study *study, const Sitting *sitting) {
    Check *check = &study->check;
    const World *world = &check->judgement->terrain.world;
    const Route *route = &check->judgement->route;
    const Script guess = route->status == STATUS_GOAL ? route->script : (Script){0};

    Playthrough *played = NEW(check->arena, Playthrough);
    study->verdict = VERDICT_UNDECIDED;
    study->in_game = true;
    if (!playthrough_run(check->arena, sitting, check->grid, world, &guess, played)) {
        PUSH(check->arena, &check->failures,
             playthrough_fault(sitting, check->level->source->path));
        return false;
    }

    check->played = played;
    if (!take_wins(&played->take)) return true;
    const Script script = take_script(check->arena, &played->take);
    study->verdict = VERDICT_COMPLETABLE;
    study->inputs = script_format(check->arena, &script);
    check->parting = mirror_parting(check->arena, world, &played->take);
    check->mismatched =
        check->parting.tick != NONE || check->judgement->verdict != VERDICT_COMPLETABLE;
    return true;
}

// Gives the study its verdict. False after a fault of the game.
static bool judge(Study *study, Envelopes *envelopes, const Sitting *sitting) {
    Check *check = &study->check;
    const Level *level = check->level;
    const Settings *settings = level->settings;

    const World world = level_world(level);
    envelope_trim_cache(envelopes);
    Judgement *judgement =
        verdict_judge(check->arena, envelopes, &world, settings->unmodelled || level->unprovable);
    check->judgement = judgement;
    if (judgement->verdict == VERDICT_COMPLETABLE)
        meant_route_choose(judgement, &level->grid, &settings->via);
    if (sitting) return play_in_game(study, sitting);

    check->missed_exits = exits_missed(judgement);
    study->verdict = exits_verdict(judgement, &check->missed_exits);
    return true;
}

// The rules that are about the other rules.
static void run_closing_rules(Study *study, const Selection *selection, bool *ran) {
    Check *check = &study->check;
    const Settings *settings = check->level->settings;

    const RuleSetting *incomplete = settings_rule(settings, RULE_INCOMPLETE.info.id);
    if (begin_rule(check, incomplete, selection)) {
        incomplete_check(check);
        check_end_rule(check);
        ran[incomplete - settings->rules.items] = selection->select.count == 0;
    }

    // This comes last, when every other rule has had its chance to use an `ignore`.
    if (study->verdict != VERDICT_INVALID &&
        begin_rule(check, settings_rule(settings, RULE_UNUSED_IGNORE.info.id), selection)) {
        unused_ignore_check(check, ran);
        check_end_rule(check);
    }
}

// Returns, by index in the settings, which rules have run.
static bool *check_reading(Check *check, Arena *arena, const Level *level,
                           const Selection *selection) {
    *check = (Check){.arena = arena,
                     .level = level,
                     .grid = &level->grid,
                     .ignores_used = NEW_ARRAY(arena, bool, level->settings->ignores.count)};

    bool *ran = NEW_ARRAY(arena, bool, level->settings->rules.count);
    run_rules(check, RUNS_ALWAYS, selection, ran);
    if (!findings_any_fatal(&check->findings)) run_rules(check, RUNS_ON_GRID, selection, ran);
    return ran;
}

int32_t lint_count_errors(const Study *study, const RuleInfo *rule) {
    int32_t count = 0;
    FOR_EACH (const Finding, finding, &study->check.findings)
        if (finding->severity == SEVERITY_ERROR && (!rule || finding->rule == rule))
            count += finding->stands_for;
    return count;
}

Findings lint_reading(Arena *arena, const Level *level) {
    Check check;
    check_reading(&check, arena, level, &(Selection){0});
    findings_finish(&check);
    return check.findings;
}

// The rule reports into a copy of the check, so that its finding stays out of the level's.
static Likeness likeness_of(Check check, const Selection *selection) {
    const Level *level = check.level;
    const Range first_cell = level_range(level, (Cell){.column = 0, .row = 0});
    Likeness likeness = {.shapes = {grid_shape(check.grid, false), grid_shape(check.grid, true)},
                         .start = source_position(level->source, first_cell.start)};

    const RuleSetting *setting = settings_rule(level->settings, RULE_DUPLICATE_LEVEL.info.id);
    if (!begin_rule(&check, setting, selection)) return likeness;

    check.findings = (Findings){0};
    RULE_DUPLICATE_LEVEL.check(&check);
    findings_finish(&check);

    assert(check.findings.count <= 1);
    likeness.finding = check.findings.items;
    likeness.silenced = !likeness.finding;
    return likeness;
}

Study *lint_level(Arena *arena, Envelopes *envelopes, const Level *level,
                  const Selection *selection) {
    return lint_level_in_game(arena, envelopes, level, selection, NULL);
}

Study *lint_level_in_game(Arena *arena, Envelopes *envelopes, const Level *level,
                          const Selection *selection, const Sitting *sitting) {
    Study *study = NEW(arena, Study);
    Check *check = &study->check;
    bool *ran = check_reading(check, arena, level, selection);

    // A level with a fatal finding is never played, and its verdict stays at zero.
    static_assert(VERDICT_INVALID == 0, "a new Study must start as invalid");
    if (!findings_any_fatal(&check->findings)) {
        if (!judge(study, envelopes, sitting)) {
            findings_finish(check);
            return study;
        }

        run_rules(check, RUNS_ON_VALID, selection, ran);
        study->likeness = likeness_of(*check, selection);
        if (study->verdict == VERDICT_COMPLETABLE && !sitting)
            study->inputs = script_format(arena, &check->judgement->route.script);

        if (check->played)
            run_rules_beside_game(check, selection, ran);
        else
            run_rules_of_play(check, selection, ran);
    }

    run_closing_rules(study, selection, ran);
    findings_finish(check);
    return study;
}
