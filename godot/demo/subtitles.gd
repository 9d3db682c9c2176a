extends Label
## Shows each line for as long as it takes to say.

var _showing: Array[String] = []


func show_text(line: String, seconds: float) -> void:
	_showing.append(line)
	text = "\n".join(_showing)
	create_tween().tween_callback(_drop.bind(line)).set_delay(seconds)


func _drop(line: String) -> void:
	_showing.erase(line)
	text = "\n".join(_showing)


func _on_line_said(speaker: Node, text: String, _target: Node, seconds: float, _line: StringName) -> void:
	show_text("%s: %s" % [speaker.get_shown_name(), text], seconds)


func _on_event_happened(event: StringName, _actor: Node, target: Node, _amount: float) -> void:
	var deeds := {steal = "You rob %s.", spare = "You spare %s.", make_amends = "You make amends to %s."}
	if event in deeds:
		show_text(deeds[event] % target.get_shown_name(), 3)
