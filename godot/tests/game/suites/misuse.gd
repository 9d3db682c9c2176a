extends "../suite.gd"
## Each mistake gives one error that says what was wrong, and nothing crashes.


func test_unknown_ids() -> void:
	var ada := character("ada")
	check(ada.get_trait("me.hight"), 0.0)
	check_logged("/Scene/MienCharacter3D: The project has no trait 'me.hight'. Did you mean 'me.height'?")
	check(ada.choose(""), &"")
	check_logged("no choice ''")
	ada.emit_event("%s%n")
	check_logged("no event '%s%n'")
	check(ada.get_parts("nothing"), [])
	check_logged("no trait 'nothing'")
	var stranger := character("adda")
	check_logged("no character or thing 'adda'. Did you mean 'ada'?")
	stranger.get_action()
	check_logged("could not be spawned")
	character("stall")
	check_logged("needs a MienThing3D")
	thing("ada")
	check_logged("needs a MienCharacter3D")


func test_bad_arguments() -> void:
	var ada := character("ada")
	ada.set_trait("me.height", NAN)
	check_logged("'me.height'")
	ada.set_trait("me.seen", 1)
	check_logged("'me.seen'")
	ada.get_trait("bond.liking")
	check_logged("'bond.liking'")
	ada.get_tie(null, "bond.liking")
	check_logged("'bond.liking'")
	ada.say("retort")
	check_logged("'retort'")
	ada.get_value_name("me.height")
	check_logged("no named values")
	ada.describe_mind(-1)
	check_logged("most must be")
	ada.call("end_action", 99)
	check_logged("not a MienWorld.Outcome")
	ada.pace = -1
	check_logged("pace must be from 0 to 65535")
	ada.face = ^"Nowhere"
	world.step(1)
	check_logged("no node at 'Nowhere'")
	ada.position.x = 1e20
	world.step(1)
	world.step(1)
	check_logged("'position'")
	check([ada.get_trait("me.height"), ada.pace], [1.0, 1])


func test_bad_options_and_times() -> void:
	character("ada").set_trait("me.height", 2)
	for seconds: float in [-1.0, NAN, INF, 1e300]:
		world.step(seconds)
		check_logged("seconds that can pass")
	world.sight = NAN
	check_logged("sight must be")
	world.capacity = 0
	check_logged("capacity must be")
	world.seed = 3
	check_logged("seed cannot change")
	check([world.seed, world.get_time(), world.find_entity("ada").get_trait("me.height")], [0, 0.0, 2.0])


func test_bad_bytes() -> void:
	var ada := character("ada")
	ada.set_trait("me.height", 2)
	var save := world.save()
	var flipped := save.duplicate()
	flipped[100] ^= 1
	for bytes: PackedByteArray in [PackedByteArray(), save.slice(0, 50), flipped, PROJECT.blob]:
		check(world.restore(bytes), ERR_INVALID_DATA)
		check_logged("not restored")
	check(world.save(), save)
	var project := MienProject.new()
	project.blob = PROJECT.blob.slice(0, 200)
	check_logged("blob cannot be used")
	check(project.get_ids(MienProject.KIND_TRAIT), PackedStringArray())


func test_nodes_that_have_no_world() -> void:
	var ada := character("ada")
	var loose := MienCharacter3D.new()
	loose.get_trait("me.height")
	check_logged("not in the scene tree")
	ada.get_tie(loose, "bond.liking")
	check_logged("not in the scene tree")
	var other := MienWorld.new()
	other.project = PROJECT
	other.add_child(loose)
	world.add_child(other)
	ada.get_tie(loose, "bond.liking")
	check_logged("in another world")
	add_child(MienCharacter2D.new())
	check_logged("both 2D and 3D")
	world.free()
	ada.get_trait("me.height")
	check_logged("No MienWorld")
	character("odo")
	check_logged("No MienWorld")


func test_a_world_with_no_project_says_so_once() -> void:
	world.project = null
	world.auto_step = true
	await physics_frames(5)
	check_logged("has no project")


func test_keys_and_objects_that_will_not_do() -> void:
	var ada := character("ada")
	var odo := character("odo")
	odo.key = "ada"
	check_logged("Another node has the key 'ada'")
	world.emit_event("thunder", self)
	check_logged("not a Mien character or thing")
	odo.free()
	ada.get_tie(odo, "bond.liking")
	check(logged.size(), 1)
	logged.clear()


func test_another_thread_is_refused() -> void:
	var ada := character("ada")
	var thread := Thread.new()
	thread.start(ada.get_trait.bind("me.height"))
	check(thread.wait_to_finish(), 0.0)
	check_logged("only from the main thread")


func test_a_fact_source_cannot_call_back() -> void:
	var ada := character("ada")
	world.fact_source = func(_fact: StringName, _who: Node, _whom: Node) -> float:
		return ada.get_trait("me.luck")
	ada.get_trait("me.luck")
	check_logged("cannot be called from a fact_source")
	world.fact_source = func(_fact: StringName, _who: Node, _whom: Node) -> String: return "lots"
	check(ada.get_trait("me.luck"), 0.25)
	check_logged("must give a number")


func test_a_handler_cannot_step() -> void:
	world.event_happened.connect(func(..._arguments: Array) -> void: world.step(1))
	world.emit_event("thunder")
	world.step(1)
	check_logged("own signals")


func test_a_handler_may_free_restore_and_grow() -> void:
	var ada := character("ada")
	var save := world.save()
	for deed: Callable in [
		func(target: Node) -> void: target.free(),
		func(_target: Node) -> void: range(100).map(func(_i: int) -> void: character("farmer")),
		func(_target: Node) -> void: world.restore(save),
	]:
		var odo := character("farmer")
		ada.action_started.connect(
			func(_action: StringName, target: Node, _reach: float) -> void: deed.call(target), CONNECT_ONE_SHOT
		)
		ada.force_action("chat", odo)
		world.step(0.1)
		world.step(5)
		check(ada.get_action(), &"")


## Seeded calls of every method and setter with any arguments, also from inside signals and facts.
func test_nothing_crashes() -> void:
	var chaos := preload("../chaos.gd").new(self)
	Engine.print_error_messages = false
	for round_seed in 20:
		chaos.play(round_seed, 600)
	Engine.print_error_messages = true
	check(chaos.nested_calls > 100)
	logged.clear()
