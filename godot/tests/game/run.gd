extends Node
## Runs each test_ method of each suite in a scene of its own. Any error or warning that the test
## did not expect fails it. The arguments are the save that twin.c wrote, and patched.xml's blob.

const Suite := preload("suite.gd")


func _ready() -> void:
	var logger := Suite.Log.new()
	OS.add_logger(logger)
	var counts := {true: 0, false: 0}
	for file in ResourceLoader.list_directory("res://suites"):
		var script: GDScript = load("res://suites".path_join(file))
		if not script.can_instantiate():
			counts[false] += 1
		for method in script.get_script_method_list():
			if method.name.begins_with("test_"):
				counts[await _passes(script, method.name, logger)] += 1
	OS.remove_logger(logger)
	print("%d passed, %d failed" % [counts[true], counts[false]])
	get_tree().quit(0 if counts[true] and not counts[false] else 1)


func _passes(script: GDScript, test: String, logger: Suite.Log) -> bool:
	var suite: Suite = script.new()
	suite.name = "Scene"
	suite.logged = logger.lines
	logger.lines.clear()
	add_child(suite)
	await suite.call(test)
	var failures := suite.failures
	if suite.checks == 0:
		failures.append("it checked nothing")
	suite.free()
	for line in logger.lines:
		failures.append("unexpected: " + line)
	for failure in failures:
		print("FAILED %s %s: %s" % [script.resource_path.get_file(), test, failure])
	return failures.is_empty()
