# Prints what Godot finds in maze.tscn, and where its physics stops a ray.
extends SceneTree

var maze
var ticks = 0

func _init():
	maze = load("res://maze.tscn").instance()
	root.add_child(maze)

func _iteration(_delta):
	ticks += 1
	if ticks < 3:
		return false
	print("title ", maze.get_meta("title").to_utf8().hex_encode())
	for marker in maze.get_node("Markers").get_children():
		var body = marker.get_node("Body").get_class() if marker.has_node("Body") else "none"
		print(marker.name, " ", marker.position, " ", marker.get_groups().has(marker.get_meta("kind")), " ", body)
		if marker.has_meta("radius"):
			print("radius ", marker.get_meta("radius"), " ", marker.get_node("Body/Shape").shape.radius)
	var space = maze.get_world_2d().direct_space_state
	var start = maze.get_node("Markers/start").position
	for way in [Vector2.UP, Vector2.RIGHT]:
		var hit = space.intersect_ray(start, start + way * 1000)
		print("ray ", hit.collider.name, " ", stepify(start.distance_to(hit.position), 0.1))
	quit()
	return true
