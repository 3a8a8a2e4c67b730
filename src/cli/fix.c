#include "author/fix.h"
#include "base/file.h"
#include "base/random.h"
#include "base/utf8.h"
#include "cli/cli.h"
#include "output/patch.h"

static const Option OPTIONS[] = {
    {"diff", NULL, "change nothing, and print the repairs as a patch; exit 1 if there are any"},
    {"stdin-filename", "NAME",
     "the name of what comes from `-`, which decides its settings and form"},
    {"quiet", NULL, "do not list the repairs"},
    {0},
};

typedef struct {
    Invocation *invocation;
    Envelopes envelopes;
    Slice standard_input;
    bool diff;
    Buffer notes;
    Table seen;
    Failures failures;
    int32_t levels, repaired, refused, errors;
} Tally;

static void write_remark(Tally *tally, const char *path, const char *verb, Remark remark) {
    buffer_printf(&tally->notes, "%s:%d:%d: %s[%s]: %s\n",
                  utf8_printable(tally->notes.arena, slice_of(path)), remark.at.line,
                  remark.at.column, verb, remark.rule->id, remark.text);
}

static void count_fix(Tally *tally, const char *path, const Fix *fix) {
    FOR_EACH (const LevelFix, level, &fix->levels) {
        FOR_EACH (const Remark, repair, &level->repairs)
            write_remark(tally, path, tally->diff ? "would fix" : "fixed", *repair);
        if (level->refusal.text) write_remark(tally, path, "left alone", level->refusal);
        tally->repaired += level->repairs.count > 0;
        tally->refused += level->refusal.text != NULL;
        tally->errors += level->errors;
    }
}

static Slice with_mark(Arena *arena, const Source *source, Slice text) {
    Buffer bytes = {.arena = arena};
    buffer_puts(&bytes, source->has_byte_order_mark ? "\xef\xbb\xbf" : "");
    buffer_add(&bytes, text);
    return buffer_slice(&bytes);
}

static void fix_file(Tally *tally, Arena *arena, const Job *job, const Document *document,
                     Failures *failures) {
    const Source *source = document->source;
    const Fix fix = fix_document(arena, &tally->envelopes, document, EVERY_LEVEL);
    const bool changed = !slice_equals(fix.text, source->text);
    *failures = fix.failures;
    tally->levels += fix.levels.count;
    if (failures->count > 0) return;
    const Slice after =
        changed || job->from_stdin ? with_mark(arena, source, fix.text) : slice_of("");
    const char *error = NULL;
    if (tally->diff && changed)
        patch_write(&tally->invocation->out, path_shorten(arena, file_real_path(arena, job->path)),
                    with_mark(arena, source, source->text), after);
    else if (!tally->diff && job->from_stdin)
        buffer_add(&tally->invocation->out, after);
    else if (changed)
        error = file_replace(arena, job->path, after);
    if (error)
        PUSH(arena, failures,
             (Failure){.path = job->path,
                       .message = text_format(
                           arena, "cannot write it, and it is left as it was: %s", error)});
    else
        count_fix(tally, job->path, &fix);
}

static void write_totals(Tally *tally) {
    Buffer *notes = &tally->notes;
    buffer_printf(notes, "%s %d of %d level%s", tally->diff ? "Would fix" : "Fixed",
                  tally->repaired, tally->levels, plural(tally->levels));
    if (tally->refused > 0) buffer_printf(notes, "; %d left alone", tally->refused);
    if (tally->errors > 0)
        buffer_printf(notes, "; %d error%s left for `hoplint check` to show", tally->errors,
                      plural(tally->errors));
    buffer_puts(notes, ".\n");
}

// A file that is met under two names, through a link, is repaired once.
static bool is_new(Tally *tally, Arena *arena, const Job *job) {
    const char *path = file_real_path(arena, job->path);
    return table_add(tally->invocation->arena, &tally->seen,
                     hash_bytes(job->from_stdin, path, strlen(path)));
}

static ExitStatus run(Invocation *invocation) {
    Discovery discovery = {.finder = &invocation->finder,
                           .stdin_name = option_value(invocation, "stdin-filename")};
    discover_levels(&discovery, &invocation->arguments);
    Tally tally = {invocation, .diff = option_value(invocation, "diff"),
                   .notes.arena = invocation->arena, .failures = discovery.failures};
    if (!read_standard_input(invocation, &discovery, &tally.standard_input)) return EXIT_TROUBLE;
    bool output_taken = tally.diff;
    FOR_EACH (const Job, job, &discovery.jobs) {
        Arena scratch = {0};
        Document document;
        FileReport file;
        if (batch_open_job(&scratch, job, tally.standard_input, &document, &file) &&
            is_new(&tally, &scratch, job))
            fix_file(&tally, &scratch, job, &document, &file.failures);
        report_add_failures(invocation->arena, &tally.failures, &file.failures);
        output_taken |= job->from_stdin;
        arena_free(&scratch);
    }
    arena_free(&tally.envelopes.arena);
    if (tally.levels == 0 && tally.failures.count == 0)
        return complain(invocation, "no level found");
    if (tally.levels > 0) write_totals(&tally);
    const Slice notes =
        option_value(invocation, "quiet") ? slice_of("") : buffer_slice(&tally.notes);
    if (!output_taken) buffer_add(&invocation->out, notes);
    const bool flushed = flush_output(invocation);
    if (output_taken) write_error_stream(notes);
    if (!flushed || tally.failures.count > 0) return complain_of(invocation, &tally.failures);
    return tally.errors > 0 || (tally.diff && tally.repaired > 0) ? EXIT_FINDINGS : EXIT_PASSED;
}

const Command COMMAND_FIX = {
    "fix",
    "PATH...",
    "Repair levels in place",
    "Narrows gaps, lowers ledges, adds checkpoints, drops floating markers and pads short rows. A "
    "level's repairs are kept only if they work, and only its cells change. A PATH of - is "
    "standard input, and goes to standard output. Exits 1 if errors are left.",
    1,
    INT32_MAX,
    OPTIONS,
    run};
