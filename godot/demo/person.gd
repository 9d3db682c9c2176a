class_name Person
extends CharacterBody3D
## A body, and the mind that is its child.

const SPEED := 3.5

@export var colour: Color

@onready var mind: MienCharacter3D = $Mind


func _ready() -> void:
	var cloth := StandardMaterial3D.new()
	cloth.albedo_color = colour
	$Coat.material_override = cloth
	$Name.text = mind.get_shown_name()


func walk(direction: Vector3) -> void:
	velocity = Vector3(direction.x, 0, direction.z).limit_length(1) * SPEED
	if velocity:
		turn_to(global_position + velocity)
		move_and_slide()


func turn_to(point: Vector3) -> void:
	var way := point - global_position
	rotation.y = lerp_angle(rotation.y, atan2(-way.x, -way.z), 0.15)
