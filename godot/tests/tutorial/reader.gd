extends Node2D
## Does what the tutorial tells its reader to do. run.sh takes icon.gd from the page itself.


func _ready() -> void:
	await _howl()
	_check($Icon.modulate.g < 0.7 and $Icon.scale.y < 1, "Pip reddens and ducks")
	await get_tree().create_timer(10).timeout
	_check($Icon.scale.y == 1, "he gets up again")
	$Icon/MienCharacter2D.id = "ada"
	await _howl()
	_check($Icon.modulate.g < 0.7 and $Icon.scale.y == 1, "Ada reddens, and stands")
	get_tree().quit()


func _howl() -> void:
	await get_tree().physics_frame
	Input.action_press("ui_accept")
	await get_tree().create_timer(0.5).timeout
	Input.action_release("ui_accept")


func _check(holds: bool, claim: String) -> void:
	if not holds:
		push_error("FAILED: " + claim)
