extends "../suite.gd"

const ACTION_SIGNALS: Array[String] = [
	"action_started", "action_joined", "action_performing", "action_ended", "action_refused"
]


func test_the_project_describes_itself() -> void:
	check(Array(PROJECT.get_ids(MienProject.KIND_POPULATION)), ["village"])
	check(PROJECT.describe(MienProject.KIND_CHARACTER, "ada").name, "Åda")
	check(PROJECT.describe(MienProject.KIND_TRAIT, "me.height").max, 3.0)


func test_traits_ties_and_roles() -> void:
	var ada := character("ada")
	var odo := character("odo")
	ada.set_trait("me.height", 2)
	ada.add_trait("me.height", 0.5)
	check(ada.get_trait("me.height"), 2.5)
	check(odo.get_trait("me.height"), 1.0)
	ada.set_trait("me.job", 1)
	check(ada.get_value_name("me.job"), &"hired")
	ada.set_tie(odo, "bond.liking", 0.5)
	ada.add_tie(odo, "bond.liking", 0.25)
	check([ada.get_tie(odo, "bond.liking"), odo.get_tie(ada, "bond.liking")], [0.75, 0.0])
	ada.set_role(odo, "friend")
	check([ada.has_role(odo, "friend"), odo.has_role(ada, "friend")], [true, false])
	world.set_trait("sky.rain", 0.5)
	check(ada.get_trait("sky.rain"), 0.5)
	check(thing("stall").get_trait("stock.loaves"), 9.0)


func test_an_event_draws_a_line_a_status_and_a_memory() -> void:
	var ada := character("ada")
	var player := character("player")
	player.display_name = "Zoë"
	var heard := watch(ada, ["line_said", "status_applied", "status_removed"])
	var relayed := watch(world, ["event_happened", "line_said"])
	check(ada.choose("mood"), &"calm")
	player.emit_event("insult", ada, 0.5)
	world.step(0.1)
	var line := ["Åda has no time for Zoë.", player, 2.0, &"retort.manners"]
	check(heard.size(), 2)
	check(["line_said"] + line in heard)
	check(["status_applied", &"hurt", player, 1] in heard)
	check(relayed.slice(0, 2), [["event_happened", &"insult", player, ada, 0.5], ["line_said", ada] + line])
	check(ada.choose("mood"), &"snap")
	check(ada.explain("mood").map(func(reason: Dictionary) -> String: return reason.kind).count("option"), 2)
	check(ada.get_statuses(player)[0].by, player)
	check(ada.get_parts("bond.liking", player).back().name, "Hurt")
	check(ada.get_memories()[0].actor, player)
	check(ada.describe_mind().any(func(each: Dictionary) -> bool: return each.kind == &"memory"))
	world.skip(20)
	check(heard.back(), ["status_removed", &"hurt", player, 0])


func test_the_game_says_lines_and_applies_statuses() -> void:
	var ada := character("ada")
	var odo := character("odo")
	var heard := watch(ada, ["line_said"])
	check(ada.say("retort", odo), &"retort.manners")
	world.step(0)
	check(heard[0][1], "Åda has no time for Odo.")
	ada.apply_status("hurt", odo, 2)
	check(ada.get_tie(odo, "bond.liking"), -0.4)
	ada.remove_status("hurt", odo)
	check(ada.get_statuses(odo), [])


func test_an_action_waits_for_the_node_to_arrive() -> void:
	var ada := character("ada")
	var stall := thing("stall", Vector3(10, 0, 0))
	var heard := watch(ada, ACTION_SIGNALS)
	ada.set_trait("me.hunger", 1)
	world.step(5)
	check(heard, [["action_started", &"eat", stall, 1.5]])
	check([ada.get_action(), ada.get_action_target(), ada.is_approaching()], [&"eat", stall, true])
	check(ada.explain_mind().any(func(reason: Dictionary) -> bool: return reason.target == stall))
	ada.position.x = 9
	world.step(5)
	check(heard[1], ["action_performing", &"eat", stall, 2.0])
	check(heard.slice(2), [["action_ended", &"eat", stall, MienWorld.OUTCOME_DONE]])
	check(ada.get_action(), &"")


func test_the_game_can_take_charge_of_an_action() -> void:
	var ada := character("ada")
	var stall := thing("stall", Vector3(10, 0, 0))
	ada.controlled = true
	ada.animated = true
	ada.set_trait("me.hunger", 1)
	world.step(5)
	check(ada.end_action(), false)
	check(ada.force_action("eat", stall))
	check(ada.arrive())
	world.step(60)
	check([ada.get_action(), ada.is_approaching()], [&"eat", false])
	check(ada.end_action())
	check(ada.get_trait("me.hunger"), 0.0)


func test_a_partner_joins_or_refuses() -> void:
	var ada := character("ada")
	var odo := character("odo")
	var heard := watch(world, ACTION_SIGNALS)
	check(ada.force_action("beg", odo), false)
	check(ada.force_action("chat", odo))
	world.step(0)
	check(heard[0], ["action_refused", ada, &"beg", odo])
	check(["action_joined", odo, &"chat", ada] in heard)


func test_in_2d_distances_are_pixels() -> void:
	var ada := MienCharacter2D.new()
	var stall := MienThing2D.new()
	ada.id = "ada"
	stall.id = "stall"
	stall.position = Vector2(0, 1000)
	add_child(ada)
	add_child(stall)
	var heard := watch(ada, ACTION_SIGNALS)
	ada.set_trait("me.hunger", 1)
	world.step(1)
	check(heard, [["action_started", &"eat", stall, 150.0]])
	ada.position.y = 860
	world.step(1)
	check(heard[1][0], "action_performing")


func test_the_world_steps_itself_and_pauses() -> void:
	await physics_frames(1)
	world.auto_step = true
	world.time_scale = 6
	await physics_frames(10)
	check(world.get_time(), 1.0)
	get_tree().paused = true
	await physics_frames(3)
	get_tree().paused = false
	check(world.get_time(), 1.0)


func test_a_flood_of_notices_all_arrive() -> void:
	var ada := character("ada")
	var odo := character("odo")
	var heard := watch(ada, ["status_applied"])
	for i in 2000:
		ada.apply_status("hurt", odo)
		ada.remove_status("hurt", odo)
	world.step(0.1)
	check(heard.size(), 2000)


func test_the_game_supplies_facts_and_candidates() -> void:
	var ada := character("ada")
	thing("stall")
	var far := thing("stall", Vector3(500, 0, 0))
	check(ada.get_trait("me.luck"), 0.25)
	world.fact_source = func(fact: StringName, who: Node, _whom: Node) -> Variant:
		return 0.75 if fact == &"me.luck" and who == ada else null
	check([ada.get_trait("me.luck"), character("odo").get_trait("me.luck")], [0.75, 0.25])
	world.candidate_source = func(action: StringName, _who: Node, index: int) -> Node:
		return far if action == &"hide" and index == 0 else null
	ada.set_trait("me.job", 1)
	world.step(0.5)
	check(ada.get_action_target(), far)


func test_blend_shapes_follow_the_face() -> void:
	var ada := character("ada")
	var head := MeshInstance3D.new()
	head.mesh = ArrayMesh.new()
	var names := ["browDownLeft", "rig.brow_down_right", "mouthSmileLeft", "blink"]
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = PackedVector3Array([Vector3.ZERO, Vector3.UP, Vector3.LEFT])
	for shape: String in names:
		head.mesh.add_blend_shape(shape)
	head.mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays, [arrays, arrays, arrays, arrays])
	ada.add_child(head)
	head.set_blend_shape_value(3, 0.5)
	ada.face = ^"."
	ada.set_trait("ekman.anger", 0.8)
	world.step(0.02)
	check(head.get_blend_shape_value(0) > 0 and head.get_blend_shape_value(0) < 0.4)
	for i in 50:
		world.step(0.02)
	var frown := ada.get_trait("face.brow_down_left")
	check(frown > 0.6 and absf(head.get_blend_shape_value(0) - frown) < 0.01)
	check([1, 2, 3].map(head.get_blend_shape_value), [head.get_blend_shape_value(0), 0.0, 0.5])
	head.free()
	ada.set_trait("ekman.anger", 0)
	world.step(0.1)
