@tool
extends EditorPlugin

## Its name is one that a shell would expand.
const MAIN := "res://minds é/$HOME game.xml"
const PART := "res://minds é/folk/ada.xml"
const OUTSIDE := "res://../outside.xml"


class Output:
	extends Logger
	var lines: Array[String] = []

	func _log_message(message: String, _is_error: bool) -> void:
		if ": error: " in message or "was not found" in message:
			lines.append(message)


var _output := Output.new()
var _counts := {true: 0, false: 0}


func _ready() -> void:
	OS.add_logger(_output)
	await _until(func() -> bool: return Engine.has_meta("mien_projects"))
	await _import_a_project()
	await _change_what_it_includes()
	await _break_it_and_mend_it()
	await _lose_the_command()
	OS.remove_logger(_output)
	print("%d passed, %d failed" % [_counts[true], _counts[false]])
	get_tree().quit(_counts[false])


func _import_a_project() -> void:
	_write_text("res://minds é/early.csv", "id,name\nzed,Zed\n")
	EditorInterface.get_resource_filesystem().scan()
	await _until(func() -> bool: return _importer("res://minds é/early.csv") == "csv_translation")
	_write(OUTSIDE, "<archetype id='guard'/>")
	_write(PART, "<character id='ada' like='guard'/>")
	_write_text("res://minds é/cast.csv", "id,name\nodo,Odo\n")
	_write_text("res://map.xml", "<map><tile/></map>")
	_write(MAIN, """<include href='../../outside.xml'/><include href='folk'/><cast href='cast.csv'/>
		<cast href='early.csv'/><thing id='well'/><population id='crowd'/>""")
	EditorInterface.get_resource_filesystem().scan()
	_check(await _offers("ada,guard,odo,zed"), "a character's drop-down has the project's characters")
	_check(_hint("MienThing2D", "id") == "well", "a thing's has its things")
	_check(_hint("MienCharacter2D", "population") == "crowd", "and there is one of populations")
	_check(_output.lines.is_empty(), "a file that is sound only as part of the project prints nothing")
	_check(_importer("res://map.xml") == "keep", "other XML is left alone")
	_check(_importer("res://minds é/cast.csv") == "skip", "a cast is not taken for translations")
	_check(_importer("res://minds é/early.csv") == "skip", "nor is one that came before its project")
	_check(not FileAccess.file_exists("res://minds é/early.name.translation"), "whose columns are cleared away")


func _change_what_it_includes() -> void:
	var project: MienProject = load(MAIN)
	_write(OUTSIDE, "<archetype id='guard'/><archetype id='monk'/>")
	_check(await _offers("ada,guard,monk,odo,zed"), "a file outside the project is watched")
	_write(OUTSIDE, "<archetype id='guard'/><archetype id='page'/>")
	_check(await _offers("ada,guard,odo,page,zed"), "so is a second change, of the same size")
	_write_text("res://minds é/cast.csv", "id,name\npip,Pip\n")
	_check(await _offers("ada,guard,page,pip,zed"), "a cast is watched")
	_write("res://minds é/folk/eve.xml", "<character id='eve'/>")
	_check(await _offers("ada,eve,guard,page,pip,zed"), "an included folder is watched")
	_check("eve" in project.get_ids(MienProject.KIND_CHARACTER), "the resource changes in place")


func _break_it_and_mend_it() -> void:
	_write(PART, "\n<character id='ada' like='gaurd'/>")
	_check(await _offers(""), "a project with errors has no blob")
	var lines := _output.lines
	_check(lines.size() == 1 and lines[0].begins_with(PART + ":2:"), "the error is printed, once: %s" % [lines])
	_check("gaurd" in load(MAIN).errors, "the resource holds it")
	_write(PART, "<character id='ada' like='guard'/>")
	_check(await _offers("ada,eve,guard,page,pip,zed"), "mending the included file mends the project")


func _lose_the_command() -> void:
	_output.lines.clear()
	EditorInterface.get_editor_settings().set_setting("mien/command", "/no/such/file")
	_check(await _offers("") and _output.lines.size() == 1, "a missing command is reported, once")
	EditorInterface.get_editor_settings().set_setting("mien/command", "")
	_check(await _offers("ada,eve,guard,page,pip,zed"), "finding it mends the project")


func _check(holds: bool, claim: String) -> void:
	_counts[holds] += 1
	if not holds:
		print("FAILED: ", claim)


func _until(condition: Callable) -> bool:
	for attempt in 600:
		if condition.call():
			return true
		await get_tree().create_timer(0.1).timeout
	return false


func _offers(ids: String) -> bool:
	return await _until(
		func() -> bool: return Engine.has_meta("mien_projects") and _hint("MienCharacter3D", "id") == ids
	)


func _hint(type: String, property: String) -> String:
	var node: Node = ClassDB.instantiate(type)
	var found := node.get_property_list().filter(func(each: Dictionary) -> bool: return each.name == property)
	node.free()
	return found[0].hint_string if found[0].hint == PROPERTY_HINT_ENUM_SUGGESTION else "no drop-down"


func _importer(path: String) -> String:
	var settings := ConfigFile.new()
	settings.load(path + ".import")
	return settings.get_value("remap", "importer", "")


func _write(path: String, content: String) -> void:
	_write_text(path, "<mien version='1'>%s</mien>" % content)


func _write_text(path: String, text: String) -> void:
	var whole := ProjectSettings.globalize_path("res://").path_join(path.trim_prefix("res://")).simplify_path()
	DirAccess.make_dir_recursive_absolute(whole.get_base_dir())
	FileAccess.open(whole, FileAccess.WRITE).store_string(text)
