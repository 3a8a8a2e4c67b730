# Lets hoplint play a Godot 3 game. Copy this file, and add it as a child of a node that has:
#
#   load_level(path, number, name)  starts a level afresh, and returns a sighting
#   step(held)                      plays one tick with these buttons, such as "RJ", and returns one
#   save()                          optional: returns a copy of all that `step` can change
#   restore(saved)                  optional: goes back to such a copy, and leaves it as it is
#
# A sighting is {"x": 2.5, "y": 9, "status": "alive"}. x and y are the middle of the player's feet,
# in tiles. The status is "alive", "dead" or "goal". An optional "tag" is text that tells apart
# states in one place, such as the keys held. To give up, return {"error": "why"}.
#
# The last three functions are all that Godot 4 spells differently.
extends Node

var buttons = "LRJ"

var _slots = {}
var _sighting = {}
var _spool


# Every request is answered within one physics frame, so that no tick waits for the clock, and
# `move_and_slide` still moves by one tick's time.
func _physics_process(_delta):
	set_physics_process(false)

	var line = _read_line()
	while line != "":
		var answer = _obey(get_parent(), _decode(line))
		if answer != null:
			# The first line end closes any line that the game has left open.
			print("\n@hoplint ", _encode(answer))
		line = _read_line()

	get_tree().quit()


func _obey(game, request):
	var saves = game.has_method("save") and game.has_method("restore")
	var action = request.get("do") if request is Dictionary else null

	if action == "load":
		_slots.clear()
		_see(game.load_level(request.path, int(request.number), request.get("name")))
		return _sighting_with({"version": 1, "buttons": buttons, "saves": saves})

	if action == "play":
		var ticks = 0
		while ticks < request.ticks and _sighting.get("status") == "alive":
			_see(game.step(request.buttons))
			ticks += 1
		return _sighting_with({"ticks": ticks})

	if action == "save" and saves:
		var saved = game.save()
		if saved == null:
			return {"error": "save returned nothing; see the game's standard error"}
		_slots[request.slot] = {"saved": saved, "sighting": _sighting.duplicate()}
		return null

	if action == "restore" and _slots.has(request.slot):
		game.restore(_slots[request.slot].saved)
		_sighting = _slots[request.slot].sighting
		return null

	return {"error": "this driver cannot " + str(action)}


# GDScript has no exceptions. A function that meets an error prints it, and returns null.
func _see(sighting):
	if sighting is Dictionary:
		_sighting = sighting
	else:
		_sighting = {"error": "the game returned no sighting; see its standard error"}


func _sighting_with(more):
	for key in _sighting:
		more[key] = _sighting[key]
	return more


# The next request, or "" at the end of input. Godot 3.2 cannot read standard input, so a shell
# copies that to a file, and adds an empty line at its end. The file has no name once both have it.
func _read_line():
	if _spool == null:
		var path = OS.get_user_data_dir().plus_file("hoplint-%d" % OS.get_process_id())
		_spool = File.new()
		if _spool.open(path, File.WRITE_READ) != OK:
			printerr("cannot write ", path)
			return ""
		OS.execute("sh", ["-c", 'exec >>"$0"; rm "$0"; cat; echo', path], false)

	# A line that runs into the end of the file is not all there yet.
	var start = _spool.get_position()
	var line = _spool.get_line()
	while _spool.eof_reached():
		OS.delay_usec(100)
		_spool.seek(start)
		line = _spool.get_line()
	return line


func _decode(line):
	return parse_json(line)


func _encode(answer):
	return to_json(answer)
