extends Person
## Turns keys into steps and deeds. What the others make of them is all in minds/.

const REACH := 3.0
## Each is an input action and an event, and is done to the nearest of a group.
const DEEDS := {steal = "strangers", spare = "strangers", make_amends = "companions"}


func _physics_process(_delta: float) -> void:
	var input := Input.get_vector("left", "right", "forward", "back")
	walk(Vector3(input.x, 0, input.y))


func _unhandled_input(event: InputEvent) -> void:
	for deed: String in DEEDS:
		if event.is_action_pressed(deed):
			var target := _nearest(DEEDS[deed])
			if target:
				mind.emit_event(deed, target.mind)
			else:
				$"../Subtitles".show_text("None of the %s is near enough." % DEEDS[deed], 2)


func _nearest(group: String) -> Person:
	var nearest: Person
	var least := REACH
	for person: Person in get_tree().get_nodes_in_group(group):
		var distance := global_position.distance_to(person.global_position)
		if person.visible and distance < least:
			nearest = person
			least = distance
	return nearest
