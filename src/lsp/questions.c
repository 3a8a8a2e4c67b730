#include "lsp/questions.h"

#include "lsp/frame.h"
#include "lsp/position.h"

void questions_add(Questions *questions, Question question) {
    json_incref(question.id);
    json_incref(question.params);
    PUSH(&questions->arena, &questions->list, question);
}

static void close_question(Question *question) {
    json_decref(question->id);
    json_decref(question->params);
    question->id = NULL;
}

static void sweep(Questions *questions) {
    int32_t count = 0;
    FOR_EACH (const Question, question, &questions->list)
        if (question->id) questions->list.items[count++] = *question;
    questions->list.count = count;
}

static size_t offset_of(const Question *question) {
    const json_t *position = json_object_get(question->params, "position");
    if (!position) position = json_object_get(json_object_get(question->params, "range"), "start");
    return position_offset(&question->file->source, position);
}

static void try_to_answer(Question *question, OpenFiles *open_files, Buffer *out) {
    OpenFile *file = question->file;
    question->lacks = (MemoKey){0};
    if (file->stage != FILE_LINTED) return;

    Arena scratch = {0};
    Request request = {.arena = &scratch,
                       .snapshot = file->snapshot,
                       .params = question->params,
                       .memos = &open_files->memos};
    json_t *result = file->snapshot->opened ? question->answer(&request) : json_null();
    arena_free(&scratch);

    if (request.waits) {
        json_decref(result);
        question->lacks = request.lacks;
        open_files_visit(open_files, file, offset_of(question));
    } else {
        frame_reply(out, question->id, result);
        close_question(question);
    }
}

void questions_answer(Questions *questions, OpenFiles *open_files, Buffer *out) {
    FOR_EACH (Question, question, &questions->list)
        try_to_answer(question, open_files, out);
    sweep(questions);
}

void questions_cancel(Questions *questions, const json_t *id, Buffer *out) {
    FOR_EACH (Question, question, &questions->list) {
        if (!json_equal(question->id, id)) continue;
        frame_refuse(out, question->id, REQUEST_CANCELLED, "the request was cancelled");
        close_question(question);
    }
    sweep(questions);
}

void questions_outdate(Questions *questions, const OpenFile *file, Buffer *out) {
    FOR_EACH (Question, question, &questions->list) {
        if (question->file != file) continue;
        frame_refuse(out, question->id, CONTENT_MODIFIED, "the file has changed since");
        close_question(question);
    }
    sweep(questions);
}

void questions_free(Questions *questions) {
    FOR_EACH (Question, question, &questions->list)
        close_question(question);
    arena_free(&questions->arena);
    *questions = (Questions){0};
}

bool questions_are_about(const Questions *questions, const OpenFile *file) {
    FOR_EACH (const Question, question, &questions->list)
        if (question->file == file) return true;
    return false;
}

bool questions_lack(const Questions *questions, MemoKey key) {
    FOR_EACH (const Question, question, &questions->list)
        if (memos_same_key(question->lacks, key)) return true;
    return false;
}
