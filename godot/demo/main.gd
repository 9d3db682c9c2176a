extends Node3D
## Bakes the paths, follows the player with the camera, and saves and loads.

const SAVE := "user://party.save"
const CAMERA_OFFSET := Vector3(0, 6.5, 9.5)

@onready var _world: MienWorld = $MienWorld
@onready var _people := find_children("*", "Person", false)


func _ready() -> void:
	$Land.bake_navigation_mesh(false)


func _process(_delta: float) -> void:
	$Camera.position = $Player.position + CAMERA_OFFSET


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("save"):
		_save()
	elif event.is_action_pressed("load"):
		_load()


## Mien's bytes hold the minds. The bodies are the game's own.
func _save() -> void:
	var file := ConfigFile.new()
	file.set_value("game", "minds", _world.save())
	for person: Person in _people:
		file.set_value(person.name, "transform", person.transform)
		file.set_value(person.name, "is_present", person.visible)
	if file.save(SAVE + ".new") != OK or DirAccess.rename_absolute(SAVE + ".new", SAVE) != OK:
		push_error("The game could not be saved.")


func _load() -> void:
	var file := ConfigFile.new()
	if file.load(SAVE) != OK or _world.restore(file.get_value("game", "minds")) != OK:
		return
	for person: Person in _people:
		person.transform = file.get_value(person.name, "transform")
		if person.is_in_group("companions"):
			person.set_present(file.get_value(person.name, "is_present"))
