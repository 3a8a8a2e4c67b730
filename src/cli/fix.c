// `hoplint fix`: repairs each file in turn, in place or as a patch, and says what it did.
#include "cli/fix.h"

#include "author/fix.h"
#include "base/file.h"
#include "base/text_key.h"
#include "base/utf8.h"
#include "cli/inputs.h"
#include "cli/rule_ids.h"
#include "cli/streams.h"
#include "lint/job.h"
#include "output/patch.h"

static const Option OPTIONS[] = {
    {.name = "diff",
     .help = "change nothing, and print the repairs as a patch; exit 1 if there are any"},
    {.name = "select",
     .value = "RULES",
     .help =
         "repair only these rules' findings; separate them with commas, and use * for any letters"},
    OPTION_STDIN_FILENAME,
    {.name = "quiet", .help = "do not list the repairs"},
    {0},
};

// What the run has done so far.
typedef struct {
    Invocation *invocation;
    Envelopes envelopes;
    Slice standard_input;
    FixScope scope;
    bool diff;
    bool output_taken; // by a patch or a level, so that the notes must go to standard error
    Patch patch;
    Buffer notes;
    Table seen; // files, by their real path
    Failures failures;
    int32_t levels, errors;
    int32_t fixed, still_failing; // levels that were changed
    int32_t refused;
    int32_t maps; // levels of a format that hoplint does not write
} Tally;

static void write_remark(Tally *tally, const char *path, const char *verb, Remark remark) {
    buffer_printf(&tally->notes, "%s:%d:%d: %s[%s]: %s\n",
                  utf8_printable(tally->notes.arena, slice_of(path)), remark.at.line,
                  remark.at.column, verb, remark.rule->id, remark.text);
}

static void count_fix(Tally *tally, const char *path, const Fix *fix, bool is_map) {
    FOR_EACH (const LevelFix, level, &fix->levels) {
        FOR_EACH (const Remark, repair, &level->repairs)
            write_remark(tally, path, tally->diff ? "would fix" : "fixed", *repair);
        const bool changed = level->repairs.count > 0;
        if (level->refusal.text)
            write_remark(tally, path, changed ? "not fixed" : "left alone", level->refusal);

        tally->fixed += changed && level->errors == 0;
        tally->still_failing += changed && level->errors > 0;
        tally->refused += !is_map && !changed && level->refusal.text;
        tally->maps += is_map;
        tally->errors += level->errors;
    }
}

static Slice with_byte_order_mark(Arena *arena, const Source *source, Slice text) {
    Buffer bytes = {.arena = arena};
    buffer_puts(&bytes, source->has_byte_order_mark ? "\xef\xbb\xbf" : "");
    buffer_add(&bytes, text);
    return buffer_slice(&bytes);
}

// Prints the patch, prints the level or replaces its file. Returns why it could not, or NULL.
static const char *write_result(Tally *tally, Arena *arena, const Job *job, const Source *source,
                                Slice fixed) {
    Buffer *out = &tally->invocation->out;
    const bool is_filter = job->from_stdin && !tally->diff;
    if (!is_filter && slice_equals(fixed, source->text)) return NULL;

    const Slice after = with_byte_order_mark(arena, source, fixed);
    if (is_filter) {
        buffer_add(out, after);
        return NULL;
    }

    const Slice before = with_byte_order_mark(arena, source, source->text);
    if (!tally->diff) return file_update(arena, job->path, before, after);
    patch_add(tally->invocation->arena, &tally->patch, file_real_path(arena, job->path), before,
              after);
    return NULL;
}

static void fix_file(Tally *tally, Arena *arena, const Job *job, const Document *document,
                     Failures *failures) {
    const Fix fix = fix_document(arena, &tally->envelopes, document, EVERY_LEVEL, tally->scope);
    *failures = fix.failures;
    tally->levels += fix.levels.count;
    if (failures->count > 0) return;

    const char *error = write_result(tally, arena, job, document->source, fix.text);
    if (error) {
        const char *message =
            text_format(arena, "cannot write it, and it is left as it was: %s", error);
        PUSH(arena, failures, (Failure){.path = job->path, .message = message});
        return;
    }
    count_fix(tally, job->path, &fix, document->reader && !document->reader->editing);
}

static void write_totals(Tally *tally) {
    Buffer *notes = &tally->notes;
    buffer_printf(notes, "%s %d of %d level%s", tally->diff ? "Would fix" : "Fixed", tally->fixed,
                  tally->levels, plural(tally->levels));
    if (tally->still_failing > 0)
        buffer_printf(notes, "; %d repaired in part", tally->still_failing);
    if (tally->refused > 0) buffer_printf(notes, "; %d left alone", tally->refused);
    if (tally->maps > 0)
        buffer_printf(notes, "; %d map%s left alone, as hoplint writes none", tally->maps,
                      plural(tally->maps));
    if (tally->errors > 0)
        buffer_printf(notes, "; %d error%s left for `hoplint check` to show", tally->errors,
                      plural(tally->errors));
    buffer_puts(notes, ".\n");
}

// A file that is met under two names, through a link, is repaired once.
static bool is_new(Tally *tally, Arena *arena, const Job *job) {
    const char *path = file_real_path(arena, job->path);
    return table_add(tally->invocation->arena, &tally->seen, text_key_add(job->from_stdin, path));
}

static void fix_job(Tally *tally, const Job *job) {
    Arena scratch = {0};
    Document document;
    FileReport file;
    const bool opened = job_open(&scratch, job, tally->standard_input, &document, &file);
    if (opened && is_new(tally, &scratch, job))
        fix_file(tally, &scratch, job, &document, &file.failures);

    report_add_failures(tally->invocation->arena, &tally->failures, &file.failures);
    tally->output_taken |= job->from_stdin;
    arena_free(&scratch);
}

// False after a complaint.
static bool write_notes(Tally *tally) {
    Invocation *invocation = tally->invocation;
    if (tally->levels > 0) write_totals(tally);
    const Slice notes =
        invocation_option(invocation, "quiet") ? slice_of("") : buffer_slice(&tally->notes);

    if (!tally->output_taken) buffer_add(&invocation->out, notes);
    const bool flushed = streams_flush(invocation);
    if (tally->output_taken) streams_write_error(notes);
    return flushed;
}

// False after a complaint.
static bool read_selection(Invocation *invocation, Strings *ids) {
    if (!rule_ids_read(invocation, "select", ids)) return false;

    FOR_EACH (const char *const, id, ids) {
        bool has_repair = false;
        for (int32_t i = 0; i < REPAIR_KIND_COUNT; i++)
            has_repair |= settings_id_names_rule(*id, &REPAIR_KINDS[i].rule->info);
        if (has_repair) continue;

        streams_complain(invocation, "--select: there is no repair for %s",
                         utf8_quote(invocation->arena, slice_of(*id)));
        return false;
    }
    return true;
}

static ExitStatus run(Invocation *invocation) {
    Discovery discovery = {.finder = &invocation->finder,
                           .stdin_name = invocation_option(invocation, "stdin-filename")};
    discover_levels(&discovery, &invocation->arguments);

    const bool diff = invocation_option(invocation, "diff");
    Tally tally = {.invocation = invocation,
                   .diff = diff,
                   .output_taken = diff,
                   .notes.arena = invocation->arena,
                   .failures = discovery.failures};
    if (!read_selection(invocation, &tally.scope.select)) return EXIT_TROUBLE;
    if (!inputs_read_stdin(invocation, &discovery, &tally.standard_input)) return EXIT_TROUBLE;

    FOR_EACH (const Job, job, &discovery.jobs)
        fix_job(&tally, job);
    patch_write(&invocation->out, &tally.patch);
    arena_free(&tally.envelopes.arena);
    if (tally.levels == 0 && tally.failures.count == 0)
        return streams_complain(invocation, "no level found");

    const bool written = write_notes(&tally);
    if (!written || tally.failures.count > 0)
        return streams_complain_of_all(invocation, &tally.failures);

    const bool repairs_pending = diff && tally.fixed + tally.still_failing > 0;
    return tally.errors > 0 || repairs_pending ? EXIT_FINDINGS : EXIT_PASSED;
}

const Command FIX_COMMAND = {
    .name = "fix",
    .arguments = "PATH...",
    .summary = "Repair levels in place",
    .details = "Narrows gaps, lowers ledges, adds checkpoints, drops floating markers and pads "
               "short rows. A level's repairs are kept only if they work, and only its cells "
               "change. A map from an editor is left alone. A PATH of - is standard input, and "
               "goes to standard output. Exits 1 if errors are left.",
    .least_arguments = 1,
    .most_arguments = INT32_MAX,
    .options = OPTIONS,
    .run = run,
};
