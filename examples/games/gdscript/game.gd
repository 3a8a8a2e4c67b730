# Sluice: a Godot platformer with a switch (s) that opens a gate (|) for a while.
# Arrows run, and space jumps.
#
#   godot3 --level=levels/gate.txt
#   hoplint check --game 'godot3-server --hoplint'
extends Node2D

# Pixels and seconds.
const TILE = 16
const SIZE = Vector2(12, 14)
const RUN_SPEED = 120
const JUMP_SPEED = 345
const GRAVITY = 1350
const OPEN_TICKS = 200

const WALL_LAYER = 1
const GATE_LAYER = 2
const COLOURS = {
	"#": Color.gray, "^": Color.red, "G": Color.green, "s": Color.orange, "|": Color.orange
}
const KEYS = {"L": "ui_left", "R": "ui_right", "J": "ui_select"}

var level_path = "res://levels/gate.txt"
var rows = []
var player

# All that changes in play, beside the player's position. `is_on_floor` cannot be set, so `restore`
# needs a copy of it.
var state = {}


func _ready():
	for argument in OS.get_cmdline_args():
		if argument.begins_with("--level="):
			level_path = argument.trim_prefix("--level=")

	if "--hoplint" in OS.get_cmdline_args():
		set_physics_process(false)
		add_child(preload("hoplint_driver.gd").new())
		return

	var start = load_level(level_path, 1, null)
	if start.has("error"):
		printerr(start.error)
		set_physics_process(false)
		get_tree().quit(1)


func _physics_process(_delta):
	var held = ""
	for button in KEYS:
		if Input.is_action_pressed(KEYS[button]):
			held += button

	match step(held).status:
		"dead":
			load_level(level_path, 1, null)
		"goal":
			print("You win!")
			set_physics_process(false)
			get_tree().quit()
	update()


func _draw():
	if player == null:
		return

	for row in rows.size():
		for column in rows[row].length():
			var tile = rows[row][column]
			if tile in COLOURS and not (tile == "|" and state.open_ticks > 0):
				draw_rect(Rect2(column * TILE, row * TILE, TILE, TILE), COLOURS[tile])
	draw_rect(Rect2(player.position - SIZE / 2, SIZE), Color.white)


func load_level(path, _number, _name):
	var file = File.new()
	if file.open(path, File.READ) != OK:
		return {"error": "cannot open " + path}
	rows = file.get_as_text().replace("\r", "").split("\n", false)

	# Not `queue_free`, which waits for the end of the frame.
	for body in get_tree().get_nodes_in_group("level"):
		body.free()
	player = null

	for row in rows.size():
		for column in rows[row].length():
			_add_tile(rows[row][column], Vector2(column + 0.5, row + 0.5) * TILE)
	if player == null:
		return {"error": "the level has no P"}

	state = {"velocity": Vector2(), "grounded": true, "jump_held": false, "open_ticks": 0}
	return _sighting()


func step(held):
	state.open_ticks = OPEN_TICKS if _touches("s") else max(state.open_ticks - 1, 0)
	var gate_is_open = state.open_ticks > 0 or _touches("|")
	player.collision_mask = WALL_LAYER if gate_is_open else WALL_LAYER | GATE_LAYER

	var velocity = state.velocity
	velocity.x = RUN_SPEED * (int("R" in held) - int("L" in held))
	if "J" in held and not state.jump_held and state.grounded:
		velocity.y = -JUMP_SPEED
	velocity.y += GRAVITY * get_physics_process_delta_time()

	state.velocity = player.move_and_slide(velocity, Vector2.UP)
	state.grounded = player.is_on_floor()
	state.jump_held = "J" in held
	return _sighting()


func save():
	return {"position": player.position, "state": state.duplicate()}


func restore(saved):
	player.position = saved.position
	state = saved.state.duplicate()


func _sighting():
	var feet = (player.position + Vector2(0, SIZE.y / 2)) / TILE
	var status = "alive"
	if _touches("^") or feet.y > rows.size() + 1:
		status = "dead"
	elif _touches("G"):
		status = "goal"

	# The seconds left, since only a player who has wasted few of them gets to the gate in time.
	return {"x": feet.x, "y": feet.y, "status": status, "tag": str(ceil(state.open_ticks / 60.0))}


func _touches(tile):
	var first = ((player.position - SIZE / 2) / TILE).floor()
	var last = ((player.position + SIZE / 2) / TILE).floor()
	for row in range(max(first.y, 0), min(last.y + 1, rows.size())):
		for column in range(max(first.x, 0), min(last.x + 1, rows[row].length())):
			if rows[row][column] == tile:
				return true
	return false


func _add_tile(tile, centre):
	match tile:
		"#":
			_add_body(StaticBody2D.new(), centre, Vector2(TILE, TILE), WALL_LAYER)
		"|":
			_add_body(StaticBody2D.new(), centre, Vector2(TILE, TILE), GATE_LAYER)
		"P":
			player = KinematicBody2D.new()
			_add_body(player, centre + Vector2(0, (TILE - SIZE.y) / 2), SIZE, 0)


func _add_body(body, centre, size, layer):
	var box = CollisionShape2D.new()
	box.shape = RectangleShape2D.new()
	box.shape.extents = size / 2

	body.position = centre
	body.collision_layer = layer
	body.collision_mask = 0
	body.add_child(box)
	body.add_to_group("level")
	add_child(body)
