extends Person
## Walks wherever its mind says. Mien sees for itself when it has arrived.

const ELBOW_ROOM := 1.5

var _destination: MienEntity3D
var _attention: MienEntity3D

@onready var _agent: NavigationAgent3D = $Agent


func _ready() -> void:
	super()
	mind.action_started.connect(_on_action_started)
	mind.action_performing.connect(_on_action_performing)
	mind.action_ended.connect(_on_action_ended)
	mind.line_said.connect(_on_own_line)


func _physics_process(_delta: float) -> void:
	var direction := _room_to_make()
	if _destination:
		if _agent.target_position.distance_to(_destination.global_position) > 0.5:
			_agent.target_position = _destination.global_position
		direction += global_position.direction_to(_agent.get_next_path_position())
	walk(direction)
	if _attention and not direction:
		turn_to(_attention.global_position)


## One who has gone home keeps a node, so that loading an earlier game can bring them back.
func set_present(is_present: bool) -> void:
	visible = is_present
	mind.pace = 1 if is_present else 0


func _room_to_make() -> Vector3:
	var push := Vector3.ZERO
	for other: Person in get_tree().get_nodes_in_group("companions"):
		if other.visible and global_position.distance_to(other.global_position) < ELBOW_ROOM:
			push += 0.4 * other.global_position.direction_to(global_position)
	return push


func _on_action_started(_action: StringName, target: MienEntity3D, _reach: float) -> void:
	_destination = target
	_agent.target_position = target.global_position
	_attention = target


func _on_action_performing(_action: StringName, _target: MienEntity3D, _seconds: float) -> void:
	_destination = null


func _on_action_ended(action: StringName, _target: MienEntity3D, outcome: MienWorld.Outcome) -> void:
	_destination = null
	if action == &"go_home" and outcome == MienWorld.OUTCOME_DONE:
		set_present(false)


func _on_own_line(_text: String, target: MienEntity3D, _seconds: float, _line: StringName) -> void:
	_attention = target if target else _attention
