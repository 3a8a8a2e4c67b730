#include "lint/workspace.h"

void workspace_free(Workspace *workspace) {
    arena_free(&workspace->file);
    arena_free(&workspace->level);
    arena_free(&workspace->kept);
    arena_free(&workspace->envelopes.arena);
    *workspace = (Workspace){0};
}

void workspace_lint_level(Workspace *workspace, const Document *document, int32_t index,
                          const Selection *selection, FileReport *file) {
    Failures failures = {0};
    const Level *level = document_level(&workspace->level, document, index, &failures);
    report_add_failures(&workspace->kept, &file->failures, &failures);

    const int32_t number = index + 1;
    if (level && workspace->visitor.visit) {
        workspace->visitor.visit(workspace->visitor.context, workspace, level, number, file);
    } else if (level) {
        const Sitting sitting = {
            .game = workspace->game,
            .plan = workspace->plan,
            .level = {.path = document->absolute_path, .number = number, .name = level->name}};
        const Study *study = lint_level_in_game(&workspace->level, &workspace->envelopes, level,
                                                selection, workspace->game ? &sitting : NULL);
        report_add_level(&workspace->kept, file, study, number);
    }
    arena_reset(&workspace->level);
}
