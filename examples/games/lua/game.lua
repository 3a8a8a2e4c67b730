-- The rules of Updraught, in pixels and ticks. To touch a balloon (o) is to float up for a while.
-- Nothing here draws or reads a key, so the window and hoplint play the same code.
local game = {TILE = 16, WIDTH = 12, HEIGHT = 14}

local TILE, WIDTH, HEIGHT = game.TILE, game.WIDTH, game.HEIGHT
local RUN_SPEED, JUMP_SPEED, GRAVITY, MAX_FALL = 2, 5.75, 0.375, 8
local FLOAT_SPEED, FLOAT_TICKS = 1.25, 80

local function copy(original)
    local result = {}
    for key, value in pairs(original) do result[key] = value end
    return result
end

-- The levels of a file have blank lines between them.
-- `path` is in UTF-8. On Windows, Lua's `io` may fail to open one that is not ASCII.
local function read_rows(path, number)
    local levels = {{}}
    for line in io.lines(path) do
        local row = line:match("%S+")
        if row then
            table.insert(levels[#levels], row)
        elseif #levels[#levels] > 0 then
            table.insert(levels, {})
        end
    end
    return assert(levels[number], "the file has no such level")
end

local function touches(tile)
    local state = game.state
    for row = math.floor(state.y / TILE) + 1, math.ceil((state.y + HEIGHT) / TILE) do
        for column = math.floor(state.x / TILE) + 1, math.ceil((state.x + WIDTH) / TILE) do
            if game.rows[row] and game.rows[row]:sub(column, column) == tile then return true end
        end
    end
    return false
end

-- Moves along "x" or "y", up to any wall, and says whether there was one.
local function move(axis, size, distance)
    local state = game.state
    state[axis] = state[axis] + distance
    if not touches("#") then return false end

    if distance > 0 then
        state[axis] = math.floor((state[axis] + size) / TILE) * TILE - size
    else
        state[axis] = math.ceil(state[axis] / TILE) * TILE
    end
    return true
end

local function sighting()
    local state, status = game.state, "alive"
    if touches("^") or state.y > #game.rows * TILE then
        status = "dead"
    elseif touches("G") then
        status = "goal"
    end

    return {
        x = (state.x + WIDTH / 2) / TILE,
        y = (state.y + HEIGHT) / TILE,
        status = status,
        tag = state.float_ticks > 0 and "floating" or nil,
    }
end

function game.load(path, number)
    game.rows = read_rows(path, number)
    for row, tiles in ipairs(game.rows) do
        local column = tiles:find("P")
        if column then
            game.state = {
                x = (column - 0.5) * TILE - WIDTH / 2,
                y = row * TILE - HEIGHT,
                fall_speed = 0,
                float_ticks = 0,
                grounded = true,
                jump_held = false,
            }
            return sighting()
        end
    end
    error("the level has no P")
end

function game.step(held)
    local state = game.state
    local direction = (held:find("R") and 1 or 0) - (held:find("L") and 1 or 0)
    move("x", WIDTH, direction * RUN_SPEED)
    state.x = math.max(0, math.min(state.x, #game.rows[1] * TILE - WIDTH))

    local jump = held:find("J") ~= nil
    if jump and not state.jump_held and state.grounded then state.fall_speed = -JUMP_SPEED end
    state.jump_held = jump
    state.fall_speed = math.min(state.fall_speed + GRAVITY, MAX_FALL)

    if touches("o") then state.float_ticks = FLOAT_TICKS end
    if state.float_ticks > 0 then
        state.float_ticks = state.float_ticks - 1
        state.fall_speed = -FLOAT_SPEED
    end

    local stopped = move("y", HEIGHT, state.fall_speed)
    state.grounded = stopped and state.fall_speed > 0
    if stopped then state.fall_speed = 0 end
    return sighting()
end

function game.save()
    return copy(game.state)
end

function game.restore(saved)
    game.state = copy(saved)
end

return game
