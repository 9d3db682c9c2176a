extends "../suite.gd"


func _seen_by(watcher: Node) -> float:
	await physics_frames(2)
	world.step(0.5)
	return watcher.get_trait("me.seen")


func test_a_wall_blocks_sight_on_its_layer() -> void:
	var ada := character("ada")
	character("odo", Vector3(10, 0, 0))
	box(StaticBody3D.new(), Vector3(0, -1, 0), Vector3(99, 2, 99))
	check(await _seen_by(ada), 1.0)
	var wall := box(StaticBody3D.new(), Vector3(5, 0, 0), Vector3(1, 6, 6))
	check(await _seen_by(ada), 0.0)
	world.eye_height = 4
	check(await _seen_by(ada), 1.0)
	world.eye_height = 1
	wall.collision_layer = 2
	check(await _seen_by(ada), 1.0)
	world.sight_mask = 2
	check(await _seen_by(ada), 0.0)


func test_people_hide_nothing() -> void:
	var bodies := [CharacterBody3D.new(), StaticBody3D.new(), CharacterBody3D.new(), AnimatableBody3D.new()]
	var people := []
	for i in bodies.size():
		people.append(character("farmer", Vector3.ZERO, box(bodies[i], Vector3(3 * i, 0, 0), Vector3(1, 4, 1))))
	check(await _seen_by(people[0]), 3.0)


func test_a_thing_hides_others_but_not_itself() -> void:
	var ada := character("ada")
	var stall := thing("stall", Vector3.ZERO, box(StaticBody3D.new(), Vector3(1.25, 0, 0), Vector3(1, 4, 4)))
	var odo := character("odo", Vector3(10, 0, 0))
	var hidden := await _seen_by(ada)
	odo.position.x = -10
	check(await _seen_by(ada), hidden + 1)
	ada.force_action("eat", stall)
	world.step(0.5)
	check([ada.get_action(), ada.is_approaching()], [&"eat", false])


func test_in_3d_a_character_looks_along_minus_z() -> void:
	world.field_of_view = 90
	var ada := character("ada")
	var odo := character("odo", Vector3(0, 0, -10))
	check([await _seen_by(ada), await _seen_by(odo)], [1.0, 0.0])
	odo.position = Vector3(10, 0, 0)
	check(await _seen_by(ada), 0.0)
	ada.look_at(odo.position)
	check(await _seen_by(ada), 1.0)


func test_in_2d_it_looks_along_x_and_walls_block() -> void:
	world.field_of_view = 90
	var ada := MienCharacter2D.new()
	var odo := MienCharacter2D.new()
	odo.position = Vector2(0, 1000)
	add_child(ada)
	add_child(odo)
	check(await _seen_by(ada), 0.0)
	ada.look_at(odo.position)
	check(await _seen_by(ada), 1.0)
	var wall := StaticBody2D.new()
	var shape := CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	wall.position = Vector2(0, 500)
	wall.add_child(shape)
	add_child(wall)
	check(await _seen_by(ada), 0.0)
