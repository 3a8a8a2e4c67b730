// A misspelt name makes air of what it should have selected, and the verdict false. But one map may
// well have no spikes. So a name that the linted maps do not have is looked for in the project's
// other maps, which are loaded but not played, and only until it is found. The result is then the
// same whether one map is linted or all.
//
// If it is found nowhere, the maps are read once more, to list the names that they do have.
#include "lint/idle_selectors.h"

#include "base/path.h"
#include "base/text_key.h"
#include "level/map/map_levels.h"
#include "lint/idle_term.h"

enum { MOST_REPORTED = 20 };

typedef struct {
    Arena *arena;
    Slice standard_input;
    VEC(Job) jobs;       // the linted maps, and then the project's other files
    int32_t linted_jobs; // how many are the former
    Table seen;          // files and folders
    TermUses uses;
    bool missed_a_map; // one could not be read, and may have held anything
    VEC(IdleTerm) idle;
} Audit;

typedef void MapVisitor(Audit *audit, const Legend *legend, const Picks *picks);

static bool first_sight(Audit *audit, const char *absolute_path) {
    const uint64_t key = text_key(absolute_path);
    return table_add(audit->arena, &audit->seen, key);
}

// Settings that are named with --config may lie anywhere.
static const char *project_of(Arena *arena, const Job *job) {
    const char *project = document_project(arena, job->config);
    if (path_within(project, job->absolute_path)) return project;
    return path_folder(arena, job->absolute_path);
}

static void add_other_files(Audit *audit, Finder *finder) {
    Strings projects = {0};
    FOR_EACH (const Job, job, &audit->jobs) {
        const char *project = project_of(audit->arena, job);
        if (first_sight(audit, project)) PUSH(audit->arena, &projects, project);
    }

    Discovery others = {.finder = finder};
    discover_levels(&others, &projects);
    FOR_EACH (const Job, job, &others.jobs)
        if (first_sight(audit, job->absolute_path)) PUSH(audit->arena, &audit->jobs, *job);
}

static void visit_level(Audit *audit, const Document *document, int32_t index, MapVisitor *visit) {
    const LevelEntry *entry = &document->levels.items[index];
    const LevelId id = {
        .absolute_path = document->absolute_path, .number = index + 1, .name = entry->name};

    Arena scratch = {0};
    const Settings *settings = config_resolve(&scratch, document->config, id, &(Failures){0});
    if (settings && entry->problems.count == 0) {
        const Picks picks = picks_make(&scratch, entry->layout, settings->legend);
        visit(audit, settings->legend, &picks);
    } else {
        audit->missed_a_map = true;
    }
    arena_free(&scratch);
}

static void visit_file(Audit *audit, const Job *job, MapVisitor *visit) {
    Arena scratch = {0};
    Document document = {0};
    FileReport file = {0};
    const bool opened = job_open(&scratch, job, audit->standard_input, &document, &file);

    if (opened && document.reader == &MAP_LEVELS_READER)
        for (int32_t i = 0; i < document.levels.count; i++)
            visit_level(audit, &document, i, visit);
    arena_free(&scratch);
}

static void raise_uses(Audit *audit, const Legend *legend, const Picks *picks) {
    term_uses_raise(audit->arena, &audit->uses, legend, picks->uses);
}

// NULL if there are too many.
static IdleTerm *entry_for(Audit *audit, const Selector *selector, const Term *term) {
    const uint64_t key = term_uses_key(selector, term);
    FOR_EACH (IdleTerm, idle, &audit->idle)
        if (idle->key == key) return idle;
    if (audit->idle.count >= MOST_REPORTED) return NULL;

    PUSH(audit->arena, &audit->idle,
         idle_term_make(audit->arena, selector, term, term_uses_of(&audit->uses, key)));
    return &LAST(&audit->idle);
}

static void take_stock_for(Audit *audit, const Selector *selector, const Terms *test,
                           const Picks *picks) {
    bool has_had_ids = false;
    FOR_EACH (Term, term, test) {
        // The ids in a list count together, and the first speaks for them.
        const bool is_ids = term->kind != TERM_TEXT;
        if (is_ids && has_had_ids) continue;
        has_had_ids |= is_ids;

        if (term_uses_of(&audit->uses, term_uses_key(selector, term)) == TERM_USED) continue;
        IdleTerm *idle = entry_for(audit, selector, term);
        if (!idle) return;

        const Terms alone = {.items = term, .count = 1};
        inventory_add(&idle->inventory, picks, is_ids ? test : &alone);
        idle->maps++;
    }
}

static void take_stock(Audit *audit, const Legend *legend, const Picks *picks) {
    FOR_EACH (const Selector, selector, &legend->selectors)
        FOR_EACH (const Terms, test, &selector->tests)
            take_stock_for(audit, selector, test, picks);
}

// One misspelt term leaves the rest of its selector idle too, through no fault of theirs.
static bool is_to_blame(const Audit *audit, const IdleTerm *idle) {
    if (!idle->inventory.matches) return true;

    FOR_EACH (const IdleTerm, other, &audit->idle)
        if (other->selector == idle->selector && (!other->inventory.matches || other < idle))
            return false;
    return true;
}

void idle_selectors_report(Arena *arena, const Discovery *discovery, Slice standard_input,
                           Report *report) {
    assert(report->files.count == discovery->jobs.count);
    Audit audit = {.arena = arena, .standard_input = standard_input};
    FOR_EACH (const FileReport, file, &report->files)
        term_uses_merge(arena, &audit.uses, &file->term_uses);
    if (term_uses_are_complete(&audit.uses)) return;

    for (int32_t i = 0; i < report->files.count; i++) {
        const Job *job = &discovery->jobs.items[i];
        if (report->files.items[i].term_uses.keys.count == 0) continue;
        first_sight(&audit, job->absolute_path);
        PUSH(arena, &audit.jobs, *job);
    }
    audit.linted_jobs = audit.jobs.count;
    add_other_files(&audit, discovery->finder);

    for (int32_t i = audit.linted_jobs; i < audit.jobs.count; i++) {
        visit_file(&audit, &audit.jobs.items[i], raise_uses);
        if (term_uses_are_complete(&audit.uses)) return;
    }

    FOR_EACH (const Job, job, &audit.jobs)
        visit_file(&audit, job, take_stock);
    FOR_EACH (const IdleTerm, idle, &audit.idle) {
        if (!is_to_blame(&audit, idle)) continue;
        const bool is_error = idle->use == TERM_IDLE && !audit.missed_a_map;
        Failures *list = is_error ? &report->failures : &report->warnings;
        PUSH(arena, list, idle_term_describe(arena, idle, audit.missed_a_map));
    }
}
