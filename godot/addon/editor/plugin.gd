@tool
extends EditorPlugin
## Keeps each imported project up to date with all that it includes, and prints its problems.

const Compiler := preload("compiler.gd")
const Exporter := preload("exporter.gd")
const Importer := preload("importer.gd")
const Ledger := preload("ledger.gd")

const SECONDS_BETWEEN_CHECKS := 0.5

var _ledger: Ledger
var _importer: Importer
var _exporter: Exporter
var _timer: Timer
var _is_importing := false
var _files := EditorInterface.get_resource_filesystem()


func _enter_tree() -> void:
	Compiler.add_setting()
	_ledger = Ledger.new()
	_importer = Importer.new(_ledger)
	_exporter = Exporter.new(_ledger)
	add_import_plugin(_importer)
	add_export_plugin(_exporter)
	_files.resources_reimporting.connect(_on_importing)
	_files.resources_reimported.connect(_on_imported)
	if _files.is_scanning():
		_discard_stale()
	# Includes may lie outside the project, and change while Godot does not have the focus.
	_timer = Timer.new()
	_timer.wait_time = SECONDS_BETWEEN_CHECKS
	_timer.autostart = true
	_timer.timeout.connect(_reimport_stale)
	add_child(_timer)


func _exit_tree() -> void:
	_timer.free()
	_files.resources_reimporting.disconnect(_on_importing)
	_files.resources_reimported.disconnect(_on_imported)
	remove_export_plugin(_exporter)
	remove_import_plugin(_importer)
	Engine.remove_meta("mien_projects")


## Called before the game is played.
func _build() -> bool:
	_reimport_stale()
	return true


## Makes the first scan import them, which is before any export from the command line.
func _discard_stale() -> void:
	for source in _ledger.stale_sources():
		var settings := ConfigFile.new()
		settings.load(source + ".import")
		DirAccess.remove_absolute(settings.get_value("remap", "path", ""))


func _reimport_stale() -> void:
	if _is_importing or _files.is_scanning():
		return
	var stale := _ledger.stale_sources()
	if stale:
		_files.reimport_files(stale)
	elif not Engine.has_meta("mien_projects"):
		_list_projects()


func _on_importing(_paths: PackedStringArray) -> void:
	_is_importing = true


func _on_imported(paths: PackedStringArray) -> void:
	_is_importing = false
	var settings := ConfigFile.new()
	for path in paths:
		if Importer.is_foreign(path) and settings.load(path + ".import") == OK:
			if settings.get_value("remap", "importer", "") == _importer._get_importer_name():
				Importer.hand_back(path, "keep")
	var printed := {}
	for source in _ledger.main_sources():
		if source in paths:
			_print_problems(source, printed)
	Engine.remove_meta("mien_projects")


## Two projects may share a file, and with it a problem.
func _print_problems(source: String, printed: Dictionary) -> void:
	for error in _ledger.errors(source):
		if not printed.has(error):
			printerr(error)
		printed[error] = true
	for warning in _ledger.warnings(source):
		if not printed.has(warning):
			print(warning)
		printed[warning] = true


## The nodes read this for their drop-downs, where a scene has no world of its own.
func _list_projects() -> void:
	Engine.set_meta("mien_projects", _ledger.main_sources().map(load))
	var scene := EditorInterface.get_edited_scene_root()
	if scene:
		for node in [scene] + Array(scene.find_children("*")):
			if node is MienWorld or node is MienEntity2D or node is MienEntity3D:
				node.update_configuration_warnings()
				node.notify_property_list_changed()
