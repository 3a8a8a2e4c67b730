-- Lets hoplint play a Lua game. Copy this file, and call `serve` in place of the main loop.
--
--   load(path, number, name)  starts a level afresh, and returns a sighting
--   step(held)                plays one tick with these buttons held, such as "RJ", and returns one
--   save()                    optional: returns a copy of all that `step` can change
--   restore(saved)            optional: goes back to such a copy, and leaves it as it is
--
-- A sighting is {x = 2.5, y = 9, status = "alive"}. x and y are the middle of the player's feet, in
-- tiles. The status is "alive", "dead" or "goal". An optional `tag` is text that tells apart states
-- in one place, such as the keys held.

local ESCAPES = {b = "\b", f = "\f", n = "\n", r = "\r", t = "\t"}

local function utf8_of(code)
    if code < 0x80 then return string.char(code) end

    -- Each byte after the first takes six bits, and leaves the first with one bit less.
    local tail, room = "", 0x40
    repeat
        tail = string.char(0x80 + code % 0x40) .. tail
        code, room = math.floor(code / 0x40), room / 2
    until code < room
    return string.char(0x100 - 2 * room + code) .. tail
end

-- Returns the string whose opening quote is at `at`, and the position after it.
local function read_string(line, at)
    local text = ""
    while true do
        local plain, stop, after = line:match('^([^"\\]*)(.)()', at + 1)
        text = text .. plain
        if stop == '"' then return text, after end

        local letter = line:sub(after, after)
        if letter == "u" then
            local code = tonumber(line:sub(after + 1, after + 4), 16)
            at = after + 4
            if code >= 0xD800 and code < 0xDC00 then -- the first half of a surrogate pair
                local low = tonumber(line:sub(at + 3, at + 6), 16)
                code, at = 0x10000 + (code - 0xD800) * 0x400 + low - 0xDC00, at + 6
            end
            text = text .. utf8_of(code)
        else
            text, at = text .. (ESCAPES[letter] or letter), after
        end
    end
end

-- Returns the strings and numbers of a JSON object. Whatever is nested deeper is passed over.
local function decode(line)
    local request, depth, key = {}, 0, nil
    local at = line:find("%S")
    while at do
        local first, value, after = line:sub(at, at), nil, at + 1
        if first == '"' then
            value, after = read_string(line, at)
        elseif first == "{" or first == "[" then
            depth = depth + 1
        elseif first == "}" or first == "]" then
            depth = depth - 1
        elseif first == "," then
            key = nil
        else
            value, after = line:match("^([^,%]}]*)()", at)
            value = tonumber(value)
        end

        if depth == 1 and value then
            if key then request[key] = value else key = value end
        end
        at = line:find("[^%s:]", after)
    end
    return request
end

local function quote(text)
    local escaped = tostring(text):gsub('[%c"\\]', function(character)
        return ("\\u%04x"):format(character:byte())
    end)
    return '"' .. escaped .. '"'
end

local function encode(sighting, more)
    local tag = sighting.tag and ',"tag":' .. quote(sighting.tag) or ""
    return ('{"x":%.17g,"y":%.17g,"status":%s%s,%s}'):format(
        sighting.x, sighting.y, quote(sighting.status), tag, more)
end

-- Answers hoplint until standard input ends. `game` holds the functions, and may hold `buttons`.
local function serve(game)
    local saves = game.save ~= nil and game.restore ~= nil
    local slots, sighting = {}, nil

    local function obey(request)
        local action = request["do"]
        if action == "load" then
            slots = {}
            sighting = game.load(request.path, request.number, request.name)
            return encode(sighting, ('"version":1,"buttons":%s,"saves":%s'):format(
                quote(game.buttons or "LRJ"), tostring(saves)))
        elseif action == "play" then
            local ticks = 0
            while ticks < request.ticks and sighting.status == "alive" do
                sighting = game.step(request.buttons)
                ticks = ticks + 1
            end
            return encode(sighting, '"ticks":' .. ticks)
        elseif action == "save" and saves then
            slots[request.slot] = {saved = game.save(), sighting = sighting}
        elseif action == "restore" and saves then
            game.restore(slots[request.slot].saved)
            sighting = slots[request.slot].sighting
        else
            error("this driver cannot " .. tostring(action), 0)
        end
    end

    for line in io.stdin:lines() do
        local succeeded, answer = pcall(function() return obey(decode(line)) end)
        if not succeeded then answer = '{"error":' .. quote(answer) .. "}" end

        if answer then
            -- The first line end closes any line that the game has left open.
            io.stdout:write("\n@hoplint ", answer, "\n")
            io.stdout:flush()
        end
    end
end

return {serve = serve}
