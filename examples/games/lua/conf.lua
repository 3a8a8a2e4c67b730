function love.conf(settings)
    settings.window.title = "Updraught"
    settings.modules.audio = false

    -- For hoplint, start nothing that needs a display.
    if arg[#arg] == "--hoplint" then
        settings.modules.window = false
        settings.modules.graphics = false
    end
end
