/* Takes a call from the engine: checks its arguments, runs its handler and hands back the result.
 */
#include "instance.h"

size_t parameter_count(const Method *method)
{
    size_t count = 0;
    while (count < MOST_PARAMETERS && method->parameters[count].name) {
        count++;
    }
    return count;
}

Value fallback_of(const Parameter *parameter)
{
    uint32_t type = godot_type(parameter->type);
    return type == GODOT_TYPE_OBJECT ? NIL : convert(of_float(parameter->fallback), type);
}

static void take_value(Argument *argument, Value value)
{
    uint32_t type = type_of(value);
    argument->value = value;
    if (type == GODOT_TYPE_FLOAT) {
        argument->number = as_float(value);
    } else if (type == GODOT_TYPE_BOOL || type == GODOT_TYPE_INT) {
        argument->integer = as_int(value);
        argument->number = (double)argument->integer;
    } else if (type == GODOT_TYPE_STRING || type == GODOT_TYPE_STRING_NAME) {
        argument->text = as_text(value);
    }
}

static bool take_object(Argument *argument, const void *object, const Instance *self,
                        const Method *method, size_t index)
{
    const Parameter *parameter = &method->parameters[index];
    argument->instance = instance_of(object, parameter->type);
    if (!argument->instance) {
        fail(self, "%s's %s has been freed, or is not a %s.", method->name, parameter->name,
             parameter->type == PROJECT ? "MienProject" : "Mien character or thing");
        return false;
    }
    hold(argument->instance);
    argument->value = of_instance(argument->instance);
    return true;
}

static Value run(const Binding *binding, Instance *self, const Argument *arguments)
{
    hold(self);
    if (!binding->property) {
        return binding->method.handler(self, arguments);
    }
    if (binding->method.result != VOID) {
        return property_get(self, binding->property);
    }
    property_set(self, binding->property, arguments);
    return NIL;
}

static GodotCallError check_call(const Method *method, const void *const *given, size_t count)
{
    size_t most = parameter_count(method);
    if (count > most) {
        return (GodotCallError){GODOT_CALL_ERROR_TOO_MANY_ARGUMENTS, 0, (int32_t)most};
    }
    size_t least = most;
    while (least > 0 && method->parameters[least - 1].is_optional) {
        least--;
    }
    if (count < least) {
        return (GodotCallError){GODOT_CALL_ERROR_TOO_FEW_ARGUMENTS, 0, (int32_t)least};
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t type = godot_type(method->parameters[i].type);
        if (!godot.variant_can_convert_strict(godot.variant_get_type(given[i]), type)) {
            return (GodotCallError){GODOT_CALL_ERROR_INVALID_ARGUMENT, (int32_t)i, (int32_t)type};
        }
    }
    return (GodotCallError){GODOT_CALL_OK, 0, 0};
}

void binding_call(void *binding, void *instance, const void *const *given, int64_t count,
                  void *result, GodotCallError *error)
{
    const Method *method = &((const Binding *)binding)->method;
    *error = check_call(method, given, (size_t)count);
    if (error->code != GODOT_CALL_OK) {
        return;
    }
    Scope scope = scope_open();
    Argument arguments[MOST_PARAMETERS] = {0};
    bool is_sound = true;
    for (size_t i = 0; is_sound && i < parameter_count(method); i++) {
        const Parameter *parameter = &method->parameters[i];
        arguments[i].type = parameter->type;
        Value value = i < (size_t)count ? *(const Value *)given[i] : fallback_of(parameter);
        if (parameter->type < ENTITY) {
            take_value(&arguments[i], convert(value, godot_type(parameter->type)));
        } else if (as_object_id(value)) {
            is_sound = take_object(&arguments[i], as_object(value), instance, method, i);
        }
    }
    Value value = is_sound ? run(binding, instance, arguments) : NIL;
    if (method->result != VOID) {
        keep(result, convert(value, godot_type(method->result)));
    }
    scope_close(scope);
}

void binding_call_typed(void *binding, void *instance, const void *const *given, void *result)
{
    const Method *method = &((const Binding *)binding)->method;
    Scope scope = scope_open();
    Argument arguments[MOST_PARAMETERS] = {0};
    bool is_sound = true;
    for (size_t i = 0; is_sound && i < parameter_count(method); i++) {
        Type type = method->parameters[i].type;
        arguments[i].type = type;
        if (type < ENTITY) {
            take_value(&arguments[i], of_raw(godot_type(type), given[i]));
        } else if (given[i] && *(void *const *)given[i]) {
            is_sound = take_object(&arguments[i], *(void *const *)given[i], instance, method, i);
        }
    }
    Value value = is_sound ? run(binding, instance, arguments) : NIL;
    if (method->result == PROJECT) {
        godot.ref_set_object(result, as_object(value));
    } else if (method->result >= ENTITY) {
        *(void **)result = as_object(value);
    } else if (method->result != VOID) {
        replace_raw(result, godot_type(method->result), value);
    }
    scope_close(scope);
}
