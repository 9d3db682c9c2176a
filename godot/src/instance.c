/* The life of an instance, its properties, and its errors. */
#include "instance.h"

#include "containers.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* Every live instance, by its object. GDScript can pass a pointer to a freed object, so none is
 * followed unless it is found here. */
static Table instances;
static atomic_flag instances_lock = ATOMIC_FLAG_INIT;

static void lock(void)
{
    while (atomic_flag_test_and_set(&instances_lock)) {
    }
}

static void unlock(void)
{
    atomic_flag_clear(&instances_lock);
}

void *instance_of(const void *object, Type type)
{
    lock();
    Instance *instance = table_find(&instances, (uintptr_t)object);
    bool is_right = instance && instance->class->type == type;
    unlock();
    return is_right ? instance : NULL;
}

void instances_free(void)
{
    table_clear(&instances);
}

Value of_instance(const void *instance)
{
    return instance ? of_object(((const Instance *)instance)->object) : NIL;
}

static void *field_of(Instance *self, const Property *property)
{
    return (char *)self + property->offset;
}

static void start_property(Instance *self, const Property *property)
{
    void *field = field_of(self, property);
    if (property->type == BOOL) {
        *(bool *)field = property->start != 0;
    } else if (property->type == INT) {
        *(int64_t *)field = (int64_t)property->start;
    } else if (property->type == FLOAT) {
        *(double *)field = property->start;
    } else if (property->type == STRING || property->type == NAME) {
        *(char **)field = copy_text("");
    } else {
        keep(field, of_type(godot_type(property->type)));
    }
}

static void free_property(Instance *self, const Property *property)
{
    if (property->type == STRING || property->type == NAME) {
        free(*(char **)field_of(self, property));
    } else if (property->type > NAME) {
        keep(field_of(self, property), NIL);
    }
}

static void each_property(Instance *self, void (*visit)(Instance *, const Property *))
{
    for (const Class *class = self->class; class; class = class->parent) {
        for (const Property *each = class->properties; each && each->name; each++) {
            visit(self, each);
        }
    }
}

Value property_get(Instance *self, const Property *property)
{
    void *field = field_of(self, property);
    if (property->type <= FLOAT) {
        return of_raw(godot_type(property->type), field);
    }
    return property->type <= NAME ? of_string(*(char **)field) : *(Value *)field;
}

/* Gives whether the value may be a new one. */
static bool store(void *field, Type type, const Argument *argument)
{
    bool is_new = true;
    if (type == BOOL) {
        is_new = *(bool *)field != (argument->integer != 0);
        *(bool *)field = argument->integer != 0;
    } else if (type == INT) {
        is_new = *(int64_t *)field != argument->integer;
        *(int64_t *)field = argument->integer;
    } else if (type == FLOAT) {
        is_new = *(double *)field != argument->number;
        *(double *)field = argument->number;
    } else if (type == STRING || type == NAME) {
        is_new = strcmp(*(char **)field, argument->text) != 0;
        free(*(char **)field);
        *(char **)field = copy_text(argument->text);
    } else {
        keep(field, argument->value);
    }
    return is_new;
}

void property_set(Instance *self, const Property *property, const Argument *argument)
{
    double number = argument->number;
    if (property->most != 0 && !(number >= property->least && number <= property->most)) {
        fail(self, "%s must be from %.10g to %.10g, not %.10g.", property->name, property->least,
             property->most, number);
    } else if (store(field_of(self, property), property->type, argument) && property->changed) {
        property->changed(self);
    }
}

void *instance_create(void *class, uint8_t notifies)
{
    Scope scope = scope_open();
    const Class *own = class;
    void *object = godot.classdb_construct_object2(raw_name(own->engine_class));
    Instance *self = allocate(own->size);
    *self = (Instance){own, object, 1};
    each_property(self, start_property);
    godot.object_set_instance(object, raw_name(own->name), self);
    lock();
    table_insert(&instances, (uintptr_t)object, self);
    unlock();
    /* A resource in a Variant would be freed with it, as nothing else refers to it yet. */
    if (notifies && own->type != PROJECT) {
        CALL(of_object(object), "notification", of_int(GODOT_NOTIFICATION_POSTINITIALIZE));
    }
    scope_close(scope);
    return object;
}

static void release(void *holder)
{
    Instance *self = *(Instance **)holder;
    lock();
    bool is_last = --self->holds == 0;
    unlock();
    if (is_last) {
        Scope scope = scope_open();
        if (self->class->destroy) {
            self->class->destroy(self);
        }
        each_property(self, free_property);
        scope_close(scope);
        free(self);
    }
}

void hold(void *instance)
{
    lock();
    ((Instance *)instance)->holds++;
    unlock();
    *(Instance **)temporary(sizeof(Instance *), release) = instance;
}

void instance_free(void *class, void *instance)
{
    (void)class;
    Instance *self = instance;
    lock();
    table_remove(&instances, (uintptr_t)self->object);
    unlock();
    self->object = NULL;
    Scope scope = scope_open();
    if (self->class->detach) {
        self->class->detach(self);
    }
    scope_close(scope);
    release(&self);
}

static const char *path_of(const Instance *self)
{
    Value object = of_instance(self);
    bool has_path = self->class->type == PROJECT || as_bool(CALL(object, "is_inside_tree"));
    const char *path =
        self->object ? as_text(CALL(object, has_path ? "get_path" : "get_name")) : "";
    return *path ? path : self->class->name;
}

void fail(const void *instance, const char *pattern, ...)
{
    const Instance *self = instance;
    va_list arguments;
    va_start(arguments, pattern);
    const char *text = format("%s: %s", path_of(self), format_list(pattern, arguments));
    va_end(arguments);
    godot.print_error(text, self->class->name, "Mien", 0, false);
}

void warn(const void *instance, const char *pattern, ...)
{
    const Instance *self = instance;
    va_list arguments;
    va_start(arguments, pattern);
    const char *text = format("%s: %s", path_of(self), format_list(pattern, arguments));
    va_end(arguments);
    godot.print_warning(text, self->class->name, "Mien", 0, false);
}
