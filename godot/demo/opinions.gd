extends Label
## What each companion thinks of the player, and why.

@onready var _player: MienCharacter3D = $"../Player/Mind"


func refresh() -> void:
	text = "\n".join(get_tree().get_nodes_in_group("companions").map(_opinion))


func _opinion(companion: Person) -> String:
	var mind := companion.mind
	if not mind.has_role(_player, "follower"):
		return "%s has left the party" % mind.get_shown_name()
	var reasons: Dictionary[String, float] = {}
	for part: Dictionary in mind.get_parts("bond.liking", _player):
		if part.by == _player:
			reasons[part.name] = reasons.get(part.name, 0.0) + part.amount
	var line := "%s  %+d" % [mind.get_shown_name(), roundi(100 * mind.get_tie(_player, "bond.liking"))]
	for reason in reasons:
		line += "     %s %+d" % [reason, roundi(100 * reasons[reason])]
	return line
