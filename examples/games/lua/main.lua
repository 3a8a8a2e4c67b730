-- Updraught: a LÖVE platformer with balloons. Arrows run, and space jumps.
--
--   love . levels/meadow.txt [NUMBER]
--   hoplint check --game 'love . --hoplint'
local game = require("game")

if arg[#arg] == "--hoplint" then
    require("hoplint_driver").serve(game)
    os.exit(0)
end

local TICK, SCALE = 1 / 60, 2
local KEYS = {L = "left", R = "right", J = "space"}
local COLOURS = {
    ["#"] = {0.5, 0.5, 0.5},
    ["^"] = {0.8, 0, 0},
    G = {0, 0.8, 0},
    o = {1, 0.6, 0},
}

local path, number
local unplayed_seconds = 0

function love.load(arguments)
    path, number = arguments[1] or "levels/meadow.txt", tonumber(arguments[2] or 1)
    game.load(path, number)
    love.window.setMode(#game.rows[1] * game.TILE * SCALE, #game.rows * game.TILE * SCALE)
end

function love.update(seconds)
    local held = ""
    for button, key in pairs(KEYS) do
        if love.keyboard.isDown(key) then held = held .. button end
    end

    -- Whole ticks only, whatever the frame rate is.
    unplayed_seconds = math.min(unplayed_seconds + seconds, 0.25)
    while unplayed_seconds >= TICK do
        unplayed_seconds = unplayed_seconds - TICK
        local status = game.step(held).status
        if status == "dead" then game.load(path, number) end
        if status == "goal" then
            print("You win!")
            return love.event.quit()
        end
    end
end

function love.draw()
    local tile, state = game.TILE, game.state
    love.graphics.scale(SCALE)
    for row, tiles in ipairs(game.rows) do
        for column = 1, #tiles do
            local colour = COLOURS[tiles:sub(column, column)]
            if colour then
                love.graphics.setColor(colour)
                love.graphics.rectangle("fill", (column - 1) * tile, (row - 1) * tile, tile, tile)
            end
        end
    end

    love.graphics.setColor(state.float_ticks > 0 and COLOURS.o or {1, 1, 1})
    love.graphics.rectangle("fill", state.x, state.y, game.WIDTH, game.HEIGHT)
end
