@tool
extends RefCounted
## Runs `mien compile`.

const SETTING := "mien/command"


class Result:
	var blob := PackedByteArray()
	var errors := PackedStringArray()
	var warnings := PackedStringArray()
	## The full path of each file and folder that the result depends on.
	var inputs := PackedStringArray()


static func add_setting() -> void:
	var settings := EditorInterface.get_editor_settings()
	if not settings.has_setting(SETTING):
		settings.set_setting(SETTING, "")
	settings.set_initial_value(SETTING, "", false)
	settings.add_property_info({name = SETTING, type = TYPE_STRING, hint = PROPERTY_HINT_GLOBAL_FILE})


## The path of the command, or "" if it is not there.
static func find() -> String:
	var chosen: String = EditorInterface.get_editor_settings().get_setting(SETTING)
	if chosen:
		return chosen if FileAccess.file_exists(chosen) else ""
	var is_windows := OS.get_name() == "Windows"
	for folder in OS.get_environment("PATH").split(";" if is_windows else ":", false):
		var path := folder.path_join("mien.exe" if is_windows else "mien")
		if FileAccess.file_exists(path):
			return path
	return ""


static func compile(source: String) -> Result:
	var result := Result.new()
	if not find():
		result.errors.append(
			"The command mien was not found. Put it on the PATH, or choose it in Editor Settings, under Mien."
		)
		return result
	var folder := DirAccess.create_temp("mien")
	var output := folder.get_current_dir().path_join("project.mien")
	var printed := _run(["compile", ProjectSettings.globalize_path(source), "-o", output, "--json"])
	var json := JSON.new()
	var report: Dictionary = json.data if json.parse(printed[0]) == OK and json.data is Dictionary else {}
	for diagnostic: Dictionary in report.get("diagnostics", []):
		var list := result.errors if diagnostic.severity == "error" else result.warnings
		list.append(_describe(diagnostic))
	for input: String in report.get("inputs", []):
		result.inputs.append(input.simplify_path())
	if report.get("ok", false) and report.has("inputs"):
		result.blob = FileAccess.get_file_as_bytes(output)
	elif result.errors.is_empty():
		var reason := printed[1].strip_edges() if printed[1] else "it may be older than this addon"
		result.errors.append("%s: %s gave no blob: %s" % [source, find(), reason])
	return result


static func _describe(diagnostic: Dictionary) -> String:
	var place := ProjectSettings.localize_path(str(diagnostic.file))
	if diagnostic.line:
		place += ":%d:%d" % [diagnostic.line, diagnostic.column]
	var text := "%s: %s: %s [%s]" % [place, diagnostic.severity, diagnostic.message, diagnostic.code]
	return text + "\n    " + diagnostic.hint if diagnostic.hint else text


## Gives the standard output and the standard error. OS.execute() would have a shell expand the paths.
static func _run(arguments: PackedStringArray) -> PackedStringArray:
	var process := OS.execute_with_pipe(find(), arguments, false)
	if process.is_empty():
		return ["", "it cannot be started"]
	var pipes: Array[FileAccess] = [process.stdio, process.stderr]
	var printed: Array[PackedByteArray] = [PackedByteArray(), PackedByteArray()]
	var is_running := true
	while is_running:
		OS.delay_msec(1)
		is_running = OS.is_process_running(process.pid)
		for i in pipes.size():
			while pipes[i].get_length() > 0:
				printed[i].append_array(pipes[i].get_buffer(pipes[i].get_length()))
	return [printed[0].get_string_from_utf8(), printed[1].get_string_from_utf8()]
