@tool
extends RefCounted
## What each import read, and what came of it. Godot itself watches only the file that is imported.

const Compiler := preload("compiler.gd")

var _path := EditorInterface.get_editor_paths().get_project_settings_dir().path_join("mien_imports.cfg")
var _file := ConfigFile.new()
## For each input, its date and its hash.
var _hashes: Dictionary[String, Array] = {}


func _init() -> void:
	_file.load(_path)


func sources() -> Array[String]:
	var present: Array[String] = []
	present.assign(Array(_file.get_sections()).filter(_is_imported))
	return present


func compile(source: String) -> Compiler.Result:
	# A file that changes during the compilation must look out of date afterwards.
	var before := _stamps(_inputs(source).keys())
	var result := Compiler.compile(source)
	var stamps := _stamps(result.inputs)
	for input: String in stamps:
		stamps[input] = before.get(input, stamps[input])
	_file.set_value(source, "inputs", stamps)
	_file.set_value(source, "command", _command_stamp())
	_file.set_value(source, "errors", result.errors)
	_file.set_value(source, "warnings", result.warnings)
	_file.save(_path)
	return result


func errors(source: String) -> PackedStringArray:
	return _file.get_value(source, "errors", PackedStringArray())


func warnings(source: String) -> PackedStringArray:
	return _file.get_value(source, "warnings", PackedStringArray())


func stale_sources() -> Array[String]:
	var command := _command_stamp()
	return sources().filter(
		func(source: String) -> bool:
			var inputs := _inputs(source)
			return _file.get_value(source, "command") != command or _stamps(inputs.keys()) != inputs
	)


## Those that no other includes. The rest are often unsound alone, which is nobody's mistake.
func main_sources() -> Array[String]:
	var all := sources()
	return all.filter(
		func(part: String) -> bool:
			return not all.any(
				func(whole: String) -> bool: return _includes(whole, part) and not _includes(part, whole)
			)
	)


func _includes(whole: String, part: String) -> bool:
	return _inputs(whole).has(ProjectSettings.globalize_path(part).simplify_path())


func _inputs(source: String) -> Dictionary:
	return _file.get_value(source, "inputs", {})


func _is_imported(source: String) -> bool:
	var settings := ConfigFile.new()
	return (
		FileAccess.file_exists(source)
		and settings.load(source + ".import") == OK
		and settings.get_value("remap", "importer", "") == "mien.project"
	)


func _command_stamp() -> String:
	var command := Compiler.find()
	return "%s %d" % [command, FileAccess.get_modified_time(command)] if command else ""


func _stamps(inputs: Array) -> Dictionary:
	var stamps := {}
	for input: String in inputs:
		stamps[input] = _stamp(input)
	return stamps


func _stamp(input: String) -> String:
	if DirAccess.dir_exists_absolute(input):
		var names := Array(DirAccess.get_files_at(input))
		return "/".join(names.filter(func(each: String) -> bool: return each.to_lower().ends_with(".xml")))
	if not FileAccess.file_exists(input):
		return ""
	var date := FileAccess.get_modified_time(input)
	if _hashes.get(input, [-1])[0] != date:
		# Dates are in whole seconds, so a recent one may hide a second change.
		var is_recent := absf(Time.get_unix_time_from_system() - date) < 3
		_hashes[input] = [-1 if is_recent else date, FileAccess.get_md5(input)]
	return _hashes[input][1]
