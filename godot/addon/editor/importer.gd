@tool
extends EditorImportPlugin
## Imports XML as a MienProject.
##
## An import with errors still gives a resource, which holds them. Otherwise no scene that uses the
## project would open until they were mended.

const Ledger := preload("ledger.gd")

var _ledger: Ledger


func _init(ledger: Ledger) -> void:
	_ledger = ledger


## Godot chooses importers by extension, so this one is given all XML.
static func is_foreign(source: String) -> bool:
	var parser := XMLParser.new()
	if source.get_extension().to_lower() != "xml" or FileAccess.get_size(source) <= 0:
		return false
	parser.open(source)
	while parser.read() == OK:
		if parser.get_node_type() == XMLParser.NODE_ELEMENT:
			return parser.get_node_name() not in ["", "mien"]
	return false


## Has Godot leave a file alone. With "keep" it is exported as it is, and with "skip" not at all.
static func hand_back(path: String, importer: String) -> void:
	var settings := ConfigFile.new()
	settings.set_value("remap", "importer", importer)
	settings.save(path + ".import")


func _import(
	source: String, save_path: String, _options: Dictionary, _variants: Array[String], _made: Array[String]
) -> Error:
	var project := MienProject.new()
	if not is_foreign(source):
		var result := _ledger.compile(source)
		project.blob = result.blob
		project.errors = "\n".join(result.errors)
		for input in result.inputs:
			_protect_sheet(ProjectSettings.localize_path(input))
	return ResourceSaver.save(project, save_path + "." + _get_save_extension())


## Godot would take a cast or a sheet of lines for translations, and write a file for each column.
func _protect_sheet(path: String) -> void:
	if not path.begins_with("res://") or path.get_extension().to_lower() != "csv":
		return
	var settings := ConfigFile.new()
	settings.load(path + ".import")
	var written: Array = settings.get_value("deps", "files", [])
	var in_use: Array = ProjectSettings.get_setting("internationalization/locale/translations", [])
	var is_wanted := written.any(func(file: String) -> bool: return file in in_use.map(ResourceUID.ensure_path))
	if settings.get_value("remap", "importer", "csv_translation") == "csv_translation" and not is_wanted:
		for file: String in written:
			DirAccess.remove_absolute(file)
		hand_back(path, "skip")


## Before the sheets.
func _get_import_order() -> int:
	return IMPORT_ORDER_DEFAULT - 1


func _can_import_threaded() -> bool:
	return false


func _get_importer_name() -> String:
	return "mien.project"


func _get_visible_name() -> String:
	return "Mien Project"


func _get_recognized_extensions() -> PackedStringArray:
	return ["xml", "mien"]


func _get_save_extension() -> String:
	return "res"


func _get_resource_type() -> String:
	return "MienProject"


func _get_preset_count() -> int:
	return 0


func _get_import_options(_path: String, _preset: int) -> Array[Dictionary]:
	return []
