/* Walks a program and the formulas under it, breadth first. */
#include "reads.h"

#include "format/bytecode.h"

enum { MOST_PROGRAMS_READ = 128 };

/* A program, and whom its `self` and `target` mean in the one that the walk began from. */
typedef struct nested_program {
    uint32_t program;
    uint16_t self;
    uint16_t target;
} nested_program;

MIEN_OUT_OF_LINE static uint16_t outer_subject(const nested_program *from, uint16_t subject)
{
    if (subject == MIEN_SELF || subject == MIEN_TARGET) {
        return subject == MIEN_SELF ? from->self : from->target;
    }
    return subject;
}

uint32_t mien_reads_of(const mien_view *view, uint32_t program, uint32_t trait, uint32_t subject)
{
    nested_program queue[MOST_PROGRAMS_READ];
    nested_program top = {program, MIEN_SELF, MIEN_TARGET};
    uint32_t count = 1;
    uint32_t reads = 0;
    queue[0] = top;
    for (const nested_program *from = queue; from < queue + count; from++) {
        mien_span code = mien_program_at(view, from->program)->code;
        for (uint32_t at = code.first; at < mien_span_end(code); at++) {
            const mien_instruction *step = mien_instruction_at(view, at);
            nested_program under = {MIEN_NONE, from->self, from->target};
            reads |= mien_operation_of(step->opcode)->reads & ~(uint32_t)MIEN_READS_TRAIT;
            if (step->opcode == MIEN_OP_LOAD) {
                const mien_trait *loaded = mien_trait_at(view, step->operand);
                under.program = loaded->program;
                under.self = outer_subject(from, step->subject);
                under.target = outer_subject(from, step->other);
                if (trait != MIEN_NONE &&
                    (under.self == subject || loaded->scope == MIEN_OF_WORLD) &&
                    mien_is_made_of(view, loaded, mien_trait_at(view, trait))) {
                    reads |= MIEN_READS_TRAIT;
                }
            } else if (mien_class_of(step->opcode) == MIEN_CLASS_AGGREGATE) {
                under.program = step->operand;
                reads |= step->subject == MIEN_OVER_PERCEIVED ? (uint32_t)MIEN_READS_SPACE : 0;
            }
            if (under.program != MIEN_NONE && count < MOST_PROGRAMS_READ) {
                queue[count++] = under;
            }
        }
    }
    return reads;
}
