extends "../suite.gd"
## run.sh replays Recorded.mrec afterwards.


func _step_until_it_has(id: String) -> bool:
	for attempt in 100:
		world.step(0.1)
		if id in world.project.get_ids(MienProject.KIND_CHARACTER):
			return true
		OS.delay_msec(100)
	return false


func test_it_records_and_takes_what_is_sent() -> void:
	world.name = "Recorded"
	world.project = PROJECT.duplicate()
	world.capacity = 2
	world.live = true
	var ada := character("ada")
	var player := character("player")
	check(world.get_time(), 0.0)
	if not OS.is_debug_build():
		check(FileAccess.file_exists("user://Recorded.mrec"), false)
		return
	player.emit_event("insult", ada)
	world.step(1)
	var save := world.save()
	var stall := thing("stall")
	FileAccess.open("user://Recorded.mien", FileAccess.WRITE).store_buffer(load("res://patched.xml").blob)
	check(_step_until_it_has("eve"))
	check([ada.get_trait("more.wit"), ada.get_memories().size()], [0.5, 1])
	world.restore(save)
	ada.set_trait("me.hunger", 1)
	world.step(1)
	check(ada.get_action_target(), stall)
	FileAccess.open("user://Recorded.last", FileAccess.WRITE).store_buffer(world.save())


func test_it_takes_a_new_import() -> void:
	if not OS.is_debug_build():
		return check(world.live, false)
	var settings := ConfigFile.new()
	settings.set_value("remap", "path", "user://imported.res")
	settings.save("user://source.xml.import")
	ResourceSaver.save(PROJECT.duplicate(), "user://imported.res")
	world.project = PROJECT.duplicate()
	world.project.resource_path = "user://source.xml"
	world.live = true
	var ada := character("ada")
	ada.set_trait("me.height", 2)
	ResourceSaver.save(load("res://patched.xml").duplicate(), "user://imported.res")
	check(_step_until_it_has("eve"))
	check([ada.get_trait("more.wit"), ada.get_trait("me.height")], [0.5, 2.0])
