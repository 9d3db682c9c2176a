extends Node
## What the tests share. Each begins with a world that runs minds.xml, and steps only when told to.


class Log:
	extends Logger
	var lines: Array[String] = []

	func _log_error(
		_function: String, _file: String, _line: int, code: String, rationale: String, _notify: bool,
		_type: int, _backtraces: Array[ScriptBacktrace]
	) -> void:
		lines.append(code + rationale)


const PROJECT: MienProject = preload("minds.xml")

var logged: Array[String]
var failures: Array[String] = []
var checks := 0
var world := MienWorld.new()


func _ready() -> void:
	world.name = "World"
	world.project = PROJECT
	world.auto_step = false
	add_child(world)


func check(actual: Variant, expected: Variant = true) -> void:
	checks += 1
	var are_numbers := actual is float and (expected is float or expected is int)
	if not (absf(actual - expected) < 0.001 if are_numbers else _is_equal(actual, expected)):
		failures.append("check %d gave %s, not %s" % [checks, str(actual).left(300), str(expected).left(300)])


## Exactly one error or warning must have been logged since the last such check.
func check_logged(part: String) -> void:
	checks += 1
	if logged.size() != 1 or part not in logged[0]:
		failures.append("check %d logged %s, not '%s'" % [checks, logged, part])
	logged.clear()


func character(id: StringName, at := Vector3.ZERO, parent: Node = self) -> MienCharacter3D:
	return _add(MienCharacter3D.new(), id, at, parent)


func thing(id: StringName, at := Vector3.ZERO, parent: Node = self) -> MienThing3D:
	return _add(MienThing3D.new(), id, at, parent)


## Gives a list, to which each emission will add its name and its arguments.
func watch(source: Object, signals: Array[String]) -> Array:
	var heard := []
	for each in signals:
		source.connect(each, func(...arguments: Array) -> void: heard.append([each] + arguments))
	return heard


func box(body: CollisionObject3D, at: Vector3, size: Vector3) -> CollisionObject3D:
	var shape := CollisionShape3D.new()
	shape.shape = BoxShape3D.new()
	shape.shape.size = size
	body.add_child(shape)
	body.position = at
	add_child(body)
	return body


func physics_frames(count: int) -> void:
	for i in count:
		await get_tree().physics_frame


func _add(entity: MienEntity3D, id: StringName, at: Vector3, parent: Node) -> MienEntity3D:
	entity.id = id
	entity.position = at
	parent.add_child(entity, true)
	return entity


func _is_equal(actual: Variant, expected: Variant) -> bool:
	var texts := [TYPE_STRING, TYPE_STRING_NAME]
	var is_alike := typeof(actual) == typeof(expected) or typeof(actual) in texts and typeof(expected) in texts
	return actual == expected if is_alike or expected == null else false
