#include "lint/job.h"

#include "base/file.h"

bool job_split(Arena *arena, const Job *job, Slice bytes, Document *document, FileReport *file) {
    Source *source = NEW(arena, Source);
    *source = source_make(arena, job->path, bytes);

    const LevelId whole_file = {.absolute_path = job->absolute_path};
    const Settings *settings = config_resolve(arena, job->config, whole_file, &file->failures);
    if (!settings) return false;

    // A file with no tile in it is plainly something else; any other may be a level gone wrong.
    if (job->claim == CLAIM_IF_IT_LOOKS_SO) file->skipped = document_doubt(arena, settings, source);
    file->skip_is_notable = file->skipped && strcmp(file->skipped, DOCUMENT_NO_TILES) != 0;
    if (file->skipped) return false;

    *document = document_split(arena, job->config, source, job->absolute_path);
    if (job->claim == CLAIM_IF_IT_LOOKS_SO) file->skipped = document->doubt;
    if (file->skipped) return false;

    file->failures = document->failures;
    file->skip_is_notable = document->stray_grid > 0 && file->failures.count == 0;
    if (file->skip_is_notable)
        file->skipped = text_format(
            arena, "the grid on line %d, which no `level` pattern under `source.embedded` matches",
            document->stray_grid);

    if (document->levels.count > 0) return true;
    if (file->failures.count > 0) return false;

    // To hold no level is an error only in a file that the user named.
    const char *const reason = "the `level` pattern under `source.embedded` matches nothing in it";
    if (job->named)
        PUSH(arena, &file->failures,
             (Failure){.path = job->path,
                       .message = text_format(arena, "no level found: %s", reason)});
    else if (!file->skipped)
        file->skipped = reason;
    return false;
}

bool job_open(Arena *arena, const Job *job, Slice standard_input, Document *document,
              FileReport *file) {
    *file = (FileReport){.path = job->path,
                         .skipped = job->skipped,
                         .skip_is_notable =
                             job->skipped && strcmp(job->skipped, DOCUMENT_NOT_CLAIMED) != 0};
    if (job->skipped) return false;

    Slice bytes = standard_input;
    const char *error = job->from_stdin ? NULL : file_read(arena, job->path, &bytes);
    if (error) {
        const char *message = text_format(arena, "cannot read it: %s", error);
        PUSH(arena, &file->failures, (Failure){.path = job->path, .message = message});
        return false;
    }
    return job_split(arena, job, bytes, document, file);
}
