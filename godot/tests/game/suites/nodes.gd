extends "../suite.gd"
## How nodes come, go and are saved.


func _drawn(key: StringName) -> float:
	var villager := MienCharacter3D.new()
	villager.population = "village"
	villager.key = key
	add_child(villager)
	return villager.get_trait("me.height")


func test_a_node_finds_the_nearest_world() -> void:
	var level := Node.new()
	var ada := character("ada", Vector3.ZERO, level)
	var own := MienWorld.new()
	own.project = PROJECT
	level.add_child(own)
	add_child(level)
	check(ada.get_world(), own)
	check(character("ada").get_world(), world)
	check(character("odo", Vector3.ZERO, own).get_world(), own)
	check(own.get_entities().size(), 2)


func test_the_project_and_the_seed_may_come_after_the_nodes() -> void:
	world.project = null
	var ada := character("ada")
	world.project = PROJECT
	character("odo")
	world.seed = 5
	check(world.find_entity("ada"), ada)
	var first := _drawn("a")
	world.project = null
	world.get_time()
	check_logged("no project")
	world.seed = 6
	world.project = PROJECT
	check(world.find_entity("a").get_trait("me.height") != first)


func test_draws_differ_and_start_traits_hold() -> void:
	check(_drawn("a") != _drawn("b"))
	var tall := MienCharacter3D.new()
	tall.start_traits = {"me.height": 2.5}
	add_child(tall)
	check(tall.get_trait("me.height"), 2.5)


func test_the_world_grows_and_loses_nothing() -> void:
	var ada := character("ada")
	var odo := character("odo")
	ada.set_tie(odo, "bond.liking", 0.5)
	ada.force_action("chat", odo)
	for i in 300:
		character("farmer", Vector3(i, 0, 0))
	check(world.get_entities().size(), 302)
	check([ada.get_tie(odo, "bond.liking"), ada.get_action()], [0.5, &"chat"])


func test_a_move_in_the_tree_changes_nothing() -> void:
	var ada := character("ada")
	ada.force_action("chat", character("odo"))
	world.step(0.1)
	var before := world.save()
	ada.reparent(world)
	check(world.save(), before)


func test_a_node_out_of_the_tree_is_dormant() -> void:
	var ada := character("ada")
	var farmer := character("farmer")
	farmer.set_trait("me.height", 2)
	remove_child(farmer)
	world.step(0.5)
	check(ada.get_trait("me.seen"), 0.0)
	add_child(farmer)
	world.step(0.5)
	check([ada.get_trait("me.seen"), farmer.get_trait("me.height")], [1.0, 2.0])


func test_a_named_character_outlasts_its_node() -> void:
	var odo := character("odo")
	var ada := character("ada")
	ada.set_tie(odo, "bond.liking", 0.5)
	ada.free()
	world.step(1)
	check(odo.get_trait("me.seen"), 0.0)
	ada = character("ada")
	check([ada.get_tie(odo, "bond.liking"), odo.get_trait("me.seen")], [0.5, 1.0])
	ada.retire()
	check(ada.is_spawned(), false)
	ada.free()
	check(character("ada").get_tie(odo, "bond.liking"), 0.0)


func test_a_new_level_takes_over_from_one_that_is_being_freed() -> void:
	var level := Node.new()
	add_child(level)
	character("ada", Vector3.ZERO, level).set_trait("me.height", 2)
	level.queue_free()
	var ada := character("ada")
	await physics_frames(2)
	world.step(1)
	check([ada.get_trait("me.height"), world.get_entities()], [2.0, [ada]])


func test_extras_and_things_end_with_their_nodes() -> void:
	for i in 200:
		var farmer := character("farmer")
		var stall := thing("stall")
		if i % 50 == 0:
			check([farmer.get_trait("me.height"), stall.get_trait("stock.loaves")], [1.0, 9.0])
		farmer.set_trait("me.height", 2)
		stall.set_trait("stock.loaves", 0)
		farmer.free()
		stall.free()


func test_a_second_copy_of_a_named_character_is_told_apart() -> void:
	character("ada").set_trait("me.height", 2)
	var copy := character("ada")
	check_logged("is in the world already")
	check(copy.get_trait("me.height"), 1.0)


func test_properties_may_be_set_after_the_node_is_added() -> void:
	var node := character("")
	node.key = "baker"
	node.id = "odo"
	check([node.get_spawned_key(), node.get_shown_name()], [&"baker", "Odo"])
	node.id = ""
	node.population = "village"
	check(node.get_trait("me.height") != 1)


func _cast() -> Array[Node]:
	return [character("ada"), character("farmer"), character("farmer"), thing("stall", Vector3(9, 0, 0))]


func _play(cast: Array[Node]) -> PackedByteArray:
	cast[0].position.x = 8
	for i in 100:
		cast[i % 3].choose("toss")
		world.step(0.1)
	return world.save()


func test_play_goes_on_bit_for_bit_in_a_new_scene() -> void:
	world.seed = 7
	var cast := _cast()
	cast[0].set_trait("me.hunger", 1)
	cast[2].set_trait("me.height", 2)
	cast[2].pace = 3
	cast[1].emit_event("insult", cast[2])
	world.step(1.03)
	var save := world.save()
	var ending := _play(cast)
	for node in cast + [world]:
		node.free()
	world = MienWorld.new()
	_ready()
	cast = _cast()
	cast[2].pace = 3
	var heard := watch(cast[0], ["action_started"])
	check(world.restore(save), OK)
	check([world.seed, cast[1].get_trait("me.height"), cast[2].get_trait("me.height")], [7, 1.0, 2.0])
	check(_play(cast) == ending)
	check(heard[0].slice(0, 3), ["action_started", &"eat", cast[3]])


func test_a_restore_ends_what_was_going_on() -> void:
	var ada := character("ada")
	var stall := thing("stall", Vector3(9, 0, 0))
	var save := world.save()
	var heard := watch(ada, ["action_started", "action_ended"])
	ada.force_action("eat", stall)
	world.step(0)
	var late := character("odo")
	world.restore(save)
	world.step(0)
	check(heard.slice(1), [["action_ended", &"eat", stall, MienWorld.OUTCOME_INTERRUPTED]])
	check(late.is_spawned())


func test_nodes_may_be_made_after_the_restore() -> void:
	var farmer := character("farmer")
	farmer.set_trait("me.height", 2)
	var key := farmer.get_spawned_key()
	var save := world.save()
	farmer.free()
	world.restore(save)
	world.step(1)
	farmer = MienCharacter3D.new()
	farmer.key = key
	add_child(farmer)
	check(farmer.get_trait("me.height"), 2.0)


func test_a_save_made_as_the_scene_leaves_has_everyone() -> void:
	var level := Node.new()
	add_child(level)
	character("farmer", Vector3.ZERO, level)
	var before := world.save()
	level.tree_exiting.connect(func() -> void: check(world.save(), before))
	level.free()


func test_new_content_keeps_everyone() -> void:
	var project: MienProject = PROJECT.duplicate()
	world.project = project
	var ada := character("ada")
	ada.set_trait("me.height", 2)
	var newcomer := character("eve")
	check_logged("no character or thing 'eve'")
	project.blob = load("res://patched.xml").blob
	check([ada.get_trait("me.height"), ada.get_trait("more.wit")], [2.0, 0.5])
	check(newcomer.is_spawned())
	project.blob = PackedByteArray()
	project.errors = "a typo"
	check(ada.get_trait("more.wit"), 0.5)
	check_logged("Playing on with the old content")
