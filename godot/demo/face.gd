extends MeshInstance3D
## Brows, eyes and a mouth, with blend shapes that have ARKit's names, as a modelled head would.

const RADIUS := 0.43
const SHAPES: Array[String] = [
	"browInnerUp", "browDownLeft", "browDownRight", "eyeSquintLeft", "eyeSquintRight", "mouthSmileLeft",
	"mouthSmileRight", "mouthFrownLeft", "mouthFrownRight", "jawOpen"
]


func _ready() -> void:
	var features := ArrayMesh.new()
	features.blend_shape_mode = Mesh.BLEND_SHAPE_MODE_NORMALIZED
	for shape in SHAPES:
		features.add_blend_shape(shape)
	features.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, _surface(""), SHAPES.map(_surface))
	mesh = features
	var ink := StandardMaterial3D.new()
	ink.albedo_color = Color(0.15, 0.08, 0.05)
	ink.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	ink.cull_mode = BaseMaterial3D.CULL_DISABLED
	material_override = ink


## The features with one shape at full strength. Points are in radians across and up the head.
func _surface(shape: String) -> Array:
	var points := PackedVector3Array()
	for side: String in ["Left", "Right"]:
		var x := -1.0 if side == "Left" else 1.0
		var inner := 0.42 + 0.35 * float(shape == "browInnerUp") - 0.2 * float(shape == "browDown" + side)
		var outer := 0.42 + 0.12 * float(shape == "browDown" + side)
		var corner := 0.28 * (float(shape == "mouthSmile" + side) - float(shape == "mouthFrown" + side))
		var lips := 0.04 + 0.25 * float(shape == "jawOpen")
		points += _stroke(Vector2(0.12 * x, inner), Vector2(0.55 * x, outer), 0.045)
		points += _stroke(Vector2(0.25 * x, 0.08), Vector2(0.4 * x, 0.08), 0.05 if shape == "eyeSquint" + side else 0.1)
		points += _stroke(Vector2(0, -0.4), Vector2(0.2 * x, -0.4 + corner / 4), lips)
		points += _stroke(Vector2(0.2 * x, -0.4 + corner / 4), Vector2(0.42 * x, -0.4 + corner), 0.04)
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = points
	return arrays


func _stroke(from: Vector2, to: Vector2, half_height: float) -> PackedVector3Array:
	var up := Vector2(0, half_height)
	return [from - up, from + up, to + up, from - up, to + up, to - up].map(
		func(at: Vector2) -> Vector3: return Basis.from_euler(Vector3(at.y, -at.x, 0)) * Vector3.FORWARD * RADIUS * 1.03
	)
