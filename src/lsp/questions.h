// The requests that wait for a lint or a memo, oldest first. Each gets exactly one response.
#pragma once

#include "lsp/open_files.h"
#include "lsp/request.h"

typedef struct {
    json_t *id, *params;
    Answer *answer;
    OpenFile *file;
    MemoKey lacks; // zero until the file is linted
} Question;

// A zeroed one is empty.
typedef struct {
    Arena arena;
    VEC(Question) list;
} Questions;

// Takes references of its own to the id and the parameters.
void questions_add(Questions *questions, Question question);
// Responds to those that can be answered by now.
void questions_answer(Questions *questions, OpenFiles *open_files, Buffer *out);
// Refuses the one with this id, if it still waits.
void questions_cancel(Questions *questions, const json_t *id, Buffer *out);
// Refuses those about a file, whose positions an edit has made meaningless.
void questions_outdate(Questions *questions, const OpenFile *file, Buffer *out);
void questions_free(Questions *questions);

bool questions_are_about(const Questions *questions, const OpenFile *file);
bool questions_lack(const Questions *questions, MemoKey key);
