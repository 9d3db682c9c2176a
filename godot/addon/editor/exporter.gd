@tool
extends EditorExportPlugin
## Keeps the editor's scripts out of an export, and reports a project that did not compile.

const Ledger := preload("ledger.gd")

var _ledger: Ledger


func _init(ledger: Ledger) -> void:
	_ledger = ledger


func _get_name() -> String:
	# Plugins run in order of name, and GDScript's own would take the scripts first.
	return "Addon: Mien"


func _export_file(path: String, type: String, _features: PackedStringArray) -> void:
	if path.get_base_dir() == get_script().resource_path.get_base_dir():
		skip()
	elif type == "MienProject" and _ledger.errors(path) and path in _ledger.main_sources():
		get_export_platform().add_message(
			EditorExportPlatform.EXPORT_MESSAGE_ERROR,
			"Mien",
			"%s did not compile:\n%s" % [path, "\n".join(_ledger.errors(path))]
		)
