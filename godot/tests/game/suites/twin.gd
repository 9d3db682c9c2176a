extends "../suite.gd"
## The same game as in twin.c, with nodes and a wall in place of calls and a sight test.


func test_the_same_inputs_give_the_same_save_as_in_c() -> void:
	world.seed = 42
	world.field_of_view = 200
	var player := character("player", Vector3(2, 0, 0))
	player.controlled = true
	var ada := character("ada", Vector3(-8, 0, 0))
	var odo := character("odo", Vector3(6, 0, 4))
	thing("stall", Vector3(8, 0, 0))
	box(StaticBody3D.new(), Vector3(0.0625, 0, 0), Vector3(0.01, 99, 99))
	await physics_frames(2)
	world.auto_step = true
	for frame in 600:
		ada.position.x = minf(-8 + floori(frame / 4.0) * 0.125, 7)
		if frame % 100 == 50:
			ada.set_trait("me.hunger", 1)
			odo.choose("toss")
			player.emit_event("insult", odo)
		await get_tree().physics_frame
	var save := world.save()
	check(ada.get_tie(player, "bond.liking") < 0 and ada.get_tie(player, "bond.liking") > -0.55)
	check(save == FileAccess.get_file_as_bytes(OS.get_cmdline_user_args()[0]))


func test_an_import_gives_the_same_blob_as_the_command() -> void:
	check(load("res://patched.xml").blob == FileAccess.get_file_as_bytes(OS.get_cmdline_user_args()[1]))
