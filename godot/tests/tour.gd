extends Node
## Plays the demo with its own keys, as an autoload. Given a path, it stops at the first argument
## and saves a picture there.

var _failures := 0
var _lines: Array[StringName] = []

@onready var _main: Node3D = $"../Main"


func _ready() -> void:
	RenderingServer.render_loop_enabled = false
	await _wait(1)
	var world: MienWorld = _main.get_node("MienWorld")
	world.line_said.connect(func(...arguments: Array) -> void: _lines.append(arguments.back()))
	var picture := OS.get_cmdline_user_args()
	await _walk_to(Vector3(0, 0, 5))
	await _walk_to(Vector3(5, 0, 5))
	await _walk_to(Vector3(5, 0, -2))
	await _walk_to(Vector3(10.5, 0, -0.5))
	await _wait(6)
	for companion: Node3D in get_tree().get_nodes_in_group("companions"):
		_check(companion.position.x > 5, "%s follows the player round the wall" % companion.name)
	await _press("save")
	await _press("steal")
	if picture:
		await _take_picture(picture[0])
	else:
		await _go_on_stealing()
		print("demo: %d lines were said, and %d checks failed" % [_lines.size(), _failures])
	get_tree().quit(_failures)


func _go_on_stealing() -> void:
	await _wait(1)
	_check(_liking("Orla") < 0 and _liking("Pell") > 0.2, "the knight minds the theft, and the thief does not")
	_check(_shape("Orla", "browDownLeft") > 0.3, "the knight frowns")
	_check(_shape("Pell", "mouthSmileLeft") > 0.3, "the thief smiles")
	for i in 4:
		await _wait(70)
		await _press("steal")
	await _wait(120)
	for choice: String in ["on_theft.", "objection.", "warning.orla", "farewell.orla"]:
		_check(_lines.any(func(line: String) -> bool: return line.begins_with(choice)), choice + " is said")
	var orla: Node3D = _main.get_node("Orla")
	_check(not orla.visible and orla.position.x < -17, "Orla walks out of the gate")
	await _press("load")
	await _walk_to(Vector3(15, 0, 5))
	await _wait(5)
	_check(is_equal_approx(_liking("Orla"), 0.2), "loading undoes the thefts")
	_check(orla.visible and orla.position.distance_to(Vector3(15, 0, 5)) < 5, "she follows again")


func _take_picture(path: String) -> void:
	await _walk_to(Vector3(9, 0, 3))
	for attempt in 30:
		if _lines.size() < 2:
			await _wait(0.5)
	await _wait(1)
	RenderingServer.render_loop_enabled = true
	await get_tree().process_frame
	await RenderingServer.frame_post_draw
	get_viewport().get_texture().get_image().save_png(path)


func _check(holds: bool, claim: String) -> void:
	if not holds:
		_failures += 1
		print("FAILED: ", claim)


func _liking(who: String) -> float:
	return _main.get_node(who).mind.get_tie(_main.get_node("Player").mind, "bond.liking")


func _shape(who: String, shape: String) -> float:
	return _main.get_node(who + "/Head/Face").get("blend_shapes/" + shape)


func _wait(seconds: float) -> void:
	await get_tree().create_timer(seconds).timeout


func _press(action: String) -> void:
	for is_pressed: bool in [true, false]:
		var key: InputEventKey = InputMap.action_get_events(action)[0].duplicate()
		key.pressed = is_pressed
		Input.parse_input_event(key)
		await _wait(0.05)


func _walk_to(point: Vector3) -> void:
	var player: Node3D = _main.get_node("Player")
	var patience := get_tree().create_timer(20)
	while player.position.distance_to(point) > 0.2 and patience.time_left > 0:
		var way := player.position.direction_to(point)
		_steer({right = way.x, left = -way.x, back = way.z, forward = -way.z})
		await get_tree().physics_frame
	_check(patience.time_left > 0, "the player gets to %s, and not only to %s" % [point, player.position])
	_steer({right = 0.0, left = 0.0, back = 0.0, forward = 0.0})


func _steer(strengths: Dictionary) -> void:
	for action: String in strengths:
		Input.action_press(action, maxf(strengths[action], 0))
