/* A plan is one edit as text splices, perhaps in several files. Bytes outside the splices never
 * change. */
#ifndef COMPILER_EDIT_PLAN_H
#define COMPILER_EDIT_PLAN_H

#include "compiler/edit/address.h"

#define EDIT_ERROR g_quark_from_static_string("mien-edit")

typedef struct Splice {
    const Source *source;
    uint32_t start;
    uint32_t end;
    char *text;
} Splice;

typedef struct Plan {
    GArray *splices;
    char *refusal;   /* why the edit cannot be made, or null */
    Address subject; /* the definition that was made or renamed, if any; the plan owns its id */
} Plan;

Plan *plan_new(void);
void plan_free(Plan *plan);

void plan_splice(Plan *plan, const Source *source, uint32_t start, uint32_t end, const char *text);

/* Gives the reason that the edit cannot be made. Only the first reason is kept. */
void plan_refuse(Plan *plan, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Sorts the splices. It drops those that change nothing, or that lie inside text which another
 * replaces. */
void plan_tidy(Plan *plan);

/* Gives the text from `start` to `end`, with the plan's splices in that range applied. */
char *plan_render(Plan *plan, const Source *source, uint32_t start, uint32_t end);

/* Gives the line end that a file uses, judged by its first line. */
const char *source_line_end(const Source *source);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Plan, plan_free)

#endif
