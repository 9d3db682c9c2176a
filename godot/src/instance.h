/* What the files behind class.h share. */
#ifndef MIEN_GODOT_INSTANCE_H
#define MIEN_GODOT_INSTANCE_H

#include "class.h"

/* A method as the engine knows it. A property has two, with no handler. */
typedef struct Binding {
    Method method;
    const Property *property;
} Binding;

size_t parameter_count(const Method *method);
Value fallback_of(const Parameter *parameter);

/* The engine's two ways to call: with Variants, and with raw values of the declared types. */
void binding_call(void *binding, void *instance, const void *const *given, int64_t count,
                  void *result, GodotCallError *error);
void binding_call_typed(void *binding, void *instance, const void *const *given, void *result);

void *instance_create(void *class, uint8_t notifies);
void instance_free(void *class, void *instance);
void instances_free(void);

Value property_get(Instance *self, const Property *property);
void property_set(Instance *self, const Property *property, const Argument *argument);

#endif
