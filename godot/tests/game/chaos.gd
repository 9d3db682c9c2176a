extends RefCounted
## Makes seeded, senseless calls, for the test that nothing crashes.

const CLASSES := ["MienWorld", "MienCharacter3D", "MienCharacter3D", "MienThing3D", "MienCharacter2D"]
const NUMBERS := [0.0, 0.3, 1.0, 1.0, 2.0, 4.0, -1.0, NAN, INF, 1e30]
const PROJECTS := [preload("minds.xml"), preload("minds.xml"), preload("patched.xml"), null]

var nested_calls := 0
var _scene: Node
var _random := RandomNumberGenerator.new()
var _nodes := []
var _saves := [PackedByteArray()]
var _depth := 0
var _methods := {}
var _names := [""]


func _init(scene: Node) -> void:
	_scene = scene
	for kind: int in [MienProject.KIND_CHARACTER, MienProject.KIND_ACTION, MienProject.KIND_EVENT]:
		_names.append_array(PROJECTS[0].get_ids(kind))
	_names.append_array(["me.hunger", "me.luck", "me.job", "bond.liking", "hurt", "retort", "village"])
	for type: String in CLASSES:
		_methods[type] = ClassDB.class_get_method_list(type, true)
		if type != "MienWorld":
			_methods[type] += ClassDB.class_get_method_list(ClassDB.get_parent_class(type), true)


func play(round_seed: int, moves: int) -> void:
	_random.seed = round_seed
	for i in moves:
		_move()
	for node: Variant in _nodes:
		if is_instance_valid(node):
			node.free()
	_nodes.clear()


func _pick(list: Array) -> Variant:
	return list[_random.randi() % list.size()]


func _move() -> void:
	_nodes = _nodes.filter(is_instance_valid)
	var roll := _random.randi() % 40
	if roll < 2 or _nodes.size() < 3:
		_make(_pick(CLASSES) if _nodes else "MienWorld")
		return
	var node: Node = _pick(_nodes)
	if roll == 2 and (_depth == 0 or not node is MienWorld):
		node.free()
	elif roll == 3 and node.get_parent():
		_scene.remove_child(node)
	elif roll < 8 and not node.get_parent():
		_scene.add_child(node)
	elif roll < 12 and node is MienCharacter3D:
		node.emit_event("insult", _argument({"type": TYPE_OBJECT, "class_name": "MienEntity3D"}))
		node.get_trait("me.luck")
	elif roll < 16 and node.has_method("get_world") and node.get_world():
		node.get_world().step(0.3)
	else:
		var method: Dictionary = _pick(_methods[node.get_class()])
		var result: Variant = node.callv(method.name, method.args.map(_argument))
		if result is PackedByteArray:
			_saves.append(result)


func _make(type: String) -> void:
	var node: Node = ClassDB.instantiate(type)
	if node is MienWorld:
		node.project = PROJECTS[0]
		node.capacity = 1
		node.fact_source = _nest
		for each in ClassDB.class_get_signal_list(type, true):
			node.connect(each.name, _nest)
	else:
		node.id = "stall" if node is MienThing3D else _pick(["ada", "odo", "farmer"])
	_nodes.append(node)
	_scene.add_child(node)


func _nest(..._arguments: Array) -> Variant:
	if _depth < 2:
		_depth += 1
		nested_calls += 1
		_move()
		_depth -= 1
	return null


func _argument(parameter: Dictionary) -> Variant:
	match parameter.type:
		TYPE_OBJECT when parameter["class_name"] == "MienProject":
			return _pick(PROJECTS)
		TYPE_OBJECT:
			return _pick(_nodes.filter(func(node: Node) -> bool: return node.is_class(parameter["class_name"])) + [null])
		TYPE_STRING, TYPE_STRING_NAME, TYPE_NODE_PATH:
			return _pick(_names)
		TYPE_PACKED_BYTE_ARRAY:
			return _pick(_saves)
		TYPE_DICTIONARY:
			return {_pick(_names): _pick(NUMBERS + [null, "x"])}
		TYPE_CALLABLE:
			return _pick([_nest, Callable()])
	return type_convert(_pick(NUMBERS), parameter.type)
