/* The runtime's lists, as arrays of dictionaries. Each is asked for twice: its length, then itself.
 * A fact_source may change its answer in between, so the second count is not trusted to fit. */
#include "entity.h"

#define TEXT_AT(texts, index) ((index) < sizeof(texts) / sizeof *(texts) ? (texts)[index] : "")

static Value add_record(Value array)
{
    Value record = of_type(GODOT_TYPE_DICTIONARY);
    CALL(array, "append", record);
    return record;
}

static Value node_by_key(const Request *request, mien_key key)
{
    return of_instance(entity_by_key(request->world, key));
}

static Value of_time(mien_time time)
{
    return of_float((double)time / MIEN_SECOND);
}

static mien_status ask_parts(const Request *request, mien_part *parts, uint32_t room,
                             uint32_t *count)
{
    mien_world *world = request->world->runtime.world;
    mien_key other = request_other_key(request);
    return request->id ? mien_parts(world, request->self, other, request->id, parts, room, count)
                       : mien_statuses(world, request->self, other, parts, room, count);
}

static Value list_parts(Instance *self, const Argument *arguments, mien_kind kind)
{
    Request request;
    uint32_t room = 0;
    if (!request_open(&request, self, arguments, kind) ||
        !succeeded(ask_parts(&request, NULL, 0, &room), self, kind ? request.text : "statuses")) {
        return NIL;
    }
    uint32_t count = 0;
    mien_part *parts = temporary(room * sizeof *parts, NULL);
    ask_parts(&request, parts, room, &count);
    Value array = of_type(GODOT_TYPE_ARRAY);
    for (const mien_part *part = parts; part < parts + (count < room ? count : room); part++) {
        mien_kind sort = part->kind == MIEN_PART_STATUS ? MIEN_KIND_STATUS : MIEN_KIND_TRAIT;
        Value record = add_record(array);
        set_field(record, "id",
                  of_name(blob_describe(request.world->runtime.blob.opened, sort, part->id).text));
        set_field(record, "name", of_string(part->name));
        set_field(record, "amount", of_float(part->amount));
        set_field(record, "seconds_left", of_time(part->left));
        set_field(record, "by", node_by_key(&request, part->by));
    }
    return array;
}

Value get_statuses(Instance *self, const Argument *arguments)
{
    return list_parts(self, arguments, 0);
}

Value get_parts(Instance *self, const Argument *arguments)
{
    return list_parts(self, arguments, MIEN_KIND_TRAIT);
}

Value get_memories(Instance *self, const Argument *arguments)
{
    Request request;
    if (!request_open(&request, self, arguments, 0)) {
        return NIL;
    }
    const Runtime *runtime = &request.world->runtime;
    uint32_t count = 0;
    mien_memories(runtime->world, request.self, NULL, 0, &count);
    mien_belief *beliefs = temporary(count * sizeof *beliefs, NULL);
    mien_memories(runtime->world, request.self, beliefs, count, &count);
    Value array = of_type(GODOT_TYPE_ARRAY);
    for (const mien_belief *belief = beliefs; belief < beliefs + count; belief++) {
        Value record = add_record(array);
        set_field(
            record, "event",
            of_name(blob_describe(runtime->blob.opened, MIEN_KIND_EVENT, belief->event).text));
        set_field(record, "actor", node_by_key(&request, belief->actor));
        set_field(record, "target", node_by_key(&request, belief->target));
        set_field(record, "source", node_by_key(&request, belief->source));
        set_field(record, "time", of_time(belief->time));
        set_field(record, "amount", of_float(belief->amount));
        set_field(record, "confidence", of_float(belief->confidence));
    }
    return array;
}

Value describe_mind(Instance *self, const Argument *arguments)
{
    static const char *const kinds[] = {"", "trait", "tie", "memory", "intent"};
    if (arguments[0].integer < 1 || arguments[0].integer > MIEN_MAX_HIGHLIGHTS) {
        fail(self, "most must be from 1 to %d.", MIEN_MAX_HIGHLIGHTS);
        return NIL;
    }
    Request request;
    if (!request_open(&request, self, arguments, 0)) {
        return NIL;
    }
    mien_world *world = request.world->runtime.world;
    uint32_t most = (uint32_t)arguments[0].integer;
    uint32_t room = 0;
    uint32_t count = 0;
    mien_describe_mind(world, request.self, most, NULL, 0, &room);
    mien_highlight *all = temporary(room * sizeof *all, NULL);
    mien_describe_mind(world, request.self, most, all, room, &count);
    Value array = of_type(GODOT_TYPE_ARRAY);
    for (const mien_highlight *each = all; each < all + (count < room ? count : room); each++) {
        Value record = add_record(array);
        set_field(record, "kind", of_name(TEXT_AT(kinds, each->kind)));
        set_field(record, "name", of_string(each->name));
        set_field(record, "label", of_string(each->label));
        set_field(record, "aspect", of_name(each->aspect));
        set_field(record, "value", of_float(each->value));
        set_field(record, "strength", of_float(each->strength));
        set_field(record, "actor", node_by_key(&request, each->actor));
        set_field(record, "target", node_by_key(&request, each->target));
    }
    return array;
}

static mien_status ask_reasons(const Request *request, mien_reason *reasons, uint32_t room,
                               uint32_t *count)
{
    mien_world *world = request->world->runtime.world;
    mien_decision decision;
    mien_activity activity;
    return request->id ? mien_explain(world, request->self, request->id, request->others[0],
                                      &decision, reasons, room, count)
                       : mien_explain_mind(world, request->self, &activity, reasons, room, count);
}

static Value list_reasons(Instance *self, const Argument *arguments, mien_kind kind)
{
    static const char *const kinds[] = {
        "",         "option", "requirement", "consideration", "action", "goal",  "routine",
        "obstacle", "step",   "input",       "commitment",    "unseen", "unmet",
    };
    Request request;
    uint32_t room = 0;
    if (!request_open_placed(&request, self, arguments, kind) ||
        !succeeded(ask_reasons(&request, NULL, 0, &room), self, kind ? request.text : "mind")) {
        return NIL;
    }
    uint32_t count = 0;
    mien_reason *all = temporary(room * sizeof *all, NULL);
    ask_reasons(&request, all, room, &count);
    Value array = of_type(GODOT_TYPE_ARRAY);
    for (const mien_reason *each = all; each < all + (count < room ? count : room); each++) {
        Value record = add_record(array);
        set_field(record, "kind", of_name(TEXT_AT(kinds, each->kind)));
        set_field(record, "text", of_string(each->text));
        set_field(record, "input", of_float(each->input));
        set_field(record, "output", of_float(each->output));
        set_field(record, "target", of_instance(entity_by_handle(request.world, each->target)));
    }
    return array;
}

Value explain(Instance *self, const Argument *arguments)
{
    return list_reasons(self, arguments, MIEN_KIND_CHOICE);
}

Value explain_mind(Instance *self, const Argument *arguments)
{
    return list_reasons(self, arguments, 0);
}
